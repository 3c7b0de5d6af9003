//! What each version stored, as today's types. The version alone says which steps apply.

use super::data::Data;
use super::document::{ReadError, open};
use super::{evening::Evening, settings::Settings};
use crate::session::{Play, StoredPlay};
use serde::Deserialize;

pub(super) fn game(version: u32, stored: StoredPlay) -> Result<Play, ReadError> {
    if version <= 2 { stored.played_in_version_2() } else { stored }.replay().ok_or(ReadError::Damaged)
}

pub(super) fn evening(version: u32, json: &str) -> Result<Evening, ReadError> {
    #[derive(Deserialize)]
    struct Stored {
        games: Vec<StoredPlay>,
        dropped: u16,
    }
    let games_alone = || serde_json::from_str(json).map(|games| Stored { games, dropped: 0 });
    let Stored { games, dropped } = match version {
        1 => games_alone()?,
        // Version 2 gained the count of dropped games without changing its number.
        2 => serde_json::from_str(json).or_else(|_| games_alone())?,
        _ => serde_json::from_str(json)?,
    };
    let games = games.into_iter().map(|stored| game(version, stored)).collect::<Result<_, _>>()?;
    Ok(Evening { games, dropped })
}

pub(super) fn settings(version: u32, json: &str) -> Result<Settings, ReadError> {
    #[derive(Deserialize)]
    struct Before {
        english_voice: Option<bool>,
    }
    let mut settings: Settings = serde_json::from_str(json)?;
    if version <= 2 && serde_json::from_str::<Before>(json)?.english_voice == Some(true) {
        settings.voice = Some("en".into());
    }
    Ok(settings)
}

/// Up to version 2, the roster heard of a departure only at a rematch. Returns whether it has changed.
pub(super) fn departures(data: &mut Data, game_document: &str) -> bool {
    let is_old = open(game_document).is_ok_and(|(version, _)| version <= 2);
    let gone = data.game.as_ref().filter(|_| is_old).map(Play::gone).unwrap_or_default();
    data.roster.follow_departures(&[], &gone);
    !gone.is_empty()
}
