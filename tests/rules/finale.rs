//! The ending: its scenes, and the layout of the front page.

use crate::scene::*;
use crate::tablet::Tablet;
use rendez_vous::conductor::{Arrival, Channel, Command, Progress};
use rendez_vous::cue::{Line, Sound};
use rendez_vous::games::fatal::finale::{self, FinaleScene::*};
use rendez_vous::games::fatal::newspaper::{Edition, Figure};
use rendez_vous::games::fatal::*;
use rendez_vous::picture::{Align, Area, Item, Text, Typeface};
use rendez_vous::session::Session;

#[test]
fn the_finale_runs_by_itself_from_the_unmasking_through_the_story_to_the_awards() {
    let mut tablet = Tablet::with(
        Session::<Game>::start(setup(Form::Table, Voting::Pointing, "X....")).unwrap(),
        Arrival::Opening,
    );
    let turn = [
        Action::ScriptEnded,
        Action::NameVictim(Some(id('C'))),
        Action::ConfirmDeath { swapped_with: None },
        Action::Continue,
        Action::Continue,
        Action::Declare { chosen: who("A"), tied: vec![] },
    ];
    who("ABCDE").into_iter().map(Action::CardSeen).chain(turn).for_each(|action| tablet.act::<Game>(action));
    (tablet.effects, tablet.commands) = Default::default();
    tablet.act::<Game>(Action::PassSentence);
    assert!(tablet.wait_until(60_000, |tablet| tablet.progress(Channel::Sequence) == Progress::Ended));
    assert_eq!(
        tablet.heard,
        [Line::GuestsWinPolice, Line::FinaleCards, Line::FirstNight, Line::FinaleAwards]
    );
    assert_eq!(tablet.effects, [Sound::GuestsWin]);
    assert!(tablet.commands.contains(&Command::IgnoreTaps), "a late tap must not land on Rematch");
    let scenes = [0, 1, 2, 3, 4].map(|index| finale::scene(&tablet.view::<Game>(), index));
    assert_eq!(scenes, [Some(Unmasking), Some(EveryCard), Some(Chapter(0)), Some(Awards), None]);
}

#[test]
fn a_game_that_nobody_won_goes_straight_to_the_front_page() {
    assert_eq!(finale::script(&Scene::new(TABLET, "XX.......").act(Action::GoHome(id('A'))).view()), []);
}

fn overlap(one: Area, other: Area) -> bool {
    let meet =
        |a: f64, a_length: f64, b: f64, b_length: f64| (a + a_length).min(b + b_length) - a.max(b) > 0.01;
    meet(one.x, one.width, other.x, other.width) && meet(one.y, one.height, other.y, other.height)
}

#[test]
fn the_front_page_has_every_face_and_nothing_overlaps_at_any_head_count() {
    for (count, culprits) in (5..=33).flat_map(|count| [(count, 1), (count, 2)]) {
        let figure = |player: rendez_vous::party::Player| Figure {
            portrait: player.portrait(),
            name: player.name.to_string(),
            caption: String::new(),
        };
        let cast: Vec<Figure> = people(count).into_iter().map(figure).collect();
        let picture = Edition { culprits: cast[..culprits].into(), cast, ..Default::default() }.picture();
        let faces = picture.items.iter().filter(|(_, item)| matches!(item, Item::Face(_)));
        assert_eq!(faces.filter(|(area, _)| area.width >= 90.0).count(), count + culprits);
        for (at, &(area, _)) in picture.items.iter().enumerate() {
            assert!(
                area.x >= 0.0
                    && area.x + area.width <= picture.width
                    && area.y + area.height <= picture.height
            );
            assert!(!picture.items[..at].iter().any(|&(other, _)| overlap(area, other)), "{count}: {area:?}");
        }
    }
}

#[test]
fn a_text_wraps_and_shrinks_until_it_fits_and_loses_no_word() {
    let area = Area { x: 0.0, y: 0.0, width: 100.0, height: 50.0 };
    let fit = |words: &str| {
        let text = Text {
            paragraphs: vec![words.into()],
            typeface: Typeface::Body,
            largest: 20.0,
            align: Align::Start,
        };
        let set = text.fit(area, |line| line.len() as f64 / 2.0);
        (set.size, set.lines.into_iter().map(|(_, line)| line).collect::<Vec<_>>())
    };
    assert_eq!(fit("Anne-Charlotte"), (20.0, vec!["Anne-".into(), "Charlotte".into()]));
    let (size, lines) = fit("Wolfeschlegelsteinhausen is out");
    assert!(size * 12.0 <= area.width && lines.join(" ") == "Wolfeschlegelsteinhausen is out");
}
