//! Which of the two stored copies to start from, and what it holds.

use super::data::Data;
use super::document::{Document, ReadError};
use super::entries::Entries;
use serde::{Deserialize, Serialize};

/// Written with every save, so that two copies can be compared.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Header {
    /// Goes up with each save. Versions 1 and 2 had none, which counts as 0.
    pub number: u64,
    /// The number that play went on from while the other store could not be read.
    pub alone_since: Option<u64>,
}

impl Header {
    pub const KEY: &str = "save";

    pub fn of(entries: &Entries) -> Self {
        entries.get(Self::KEY).and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default()
    }
}

/// A stored document that this version cannot open.
#[derive(Clone, Debug)]
pub struct Unreadable {
    pub document: Document,
    pub error: ReadError,
    pub text: String,
}

/// The later save, whole. Two copies of one save make up for what is lost or damaged in either.
pub(super) fn newer(local: &Entries, database: &Entries) -> Entries {
    let (in_local, in_database) = (Header::of(local).number, Header::of(database).number);
    let mut newer = if in_database > in_local { database } else { local }.clone();
    if in_database == in_local {
        for (key, text) in database.0.iter().filter(|(key, text)| local.get(key) != Some(text)) {
            if local.get(key).is_none_or(|ours| is_damaged(key, ours)) {
                newer.set(key, Some(text.clone()));
            }
        }
    }
    newer
}

fn is_damaged(key: &str, text: &str) -> bool {
    let document = Document::ALL.into_iter().find(|document| document.key() == key);
    document.is_some_and(|document| Data::default().read(document, text) == Err(ReadError::Damaged))
}

pub(super) fn read(entries: &Entries) -> (Data, Vec<Unreadable>) {
    let (mut data, mut unreadable) = (Data::default(), Vec::new());
    for document in Document::ALL {
        if let Some(text) = entries.get(document.key())
            && let Err(error) = data.read(document, text)
        {
            unreadable.push(Unreadable { document, error, text: text.into() });
        }
    }
    data.reserve_ids();
    (data, unreadable)
}
