//! Keeps a copy of everything in each of two stores, since neither can be trusted alone: a killed browser
//! loses its last writes to `localStorage`, and Safari drops IndexedDB in the background.
//! This decides what to read and write. The caller carries it out, and reports back.

mod outbox;

pub use outbox::Outbox;

use super::data::Data;
use super::document::{Document, json};
use super::entries::{Changes, Entries, StorageError};
use super::start::{self, Header, Unreadable};
use super::{backup, migration};

/// Begins the key of anything that was set aside instead of being overwritten.
const KEPT: &str = "kept.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    Local,
    Database,
}

impl Store {
    pub const BOTH: [Self; 2] = [Self::Local, Self::Database];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// Answer with [`Saver::finish_read`].
    Read,
    /// All of them or none. Answer with [`Saver::finish_write`].
    Write(Changes),
    /// For the database alone, once it has the latest save. Answer with [`Saver::finish_move`].
    Move(Outbox),
}

/// How one store stands against the latest save.
#[derive(Default)]
struct StoreProgress {
    /// A store that has not been read may hold later steps, so it is not written.
    is_read: bool,
    /// The keys that it may hold wrongly.
    stale: Vec<String>,
    /// Those of the task under way.
    under_way: Option<Vec<String>>,
    /// Of its last task.
    failure: Option<StorageError>,
    /// After a failure it waits for the next save or retry.
    is_waiting: bool,
}

impl StoreProgress {
    fn mark_stale(&mut self, key: &str) {
        if !self.stale.iter().any(|stale| stale == key) {
            self.stale.push(key.into());
        }
    }
}

pub struct Saver {
    latest: Entries,
    header: Header,
    /// What the tap under way has changed so far.
    unsaved: Changes,
    stores: [StoreProgress; 2],
    unreadable: Vec<Unreadable>,
    other_copy: Option<String>,
}

impl Saver {
    /// Takes what was read from each store, in the order of [`Store::BOTH`].
    pub fn open(found: [Result<Entries, StorageError>; 2]) -> (Self, Data) {
        let nothing = Entries::default();
        let [local, database] = found.each_ref().map(|entries| entries.as_ref().unwrap_or(&nothing));
        let latest = start::newer(local, database);
        let (mut data, unreadable) = start::read(&latest);
        let is_migrated = migration::departures(&mut data, latest.get(Document::Game.key()).unwrap_or(""));
        let mut header = Header::of(&latest);
        if found.iter().any(Result::is_err) {
            header.alone_since.get_or_insert(header.number);
        }
        let (unsaved, stores) = Default::default();
        let mut saver = Self { latest, header, unsaved, stores, unreadable, other_copy: None };
        for (store, entries) in Store::BOTH.into_iter().zip(found) {
            saver.finish_read(store, entries);
        }
        if is_migrated {
            saver.put_document(Document::Game, data.write(Document::Game));
            saver.put_document(Document::Roster, data.write(Document::Roster));
        }
        (saver, data)
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        match self.unsaved.iter().find(|(other, _)| other == key) {
            Some((_, text)) => text.as_deref(),
            None => self.latest.get(key),
        }
    }

    /// Adds a change to the next save, and says whether it is one.
    pub fn put(&mut self, key: &str, mut text: Option<String>) -> bool {
        let is_change = self.get(key) != text.as_deref();
        if is_change {
            // It is kept for the whole visit, and a text that was written piece by piece has room to spare.
            text.iter_mut().for_each(String::shrink_to_fit);
            self.unsaved.retain(|(other, _)| other != key);
            self.unsaved.push((key.into(), text));
        }
        is_change
    }

    /// The same. An unreadable document is set aside by the save that replaces it.
    pub fn put_document(&mut self, document: Document, text: String) -> bool {
        let in_place =
            |old: &&Unreadable| old.document == document && self.get(document.key()) == Some(&old.text);
        if let Some(old) = self.unreadable.iter().find(in_place) {
            self.set_aside(document.key(), old.text.clone());
        }
        self.put(document.key(), Some(text))
    }

    /// Empties both stores with the next save. That save's number keeps a store that misses it from
    /// bringing everything back.
    pub fn erase(&mut self) {
        self.unsaved = self.latest.keys().map(|key| (key.into(), None)).collect();
        (self.unreadable, self.other_copy) = Default::default();
    }

