//! Every document, and all of the bulk store, in one file.

use super::bulk::BulkKey;
use super::data::Data;
use super::document::{Document, ReadError, VERSION, json, open};
use super::entries::Entries;
use super::migration;
use serde::Deserialize;
use serde_json::value::RawValue;

/// Thousands of games, and still within a tablet's memory.
pub const MAX_BACKUP_BYTES: usize = 100_000_000;
const APP: &str = "rendez-vous";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("the file is too big")]
    TooBig,
    #[error("the file is not a backup")]
    NotABackup,
    #[error("the backup is cut off")]
    CutOff,
    #[error("the backup comes from a newer version")]
    Newer,
    /// The file as a whole, or this part of it.
    #[error("the backup is damaged")]
    Damaged(Option<Document>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    pub data: Data,
    /// `None` if it was out of reach when the backup was made. A restore then leaves the device's own.
    pub bulk: Option<Entries>,
}

pub fn write(data: &Data, bulk: Option<&Entries>) -> String {
    let documents =
        Document::ALL.map(|document| format!("[\"{}\",{}]", document.key(), data.write(document)));
    let (documents, bulk) = (documents.join(",\n"), json(&bulk.map(|bulk| &bulk.0)));
    format!("{{\"app\":\"{APP}\",\"version\":{VERSION},\"data\":[\n{documents}\n],\n\"bulk\":{bulk}}}\n")
}

/// All of a backup, or the reason for none of it.
pub fn read(bytes: &[u8]) -> Result<Backup, BackupError> {
    if bytes.len() > MAX_BACKUP_BYTES {
        return Err(BackupError::TooBig);
    }
    // Read only the valid UTF-8, since a file that was cut off can end inside a character.
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let text = valid.trim_start_matches('\u{feff}').trim_start();
    if !text.starts_with('{') || !text.contains(&format!("\"{APP}\"")) {
        return Err(BackupError::NotABackup);
    }
    if let Err(error) = serde_json::from_str::<&RawValue>(text) {
        let stops_early = error.is_eof() && bytes.len() - valid.len() < char::MAX.len_utf8();
        return Err(if stops_early { BackupError::CutOff } else { BackupError::Damaged(None) });
    }
    let refusal = |error, document| match error {
        ReadError::Newer => BackupError::Newer,
        ReadError::Damaged => BackupError::Damaged(document),
    };
    let (_, list) = open(text).map_err(|error| refusal(error, None))?;
    let entries: Vec<(String, &RawValue)> =
        serde_json::from_str(list).map_err(|_| BackupError::Damaged(None))?;
    let mut data = Data::default();
    let stored = |document: Document| {
        entries.iter().find(|(key, _)| key == document.key()).map_or("", |(_, json)| json.get())
    };
    for document in Document::ALL {
        data.read(document, stored(document)).map_err(|error| refusal(error, Some(document)))?;
    }
    migration::departures(&mut data, stored(Document::Game));
    data.reserve_ids();
    Ok(Backup { data, bulk: read_bulk(text).ok_or(BackupError::Damaged(None))? })
}

/// Each text is checked when it is opened, so that one damaged evening does not cost the rest.
fn read_bulk(text: &str) -> Option<Option<Entries>> {
    #[derive(Deserialize)]
    struct WithBulk {
        /// A backup from before the bulk store replaces everything too.
        #[serde(default = "nothing")]
        bulk: Option<Vec<(String, String)>>,
    }
    fn nothing() -> Option<Vec<(String, String)>> {
        Some(Vec::new())
    }
    let bulk = serde_json::from_str::<WithBulk>(text).ok()?.bulk;
    let are_keys_ours = bulk.iter().flatten().all(|(key, _)| BulkKey::parse(key).is_some());
    are_keys_ours.then(|| bulk.map(Entries))
}
