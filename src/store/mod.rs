//! Everything that outlives the page, and its formats. See `docs/storage.md`.

pub mod backup;
mod drafts;
mod evening;
mod reader;
mod settings;

pub use drafts::Drafts;
pub use evening::{Evening, MAX_PAST_GAMES, Score};
pub use settings::Settings;

use crate::{dating::Library, party::Roster, session::Play};
use reader::Json;
use serde::{Serialize, de::DeserializeOwned};

/// The version of every document and of the backup file.
pub const VERSION: u32 = 1;

/// A part of [`Data`] that is stored, and can be damaged, apart from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Document {
    Game,
    Roster,
    Settings,
    Cards,
    Evening,
}

impl Document {
    pub const ALL: [Self; 5] = [Self::Game, Self::Roster, Self::Settings, Self::Cards, Self::Evening];

    pub fn key(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Roster => "roster",
            Self::Settings => "settings",
            Self::Cards => "cards",
            Self::Evening => "evening",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    Damaged,
    Newer,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Data {
    /// The game under way, or the last one finished: it joins the evening when the next is dealt.
    pub game: Option<Play>,
    pub roster: Roster,
    pub settings: Settings,
    pub library: Library,
    pub evening: Evening,
}

/// The JSON inside a document. The version is read first: a newer document may have any shape.
fn open(text: &str) -> Result<&str, ReadError> {
    let fields = Json(text).fields()?;
    match parse::<u32>(Json::field(&fields, "version").0)? {
        // `null` is a valid game, so a lost field must not read as one.
        VERSION => {
            fields.iter().find(|&&(name, _)| name == "data").map(|(_, json)| json.0).ok_or(ReadError::Damaged)
        }
        version if version > VERSION => Err(ReadError::Newer),
        _ => Err(ReadError::Damaged),
    }
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, ReadError> {
    T::deserialize(Json(json))
}

fn parse_sound<T: DeserializeOwned>(json: &str, is_sound: fn(&T) -> bool) -> Result<T, ReadError> {
    parse(json).ok().filter(is_sound).ok_or(ReadError::Damaged)
}

fn json(value: &impl Serialize) -> String {
    let Ok(text) = serde_json::to_string(value) else { unreachable!("stored types have no maps") };
    text
}

impl Data {
    /// Takes in one stored document, or changes nothing.
    pub fn read(&mut self, document: Document, text: &str) -> Result<(), ReadError> {
        let data = open(text)?;
        match document {
            Document::Game => self.game = parse(data)?,
            Document::Roster => self.roster = parse_sound(data, Roster::is_sound)?,
            Document::Settings => self.settings = parse_sound(data, Settings::is_sound)?,
            Document::Cards => self.library = parse_sound(data, Library::is_sound)?,
            Document::Evening => self.evening = parse_sound(data, Evening::is_sound)?,
        }
        Ok(())
    }

    pub fn write(&self, document: Document) -> String {
        let data = match document {
            Document::Game => json(&self.game),
            Document::Roster => json(&self.roster),
            Document::Settings => json(&self.settings),
            Document::Cards => json(&self.library),
            Document::Evening => json(&self.evening),
        };
        format!(r#"{{"version":{VERSION},"data":{data}}}"#)
    }

    pub fn has_running_game(&self) -> bool {
        self.game.as_ref().is_some_and(|game| !game.is_over())
    }

    /// Clears the table: the evening keeps a finished game, and the library notes the cards dealt.
    pub fn put_game_away(&mut self) {
        let Some(game) = self.game.take() else { return };
        if let Play::Dating(session) = &game {
            self.library.remember_dealt(session.game().dealt());
        }
        if game.is_over() {
            self.evening.add(game);
        }
    }

    /// The evening's finished games, latest first.
    pub fn past_games(&self) -> Vec<&Play> {
        let just_finished = self.game.iter().filter(|game| game.is_over());
        just_finished.chain(self.evening.games().iter().rev()).take(MAX_PAST_GAMES).collect()
    }

    pub fn clear_evening(&mut self) {
        if !self.has_running_game() {
            self.put_game_away();
        }
        self.evening = Evening::default();
    }
}
