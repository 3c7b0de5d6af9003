use crate::{dating::Library, party::Roster, session::Play};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;
use std::borrow::Cow;

/// The version of every document and of the backup file.
pub const VERSION: u32 = 2;

/// A part of the data that is stored, and can be damaged, apart from the others.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("the data is damaged")]
    Damaged,
    #[error("the data comes from a newer version")]
    Newer,
}

impl From<serde_json::Error> for ReadError {
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged
    }
}

/// What a document holds.
pub trait Stored: Serialize + DeserializeOwned {
    const DOCUMENT: Document;

    /// Whether the app could have made this value.
    fn is_sound(&self) -> bool;

    /// The JSON of any version, in today's shape.
    fn migrated(json: &str) -> Cow<'_, str> {
        json.into()
    }

    fn from_document(text: &str) -> Result<Self, ReadError> {
        let value: Self = serde_json::from_str(&Self::migrated(open(text)?))?;
        if value.is_sound() { Ok(value) } else { Err(ReadError::Damaged) }
    }

    fn to_document(&self) -> String {
        json(&Envelope { version: VERSION, data: self })
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// The JSON inside a document. The version is read first: a newer document may have any shape.
pub(super) fn open(text: &str) -> Result<&str, ReadError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match serde_json::from_str::<Versioned>(text)?.version {
        // As raw JSON, so that a lost field does not read as `null`, which is a valid game.
        1..=VERSION => Ok(serde_json::from_str::<Envelope<&RawValue>>(text)?.data.get()),
        version if version > VERSION => Err(ReadError::Newer),
        _ => Err(ReadError::Damaged),
    }
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have no maps")
}

impl Stored for Option<Play> {
    const DOCUMENT: Document = Document::Game;

    /// Reading it has replayed it.
    fn is_sound(&self) -> bool {
        true
    }
}

impl Stored for Roster {
    const DOCUMENT: Document = Document::Roster;

    fn is_sound(&self) -> bool {
        Roster::is_sound(self)
    }
}

impl Stored for Library {
    const DOCUMENT: Document = Document::Cards;

    fn is_sound(&self) -> bool {
        Library::is_sound(self)
    }
}
