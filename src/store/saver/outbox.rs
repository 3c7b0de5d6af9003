//! A change to the bulk store is first part of an ordinary save, so that it happens with the rest of its tap
//! or not at all. It leaves the save once the bulk store has it, and stays readable there if that never happens.

use super::{Saver, Store};
use crate::store::bulk::BulkKey;
use crate::store::entries::{Changes, Entries, StorageError};

/// Begins the key of each change. An empty text is a removal.
const OUTBOX: &str = "outbox.";
/// The bulk store is emptied before the changes are made. Its text is when that was asked for.
const EMPTY_FIRST: &str = "outbox-empties";

/// Changes that the bulk store is yet to get, in one transaction.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outbox {
    emptied_at: Option<String>,
    pub changes: Changes,
}

impl Outbox {
    pub fn empties_first(&self) -> bool {
        self.emptied_at.is_some()
    }

    /// What the bulk store will hold once it has these, given what it holds now.
    pub fn applied_to(self, stored: Entries) -> Entries {
        let mut entries = if self.empties_first() { Entries::default() } else { stored };
        entries.apply(self.changes);
        entries
    }
}

impl Saver {
    pub fn put_bulk(&mut self, key: BulkKey, text: Option<String>) {
        self.put(&format!("{OUTBOX}{key}"), Some(text.unwrap_or_default()));
    }

    /// Puts these in place of all that the bulk store holds.
    pub fn replace_bulk(&mut self, entries: Entries, now: u64) {
        for (key, _) in self.outbox(|_| true).changes {
            self.put(&format!("{OUTBOX}{key}"), None);
        }
        self.put(EMPTY_FIRST, Some(now.to_string()));
        for (key, text) in entries.0 {
            self.put(&format!("{OUTBOX}{key}"), Some(text));
        }
    }

    pub fn outbox(&self, is_wanted: impl Fn(&str) -> bool) -> Outbox {
        let unsaved = self.unsaved.iter().map(|(key, _)| key.as_str());
        let keys = self.latest.keys().chain(unsaved.filter(|key| self.latest.get(key).is_none()));
        let change = |key: &str| {
            let (key, text) = (key.strip_prefix(OUTBOX).filter(|key| is_wanted(key))?, self.get(key)?);
            Some((key.into(), (!text.is_empty()).then(|| text.into())))
        };
        Outbox {
            emptied_at: self.get(EMPTY_FIRST).map(Into::into),
            changes: keys.filter_map(change).collect(),
        }
    }

    pub(super) fn has_outbox(&self) -> bool {
        self.latest.keys().any(|key| key.starts_with(OUTBOX) || key == EMPTY_FIRST)
    }

    /// Takes what was moved out of the next save, unless it has changed meanwhile.
    pub fn finish_move(&mut self, moved: Outbox, outcome: Result<(), StorageError>) {
        let progress = &mut self.stores[Store::Database as usize];
        (progress.under_way, progress.is_waiting) = (None, outcome.is_err());
        if outcome.is_err() || self.get(EMPTY_FIRST) != moved.emptied_at.as_deref() {
            return;
        }
        self.put(EMPTY_FIRST, None);
        for (key, text) in moved.changes {
            let key = format!("{OUTBOX}{key}");
            if self.get(&key) == Some(text.as_deref().unwrap_or_default()) {
                self.put(&key, None);
            }
        }
    }

    /// The size of the save, while only `localStorage` can take it.
    pub fn chars_without_database(&self) -> Option<usize> {
        self.stores[Store::Database as usize].failure?;
        Some(self.latest.0.iter().map(|(_, text)| text.len()).sum())
    }
}
