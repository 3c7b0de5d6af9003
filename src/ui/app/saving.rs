//! Between the data in memory and the browser's storage. Play goes on whatever fails here.

use super::App;
use crate::platform::storage::{self, StorageError};
use crate::platform::{page, tab};
use crate::store::{Data, Document, Drafts, ReadError, backup};
use leptos::prelude::*;

const KEPT: &str = "kept.";

/// A stored document that this version cannot open.
#[derive(Clone)]
pub struct Unreadable {
    pub document: Document,
    pub error: ReadError,
    pub text: String,
    /// Still under its own key, where a newer version will look for it.
    in_place: bool,
}

impl App {
    pub(super) fn read_storage(self) {
        tab::watch(move || self.other_tab.set(true));
        self.not_saved.set(storage::check().err());
        let mut data = Data::default();
        let unreadable = Document::ALL.into_iter().filter_map(|document| {
            let text = storage::get(document.key())?;
            let error = data.read(document, &text).err()?;
            Some(Unreadable { document, error, text, in_place: true })
        });
        self.unreadable.set(unreadable.collect());
        let step = data.game.as_ref().map_or(0, |game| game.steps());
        self.drafts.set(Drafts::read(&storage::get(Drafts::KEY).unwrap_or_default(), step));
        self.data.set(data);
    }

    fn may_write(self) -> bool {
        let ours = tab::claim();
        if !ours {
            self.other_tab.set(true);
        }
        ours
    }

    /// Writes these documents, and any that failed before.
    pub(super) fn save(self, documents: &[Document]) {
        if !self.may_write() {
            return;
        }
        let mut due = self.unsaved.peek();
        due.retain(|document| !documents.contains(document));
        due.extend(documents);
        let mut failure = None;
        due.retain(|&document| {
            let error = self.write(document, &self.data.read_untracked().write(document)).err();
            failure = failure.or(error);
            error.is_some()
        });
        self.unsaved.set(due);
        if failure != self.not_saved.peek() {
            self.not_saved.set(failure);
        }
    }

    /// Never writes over an unreadable document until a copy of it is safe.
    fn write(self, document: Document, text: &str) -> Result<(), StorageError> {
        let mut unreadable = self.unreadable.peek();
        if let Some(old) = unreadable.iter_mut().find(|old| old.document == document && old.in_place) {
            storage::set(&format!("{KEPT}{}.{}", document.key(), Self::kept().len() + 1), &old.text)?;
            old.in_place = false;
            self.unreadable.set(unreadable);
        }
        storage::set(document.key(), text)
    }

    pub(super) fn save_drafts(self) {
        if tab::is_ours() && storage::set(Drafts::KEY, &self.drafts.peek().write()).is_err() {
            // Older drafts must not come back in their place.
            storage::remove(Drafts::KEY);
        }
    }

    /// The name and text of each unreadable document that was set aside.
    pub fn kept() -> Vec<(String, String)> {
        let entry = |key: String| Some((key.strip_prefix(KEPT)?.to_owned(), storage::get(&key)?));
        storage::keys().into_iter().filter_map(entry).collect()
    }

    pub fn backup(self) -> String {
        backup::write(&self.data.read())
    }

    /// Replaces everything, or nothing if it does not all fit.
    pub fn restore(self, data: Data) -> Result<(), StorageError> {
        if !self.may_write() {
            return Err(StorageError::Blocked);
        }
        let before = Document::ALL.map(|document| (document.key(), storage::get(document.key())));
        let written =
            Document::ALL.into_iter().try_for_each(|document| self.write(document, &data.write(document)));
        // With storage blocked there is nothing to lose, and the restored data can still be played.
        if written == Err(StorageError::Full) {
            before.iter().for_each(|(key, _)| storage::remove(key));
            for (key, text) in before {
                text.map(|text| storage::set(key, &text));
            }
            return written;
        }
        self.unsaved.set(Vec::new());
        self.not_saved.set(written.err());
        self.data.set(data);
        self.begin_step(false);
        Ok(())
    }

    pub fn erase(self) {
        if self.may_write() {
            storage::keys().iter().for_each(|key| storage::remove(key));
            page::replace_hash("#/");
            page::reload();
        }
    }

    pub fn take_over() {
        tab::take_over();
        page::reload();
    }
}
