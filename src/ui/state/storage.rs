//! Between the data in memory and the browser's storage. Play goes on whatever fails here.

use crate::platform::storage::{self, Local};
use crate::platform::{page, tab};
use crate::session::{Play, TimeLeft};
use crate::store::{Data, Document, Shelf, StorageError, Unreadable, Vault, drafts};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

/// No event says that there is room again.
const RETRY_MS: u32 = 1000;

#[derive(Clone, Copy)]
pub struct Storage {
    vault: StoredValue<Vault<Local>>,
    unsaved_drafts: StoredValue<Option<String>>,
    retry: StoredValue<Option<Timeout>, LocalStorage>,
    failure: RwSignal<Option<StorageError>>,
    displaced: RwSignal<bool>,
    /// The page before this one could not save its last steps.
    went_back: RwSignal<bool>,
}

impl Storage {
    pub(super) fn open() -> (Self, Data) {
        let displaced = RwSignal::new(false);
        tab::watch(move || displaced.set(true));
        let (vault, data) = Vault::open(Local);
        let storage = Self {
            vault: StoredValue::new(vault),
            unsaved_drafts: StoredValue::new(None),
            retry: StoredValue::new_local(None),
            failure: RwSignal::new(storage::check().err()),
            displaced,
            went_back: RwSignal::new(tab::is_behind()),
        };
        page::on_hidden(move || storage.try_again());
        (storage, data)
    }

    /// Why something is not saved.
    pub fn failure(self) -> Option<StorageError> {
        self.failure.get()
    }

    pub fn unreadable(self) -> Vec<Unreadable> {
        self.vault.read_value().unreadable().to_vec()
    }

    pub fn kept(self) -> Vec<(String, String)> {
        self.vault.read_value().kept()
    }

    /// Whether another tab has the data.
    pub fn is_displaced(self) -> bool {
        self.displaced.get()
    }

    /// Whether taking over would lose steps that the other tab could not save.
    pub fn other_tab_is_ahead(self) -> bool {
        self.displaced.get() && tab::is_behind()
    }

    pub fn went_back(self) -> bool {
        self.went_back.get() && !self.displaced.get()
    }

    pub fn accept_going_back(self) {
        self.went_back.set(false);
        tab::set_behind(self.failure.get_untracked().is_some());
    }

    pub fn take_over(self) {
        tab::take_over();
        page::reload();
    }

    pub fn erase(self) {
        if self.may_write() {
            // Nothing unsaved may be written as the page goes.
            self.failure.set(None);
            self.unsaved_drafts.set_value(None);
            Local.keys().iter().for_each(|key| Local.remove(key));
            page::replace_hash("#/");
            page::reload();
        }
    }

    pub(super) fn save(self, document: Document, text: String) {
        if self.may_write() {
            let outcome = self.vault.write_value().save(document, text);
            self.note(outcome);
            storage::ask_to_persist();
        }
    }

    pub(super) fn read_drafts(game: &mut Play) -> Option<TimeLeft> {
        drafts::read(&Local.get(drafts::KEY)?, game)
    }

    pub(super) fn save_drafts(self, game: Option<&Play>, time_left: Option<TimeLeft>) {
        if tab::is_ours() {
            self.write_drafts(game.map(|game| drafts::write(game, time_left)));
        }
    }

    fn write_drafts(self, text: Option<String>) {
        let is_saved = text.as_ref().is_some_and(|text| Local.set(drafts::KEY, text).is_ok());
        if !is_saved {
            // Older drafts must not come back in their place.
            Local.remove(drafts::KEY);
        }
        self.unsaved_drafts.set_value(text.filter(|_| !is_saved));
        self.retry_soon();
    }

    /// Replaces every document, or none if they do not all fit.
    pub(super) fn replace_all(self, data: &Data) -> Result<(), StorageError> {
        if !self.may_write() {
            return Err(StorageError::Blocked);
        }
        self.vault.write_value().restore(data)?;
        self.flush();
        storage::ask_to_persist();
        Ok(())
    }

    fn flush(self) {
        let outcome = self.vault.write_value().flush();
        self.note(outcome);
    }

    fn note(self, outcome: Result<(), StorageError>) {
        self.failure.maybe_update(|before| std::mem::replace(before, outcome.err()) != outcome.err());
        tab::set_behind(outcome.is_err());
        self.retry_soon();
    }

    fn retry_soon(self) {
        let is_due = self.failure.get_untracked().is_some() || self.unsaved_drafts.read_value().is_some();
        self.retry.set_value(is_due.then(|| Timeout::new(RETRY_MS, move || self.try_again())));
    }

    fn try_again(self) {
        if self.failure.get_untracked().is_some() && storage::check().is_ok() && tab::is_ours() {
            self.flush();
        }
        if let Some(text) = self.unsaved_drafts.get_value().filter(|_| tab::is_ours()) {
            self.write_drafts(Some(text));
        }
    }

    fn may_write(self) -> bool {
        let ours = tab::claim();
        if !ours {
            self.displaced.set(true);
        }
        ours
    }
}

pub fn use_storage() -> Storage {
    expect_context()
}
