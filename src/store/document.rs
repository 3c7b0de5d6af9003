use super::migration;
use crate::party::Roster;
use crate::session::AnySession;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// The version of every document and of the backup file.
pub const VERSION: u32 = 4;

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
pub trait Stored: Serialize + Sized {
    const DOCUMENT: Document;

    /// Reads the JSON that this version wrote.
    fn from_json(version: u32, json: &str) -> Result<Self, ReadError>;

    /// Whether the app could have made this value.
    fn is_sound(&self) -> bool;

    fn from_document(text: &str) -> Result<Self, ReadError> {
        let (version, json) = open(text)?;
        Some(Self::from_json(version, json)?).filter(Self::is_sound).ok_or(ReadError::Damaged)
    }

    fn to_document(&self) -> String {
        json(&Envelope { version: VERSION, data: self })
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Envelope<T> {
    pub version: u32,
    pub data: T,
}

/// The version of a document, and the JSON inside. The version is read first: a newer document may have any shape.
pub(super) fn open(text: &str) -> Result<(u32, &str), ReadError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match serde_json::from_str::<Versioned>(text)?.version {
        // Read the data as raw JSON, so that a missing field is an error and not `null`, which means no game.
        version @ 1..=VERSION => Ok((version, serde_json::from_str::<Envelope<&RawValue>>(text)?.data.get())),
        version if version > VERSION => Err(ReadError::Newer),
        _ => Err(ReadError::Damaged),
    }
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have no maps")
}

impl Stored for Option<Box<dyn AnySession>> {
    const DOCUMENT: Document = Document::Game;

    fn from_json(version: u32, json: &str) -> Result<Self, ReadError> {
        serde_json::from_str::<Option<_>>(json)?.map(|game| migration::game(version, game)).transpose()
    }

    /// Reading it has replayed it.
    fn is_sound(&self) -> bool {
        true
    }
}

impl Stored for Roster {
    const DOCUMENT: Document = Document::Roster;

    fn from_json(_: u32, json: &str) -> Result<Self, ReadError> {
        Ok(serde_json::from_str(json)?)
    }

    fn is_sound(&self) -> bool {
        Roster::is_sound(self)
    }
}