    /// Makes one save of all that has been put since the last, and lets a store that failed try again.
    /// The time, in milliseconds, orders saves that were made without sight of each other.
    pub fn save(&mut self, now: u64) {
        self.stores.iter_mut().for_each(|progress| progress.is_waiting = false);
        let are_both_read = self.stores.iter().all(|progress| progress.is_read);
        let was_alone = self.header.alone_since.take_if(|_| are_both_read).is_some();
        if self.unsaved.is_empty() && !was_alone {
            return;
        }
        self.header.number = now.max(self.header.number.saturating_add(1));
        self.put(Header::KEY, Some(json(&self.header)));
        for (key, _) in &self.unsaved {
            self.stores.iter_mut().for_each(|progress| progress.mark_stale(key));
        }
        self.latest.apply(std::mem::take(&mut self.unsaved));
    }

    /// A store has one task at a time.
    pub fn next_task(&mut self, store: Store) -> Option<Task> {
        let may_move = store == Store::Database && self.unsaved.is_empty() && self.has_outbox();
        let progress = &mut self.stores[store as usize];
        if progress.under_way.is_some() || progress.is_waiting {
            return None;
        }
        if progress.is_read && progress.stale.is_empty() {
            progress.under_way = may_move.then(Vec::new);
            return may_move.then(|| Task::Move(self.outbox(|_| true)));
        }
        let keys = progress.under_way.insert(std::mem::take(&mut progress.stale));
        let changes = keys.iter().map(|key| (key.clone(), self.latest.get(key).map(Into::into)));
        Some(if progress.is_read { Task::Write(changes.collect()) } else { Task::Read })
    }

    pub fn finish_write(&mut self, store: Store, outcome: Result<(), StorageError>) {
        let progress = &mut self.stores[store as usize];
        let keys = progress.under_way.take().filter(|_| outcome.is_err());
        keys.iter().flatten().for_each(|key| progress.mark_stale(key));
        (progress.failure, progress.is_waiting) = (outcome.err(), outcome.is_err());
    }

    pub fn finish_read(&mut self, store: Store, found: Result<Entries, StorageError>) {
        let progress = &mut self.stores[store as usize];
        let failure = found.as_ref().err().copied();
        *progress = StoreProgress {
            is_read: found.is_ok(),
            failure,
            is_waiting: found.is_err(),
            ..StoreProgress::default()
        };
        let Ok(found) = found else { return };
        for key in found.keys().chain(self.latest.keys()).filter(|key| found.get(key) != self.latest.get(key))
        {
            progress.mark_stale(key);
        }
        let number = Header::of(&found).number;
        if number != self.header.number && self.header.alone_since.is_some_and(|since| number > since) {
            let other_copy = backup::write(&start::read(&found).0, None);
            self.set_aside("backup", other_copy.clone());
            self.other_copy = Some(other_copy);
            // Do not write to this store until the save that sets its other copy aside.
            self.stores[store as usize].is_waiting = true;
        }
    }

    fn set_aside(&mut self, name: &str, text: String) {
        let kept = self.kept();
        if kept.iter().all(|(_, other)| *other != text) {
            self.put(&format!("{KEPT}{name}.{}", kept.len() + 1), Some(text));
        }
    }

    /// Why neither store can take the latest save. One is enough.
    pub fn failure(&self) -> Option<StorageError> {
        let [local, database] = [self.stores[0].failure?, self.stores[1].failure?];
        // Report a full store first: it is the only failure that the host can do something about.
        Some(if local == StorageError::Blocked || database == StorageError::Full { database } else { local })
    }

    /// Whether a later [`Self::save`] would have anything to do.
    pub fn has_work_left(&self) -> bool {
        let is_behind = |progress: &StoreProgress| !progress.is_read || !progress.stale.is_empty();
        !self.unsaved.is_empty()
            || self.has_outbox()
            || self.header.alone_since.is_some()
            || self.stores.iter().any(is_behind)
    }

    pub fn unreadable(&self) -> &[Unreadable] {
        &self.unreadable
    }

    /// A backup of a copy that was out of reach while play went on from an older one, if this visit found one.
    pub fn other_copy(&self) -> Option<&str> {
        self.other_copy.as_deref()
    }

    /// The name and text of all that was set aside.
    pub fn kept(&self) -> Vec<(String, String)> {
        let keys = self.latest.keys().chain(self.unsaved.iter().map(|(key, _)| key.as_str()));
        keys.filter_map(|key| Some((key.strip_prefix(KEPT)?.into(), self.get(key)?.into()))).collect()
    }
}
