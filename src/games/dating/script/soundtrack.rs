//! The sounds that go with what the room sees. Only the public view comes in.

use crate::cue::Sound;
use crate::games::dating::{PublicView, Stage, TRAITS};

/// All that a game can play, but for its music.
pub const SOUNDS: &[Sound] = &[Sound::CardTurn, Sound::TableBell, Sound::Flourish];

/// Twice, so that it is not taken for the start of a date.
pub const TIME_IS_UP: [(Sound, u32); 2] = [(Sound::TableBell, 0), (Sound::TableBell, 250)];

/// What sounds on reaching the current stage, and how many milliseconds after.
pub fn on_arrival(view: &PublicView) -> Vec<(Sound, u32)> {
    match &view.stage {
        Stage::Pitching { speaker, confession } => match speaker.traits.len() {
            0 => Vec::new(),
            1 => vec![(Sound::CardTurn, 0), (Sound::TableBell, 250)],
            TRAITS if *confession => Vec::new(),
            _ => vec![(Sound::CardTurn, 0)],
        },
        Stage::BetweenRounds { couple: Some(_), .. } => vec![(Sound::Flourish, 250)],
        _ => Vec::new(),
    }
}
