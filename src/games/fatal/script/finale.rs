//! The ending, as a script. Each cue is one scene, and the front page follows the last.

use super::{discussion, line_sets, soundtrack};
use crate::cue::{Cue, Length, Line, Script};
use crate::games::fatal::{PublicView, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FinaleScene {
    Unmasking,
    EveryCard,
    /// An index into the story's chapters.
    Chapter(usize),
    Awards,
}

/// Each scene, with its line and its length. A game that nobody won has none.
fn scenes(view: &PublicView) -> Vec<(FinaleScene, Cue)> {
    let Stage::Over(story) = &view.stage else { return Vec::new() };
    let Some(winner) = story.winner else { return Vec::new() };
    let lasting = |line, ms| Cue { length: Length::Exactly(ms), ..Cue::say(line, 0) };
    let mut scenes = vec![
        (
            FinaleScene::Unmasking,
            Cue::say(line_sets::ending(view, winner), 1000).after(soundtrack::pause_ms(view)),
        ),
        (FinaleScene::EveryCard, lasting(Line::FinaleCards, 4000 + 150 * story.cards.len() as u32)),
    ];
    scenes.extend(story.chapters.iter().enumerate().map(|(at, chapter)| {
        let reading_ms = 2000 + 3000 * chapter.events.len() as u32;
        (FinaleScene::Chapter(at), lasting(discussion::turn_line(view.form, chapter.turn), reading_ms))
    }));
    scenes.push((FinaleScene::Awards, lasting(Line::FinaleAwards, 9000)));
    scenes
}

pub fn script(view: &PublicView) -> Script {
    scenes(view).into_iter().map(|(_, cue)| cue).collect()
}

/// The scene that goes with a cue of the script.
pub fn scene(view: &PublicView, index: usize) -> Option<FinaleScene> {
    scenes(view).get(index).map(|&(scene, _)| scene)
}
