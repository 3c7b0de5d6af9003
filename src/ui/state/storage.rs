//! Carries out what [`Saver`] decides. Play goes on whatever fails here.

use crate::conductor::TimeLeft;
use crate::platform::storage::{self, Local};
use crate::platform::{database, date_ms, page, tab};
use crate::session::AnySession;
use crate::store::journal::{self, KeyValue};
use crate::store::{Data, Document, Entries, Saver, StorageError, Store, Task, Unreadable, drafts};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;

/// No event says that a store works again.
const RETRY_MS: u32 = 1000;

/// What the stores held when the page opened.
pub struct StoreContents(Saver, Data);

impl StoreContents {
    pub async fn read() -> Self {
        tab::note_stamp();
        let (saver, data) = Saver::open([journal::read(&Local), database::read().await]);
        Self(saver, data)
    }

    pub fn game(&self) -> Option<&dyn AnySession> {
        self.1.game.as_deref()
    }
}

#[derive(Clone, Copy)]
pub struct Storage {
    pub(super) saver: StoredValue<Saver>,
    pub(super) nearly_full: RwSignal<bool>,
    pub(super) has_found_room: StoredValue<bool>,
    is_save_queued: StoredValue<bool>,
    retry: StoredValue<Option<Timeout>, LocalStorage>,
    failure: RwSignal<Option<StorageError>>,
    displaced: RwSignal<bool>,
    /// The page before this one could not save its last steps.
    went_back: RwSignal<bool>,
    /// See [`Saver::other_copy`].
    has_other_copy: RwSignal<bool>,
}

impl Storage {
    pub(super) fn open(StoreContents(saver, data): StoreContents) -> (Self, Data) {
        let displaced = RwSignal::new(false);
        tab::watch(move || displaced.set(true));
        let storage = Self {
            failure: RwSignal::new(saver.failure()),
            has_other_copy: RwSignal::new(saver.other_copy().is_some()),
            saver: StoredValue::new(saver),
            nearly_full: RwSignal::new(false),
            has_found_room: StoredValue::new(false),
            is_save_queued: StoredValue::new(false),
            retry: StoredValue::new_local(None),
            displaced,
            went_back: RwSignal::new(tab::is_behind()),
        };
        // Save a little later, since another tab may be about to claim the data.
        storage.retry_soon();
        page::on_hidden(move || storage.save());
        (storage, data)
    }

    /// Why something is not saved.
    pub fn failure(self) -> Option<StorageError> {
        self.failure.get()
    }

    pub fn unreadable(self) -> Vec<Unreadable> {
        self.saver.read_value().unreadable().to_vec()
    }

    pub fn has_other_copy(self) -> bool {
        self.has_other_copy.get()
    }

    pub fn other_copy(self) -> Option<String> {
        self.saver.read_value().other_copy().map(Into::into)
    }

    pub fn kept(self) -> Vec<(String, String)> {
        self.saver.read_value().kept()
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

    pub(super) fn erase(self) {
        if self.claim() {
            // Remove the keys directly: unlike a save, that works when storage is full.
            Local.keys().iter().flatten().for_each(|key| _ = Local.remove(key));
            self.saver.write_value().erase();
            self.saver.write_value().replace_bulk(Entries::default(), date_ms());
            self.nearly_full.set(false);
            self.save_after_this_tap();
        }
    }

    pub(super) fn get(self, key: &str) -> Option<String> {
        self.saver.read_value().get(key).map(Into::into)
    }

    pub(super) fn put(self, key: &str, text: Option<String>) {
        if self.saver.write_value().put(key, text) {
            self.save_after_this_tap();
        }
    }

    pub(super) fn put_document(self, document: Document, text: String) {
        if self.claim() && self.saver.write_value().put_document(document, text) {
            self.save_after_this_tap();
            storage::ask_to_persist();
        }
    }

    pub(super) fn put_drafts(self, game: Option<&dyn AnySession>, time_left: Option<TimeLeft>) {
        self.put(drafts::KEY, game.map(|game| drafts::write(game, time_left)));
    }

    /// A microtask runs once the handler has made all of its changes, and before anything is painted.
    pub(super) fn save_after_this_tap(self) {
        if !std::mem::replace(&mut *self.is_save_queued.write_value(), true) {
            queue_microtask(move || {
                self.is_save_queued.set_value(false);
                self.save();
            });
        }
    }

    fn save(self) {
        if !tab::is_ours() {
            return self.displaced.set(true);
        }
        self.saver.write_value().save(date_ms());
        while let Some(task) = self.next_task(Store::Local) {
            match task {
                Task::Read => self.finish_read(Store::Local, journal::read(&Local)),
                Task::Write(changes) => self.finish_write(Store::Local, journal::write(&mut Local, changes)),
                Task::Move(_) => unreachable!("only the database has a bulk store"),
            }
        }
        spawn_local(async move {
            while let Some(task) = self.next_task(Store::Database) {
                match task {
                    Task::Read => self.finish_read(Store::Database, database::read().await),
                    Task::Write(changes) => {
                        self.finish_write(Store::Database, database::write(&changes).await)
                    }
                    Task::Move(outbox) => {
                        let outcome = database::write_bulk(&outbox).await;
                        self.saver.write_value().finish_move(outbox, outcome);
                        if outcome.is_ok() { self.save_after_this_tap() } else { self.retry_soon() }
                    }
                }
            }
        });
        self.retry_soon();
    }

    fn next_task(self, store: Store) -> Option<Task> {
        tab::is_ours().then(|| self.saver.write_value().next_task(store))?
    }

    fn finish_read(self, store: Store, found: Result<Entries, StorageError>) {
        self.saver.write_value().finish_read(store, found);
        self.report();
    }

    fn finish_write(self, store: Store, outcome: Result<(), StorageError>) {
        self.saver.write_value().finish_write(store, outcome);
        self.report();
    }

    fn report(self) {
        let (failure, has_other_copy) =
            self.saver.with_value(|saver| (saver.failure(), saver.other_copy().is_some()));
        if failure != self.failure.get_untracked() {
            self.failure.set(failure);
        }
        if has_other_copy != self.has_other_copy.get_untracked() {
            self.has_other_copy.set(has_other_copy);
        }
        tab::set_behind(failure.is_some() || self.went_back.get_untracked());
        self.retry_soon();
    }

    fn retry_soon(self) {
        let is_due = self.saver.read_value().has_work_left();
        self.retry.set_value(is_due.then(|| Timeout::new(RETRY_MS, move || self.save())));
    }

    /// Makes any other tab give way.
    pub(super) fn claim(self) -> bool {
        let is_ours = tab::claim();
        if !is_ours {
            self.displaced.set(true);
        }
        is_ours
    }
}

pub fn use_storage() -> Storage {
    expect_context()
}
