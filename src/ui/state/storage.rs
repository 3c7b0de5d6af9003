//! Between the data in memory and the browser's storage. Play goes on whatever fails here.

use crate::platform::storage::{self, StorageError};
use crate::platform::{page, tab};
use crate::session::{Play, TimeLeft};
use crate::store::{Data, Document, ReadError, drafts};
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

#[derive(Clone, Copy)]
pub struct Storage {
    failure: RwSignal<Option<StorageError>>,
    unreadable: RwSignal<Vec<Unreadable>>,
    displaced: RwSignal<bool>,
    /// The latest text of each document that could not be written.
    unsaved: StoredValue<Vec<(Document, String)>>,
}

impl Storage {
    pub(super) fn open() -> (Self, Data) {
        let displaced = RwSignal::new(false);
        tab::watch(move || displaced.set(true));
        let mut data = Data::default();
        let unreadable = Document::ALL.into_iter().filter_map(|document| {
            let text = storage::get(document.key())?;
            let error = data.read(document, &text).err()?;
            Some(Unreadable { document, error, text, in_place: true })
        });
        let unreadable = RwSignal::new(unreadable.collect());
        let failure = RwSignal::new(storage::check().err());
        (Self { failure, unreadable, displaced, unsaved: StoredValue::default() }, data)
    }

    /// Why something is not saved.
    pub fn failure(self) -> Option<StorageError> {
        self.failure.get()
    }

    pub fn unreadable(self) -> Vec<Unreadable> {
        self.unreadable.get()
    }

    /// Whether another tab has the data.
    pub fn is_displaced(self) -> bool {
        self.displaced.get()
    }

    pub fn take_over(self) {
        tab::take_over();
        page::reload();
    }

    /// The name and text of each unreadable document that was set aside.
    pub fn kept(self) -> Vec<(String, String)> {
        let entry = |key: String| Some((key.strip_prefix(KEPT)?.to_owned(), storage::get(&key)?));
        storage::keys().into_iter().filter_map(entry).collect()
    }

    pub fn erase(self) {
        if self.may_write() {
            storage::keys().iter().for_each(|key| storage::remove(key));
            page::replace_hash("#/");
            page::reload();
        }
    }

    /// Writes this document, after any that failed before.
    pub(super) fn save(self, document: Document, text: String) {
        if !self.may_write() {
            return;
        }
        let mut due = self.unsaved.write_value();
        due.retain(|&(other, _)| other != document);
        due.push((document, text));
        let mut failure = None;
        due.retain(|(document, text)| {
            let error = self.write(*document, text).err();
            failure = failure.or(error);
            error.is_some()
        });
        self.failure.maybe_update(|before| std::mem::replace(before, failure) != failure);
    }

    pub(super) fn read_drafts(game: &mut Play) -> Option<TimeLeft> {
        drafts::read(&storage::get(drafts::KEY)?, game)
    }

    pub(super) fn save_drafts(self, game: Option<&Play>, time_left: Option<TimeLeft>) {
        let write = |game| storage::set(drafts::KEY, &drafts::write(game, time_left)).is_ok();
        if tab::is_ours() && !game.is_some_and(write) {
            // Older drafts must not come back in their place.
            storage::remove(drafts::KEY);
        }
    }

    /// Replaces every document, or none if they do not all fit.
    pub(super) fn replace_all(self, data: &Data) -> Result<(), StorageError> {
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
        self.unsaved.set_value(Vec::new());
        self.failure.set(written.err());
        Ok(())
    }

    fn may_write(self) -> bool {
        let ours = tab::claim();
        if !ours {
            self.displaced.set(true);
        }
        ours
    }

    /// Never writes over an unreadable document until a copy of it is safe.
    fn write(self, document: Document, text: &str) -> Result<(), StorageError> {
        let mut unreadable = self.unreadable.write_untracked();
        if let Some(old) = unreadable.iter_mut().find(|old| old.document == document && old.in_place) {
            storage::set(&format!("{KEPT}{}.{}", document.key(), self.kept().len() + 1), &old.text)?;
            old.in_place = false;
        }
        storage::set(document.key(), text)
    }
}

pub fn use_storage() -> Storage {
    expect_context()
}
