//! Changes several keys of `localStorage` together, although it writes only one at a time.

use super::document::json;
use super::entries::{Changes, Entries, StorageError};

/// Holds the changes that are not yet under their own keys, and overrides those.
const JOURNAL: &str = "journal";
/// Version 2's name for it.
const RESTORED: &str = "restored";
/// Where a guest's phone keeps what it remembers between two scans.
pub const PHONE_KEY: &str = "phone";
/// And the language that its owner has picked in place of the tablet's.
pub const PHONE_LANGUAGE_KEY: &str = "phone-language";
/// They share the prefix, and are no part of a save.
const OTHER_KEYS: [&str; 5] = [JOURNAL, RESTORED, "stamp", PHONE_KEY, PHONE_LANGUAGE_KEY];

/// One write happens whole or not at all.
pub trait KeyValue {
    fn keys(&self) -> Result<Vec<String>, StorageError>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError>;
    fn remove(&mut self, key: &str) -> Result<(), StorageError>;
}

fn unfinished(store: &impl KeyValue) -> Changes {
    let text = store.get(JOURNAL).or_else(|| store.get(RESTORED));
    text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

pub fn read(store: &impl KeyValue) -> Result<Entries, StorageError> {
    let mut entries = Entries::default();
    for key in store.keys()?.iter().filter(|key| !OTHER_KEYS.contains(&key.as_str())) {
        entries.set(key, store.get(key));
    }
    entries.apply(unfinished(store));
    Ok(entries)
}

/// Makes all of the changes or none. The first write decides, so nothing is ever rolled back.
pub fn write(store: &mut impl KeyValue, changes: Changes) -> Result<(), StorageError> {
    let mut due = unfinished(store);
    due.retain(|(key, _)| changes.iter().all(|(changed, _)| changed != key));
    due.extend(changes);
    store.set(JOURNAL, &json(&due))?;
    // The save is in the journal now, so a failure here is harmless: the next write finishes it.
    let _ = finish(store, &due);
    Ok(())
}

fn finish(store: &mut impl KeyValue, due: &Changes) -> Result<(), StorageError> {
    for (key, text) in due {
        match text {
            Some(text) => store.set(key, text)?,
            None => store.remove(key)?,
        }
    }
    store.remove(RESTORED)?;
    store.remove(JOURNAL)
}
