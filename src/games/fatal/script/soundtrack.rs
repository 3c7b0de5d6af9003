//! The sounds that go with what the room sees. Only the public view comes in.

use crate::cue::Sound;
use crate::games::fatal::{Form, Outcome, PublicView, Side, Stage, Totals};

/// All that a game can play, in the order of first need.
pub const SOUNDS: &[Sound] = {
    use Sound::*;
    &[
        Bell,
        Tick,
        Rain,
        Waltz,
        Clock,
        Thunder,
        Sting,
        Cuffs,
        Roll,
        CardTurn,
        CellDoor,
        GuestsWin,
        AssassinsWin,
    ]
};

// These follow the animations of `screens/vote/sentence.css` and `screens/murder/discovery.css`.
const CUFFS_MS: u32 = 550;
const CUFFS_AFTER_TOTALS_MS: u32 = 2750;
const CELL_DOOR_MS: u32 = 150;
const ROLL_MS: u32 = 600;
const ROLL_AFTER_TOTALS_MS: u32 = 3600;

/// What sounds on reaching the current stage, and how many milliseconds after.
pub fn on_arrival(view: &PublicView) -> Vec<(Sound, u32)> {
    let at_table = view.form == Form::Table;
    match &view.stage {
        Stage::Discovery { outcome, .. } if *outcome != Outcome::NobodyDied => vec![(Sound::Sting, 0)],
        Stage::Sentence { totals, .. } => {
            let cuffs = (Sound::Cuffs, if totals.is_empty() { CUFFS_MS } else { CUFFS_AFTER_TOTALS_MS });
            let roll = (Sound::Roll, if totals.is_empty() { ROLL_MS } else { ROLL_AFTER_TOTALS_MS });
            (!at_table).then_some(cuffs).into_iter().chain([roll]).collect()
        }
        Stage::Verdict { .. } if at_table => vec![(Sound::CardTurn, 0)],
        Stage::Verdict { .. } => vec![(Sound::CellDoor, CELL_DOOR_MS)],
        Stage::Over(story) => match story.winner {
            Some(Side::Guests) => vec![(Sound::GuestsWin, 0)],
            Some(Side::Assassins) => vec![(Sound::AssassinsWin, 0)],
            None => Vec::new(),
        },
        _ => Vec::new(),
    }
}

/// The accused are named once the votes have been counted up on the screen, and the cuffs have closed.
pub(super) fn accusation_ms(totals: &Totals) -> u32 {
    300 + if totals.is_empty() { CUFFS_MS } else { CUFFS_AFTER_TOTALS_MS }
}

/// How long the narrator lets those sounds be heard before speaking.
pub(super) fn pause_ms(view: &PublicView) -> u32 {
    match view.stage {
        Stage::Discovery { .. } => 500,
        Stage::Verdict { .. } if view.form == Form::Table => 300,
        Stage::Verdict { .. } => 800,
        Stage::Over(_) => 1400,
        _ => 0,
    }
}
