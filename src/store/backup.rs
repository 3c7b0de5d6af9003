//! Every document in one file.

use super::{Data, Document, Json, ReadError, VERSION, open};
use serde_json::value::RawValue;

pub const MAX_BACKUP_BYTES: usize = 5_000_000;
const APP: &str = "rendez-vous";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    TooBig,
    NotABackup,
    CutOff,
    Newer,
    /// The file as a whole, or this part of it.
    Damaged(Option<Document>),
}

pub fn write(data: &Data) -> String {
    let documents =
        Document::ALL.map(|document| format!("[\"{}\",{}]", document.key(), data.write(document)));
    format!("{{\"app\":\"{APP}\",\"version\":{VERSION},\"data\":[\n{}\n]}}\n", documents.join(",\n"))
}

/// All of a backup, or the reason for none of it.
pub fn read(bytes: &[u8]) -> Result<Data, BackupError> {
    if bytes.len() > MAX_BACKUP_BYTES {
        return Err(BackupError::TooBig);
    }
    // A cut can fall inside a character.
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
    let list = open(text).map_err(|error| refusal(error, None))?;
    let entries = Json(list).items().map_err(|error| refusal(error, None))?;
    let mut data = Data::default();
    for document in Document::ALL {
        let stored = entries.iter().find_map(|entry| match entry.items().ok()?[..] {
            [key, json] if key.0.trim_matches('"') == document.key() => Some(json.0),
            _ => None,
        });
        let stored = stored.unwrap_or_default();
        data.read(document, stored).map_err(|error| refusal(error, Some(document)))?;
    }
    Ok(data)
}
