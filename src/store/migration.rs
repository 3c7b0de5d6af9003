//! What each version stored, as today's types. The version alone says which steps apply.

use super::Tagged;
use super::data::Data;
use super::document::{ReadError, open};
use super::evening::{DealTimes, EarlierEvenings, Evening};
use super::settings::Settings;
use crate::games::SAVE_READERS;
use crate::games::fatal::narration::Pace;
use crate::games::fatal::{Host, HouseRule, Switches};
use crate::session::AnySession;
use serde::Deserialize;

pub(super) fn game(version: u32, stored: Tagged) -> Result<Box<dyn AnySession>, ReadError> {
    let reader = SAVE_READERS.iter().find(|reader| reader.saved_as == stored.game);
    reader.and_then(|reader| (reader.replay)(version, stored.json.get())).ok_or(ReadError::Damaged)
}

pub(super) fn evening(version: u32, json: &str) -> Result<Evening, ReadError> {
    #[derive(Default, Deserialize)]
    struct StoredEvening<'a> {
        #[serde(borrow)]
        games: Vec<Tagged<'a>>,
        dropped: u16,
        deals: Option<DealTimes>,
        #[serde(default)]
        earlier: EarlierEvenings,
    }
    let games_alone =
        || serde_json::from_str(json).map(|games| StoredEvening { games, ..Default::default() });
    let StoredEvening { games, dropped, deals, earlier } = match version {
        1 => games_alone()?,
        // Version 2 was stored both with and without the count of dropped games.
        2 => serde_json::from_str(json).or_else(|_| games_alone())?,
        _ => serde_json::from_str(json)?,
    };
    let games = games.into_iter().map(|stored| game(version, stored)).collect::<Result<_, _>>()?;
    Ok(Evening { games, dropped, deals, earlier })
}

pub(super) fn settings(version: u32, json: &str) -> Result<Settings, ReadError> {
    #[derive(Deserialize)]
    struct OldVoiceSetting {
        english_voice: Option<bool>,
    }
    let mut settings: Settings = serde_json::from_str(json)?;
    if version <= 2 && serde_json::from_str::<OldVoiceSetting>(json)?.english_voice == Some(true) {
        settings.voice = Some("en".into());
    }
    if version <= 3 {
        keep_fatal_choices(&mut settings, json)?;
    }
    Ok(settings)
}

/// Up to version 3 there were no occasions. What was still at its default was no choice, and follows Party.
fn keep_fatal_choices(settings: &mut Settings, json: &str) -> Result<(), ReadError> {
    #[derive(Deserialize)]
    struct OldSettings {
        fatal: Switches,
    }
    let (old, options) = (serde_json::from_str::<OldSettings>(json)?.fatal, &mut settings.fatal);
    for rule in HouseRule::ALL.into_iter().filter(|&rule| old.of(rule) == Some(true)) {
        options.switches.set(rule, true);
    }
    if options.butler.is_none() {
        options.host = Host::Tablet;
    }
    settings.pace.take_if(|pace| *pace == Pace::Steady);
    Ok(())
}

/// Up to version 2, the roster heard of a departure only at a rematch. Returns whether it has changed.
pub(super) fn departures(data: &mut Data, game_document: &str) -> bool {
    let is_old = open(game_document).is_ok_and(|(version, _)| version <= 2);
    let gone = data.game.as_ref().filter(|_| is_old).map(|game| game.gone()).unwrap_or_default();
    data.roster.follow_departures(&[], &gone);
    !gone.is_empty()
}
