//! The bulk store, as the app sees it: with the changes that are still on their way there.

use super::storage::Storage;
use crate::platform::{database, date_ms, storage};
use crate::store::bulk::{self, BulkChanges, BulkKey};
use crate::store::{Entries, StorageError};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::ops::RangeInclusive;

/// After the screen has been drawn, and the save has been written.
const ROOM_CHECK_MS: u32 = 1500;

impl Storage {
    /// They are part of this tap's save. Every deal calls this, so that the room left is checked each evening.
    pub(super) fn put_bulk(self, changes: BulkChanges) {
        if self.claim() {
            changes.into_iter().for_each(|(key, text)| self.saver.write_value().put_bulk(key, text));
            self.save_after_this_tap();
            self.check_room_soon();
        }
    }

    pub(super) fn replace_bulk(self, entries: Entries) {
        if self.claim() {
            self.saver.write_value().replace_bulk(entries, date_ms());
            self.has_found_room.set_value(false);
            self.save_after_this_tap();
            self.check_room_soon();
        }
    }

    pub(super) async fn read_bulk(self, key: BulkKey) -> Option<Entries> {
        let keys = key.to_string()..=key.to_string();
        let outbox = self.saver.read_value().outbox(|key| key == keys.start());
        if outbox.changes.is_empty() {
            self.read_range(keys).await
        } else {
            Some(outbox.applied_to(Entries::default()))
        }
    }

    pub(super) async fn read_bulk_starting(self, prefix: &str) -> Option<Entries> {
        self.read_range(prefix.into()..=format!("{prefix}~")).await
    }

    /// `None` if the database has stopped working.
    async fn read_range(self, keys: RangeInclusive<String>) -> Option<Entries> {
        // Look in the outbox first: a change may leave it while the database is being read.
        let outbox = self.saver.read_value().outbox(|key| (&**keys.start()..=&**keys.end()).contains(&key));
        match database::read_bulk(&keys).await {
            Ok(stored) => Some(outbox.applied_to(stored)),
            // A database that is blocked has never held anything.
            Err(StorageError::Blocked) => Some(outbox.applied_to(Entries::default())),
            Err(_) => None,
        }
    }

    pub fn is_nearly_full(self) -> bool {
        self.nearly_full.get()
    }

    /// By a trial, since Chrome's estimate of its free room is always the same. One that finds room counts for
    /// the whole visit.
    fn check_room_soon(self) {
        spawn_local(async move {
            TimeoutFuture::new(ROOM_CHECK_MS).await;
            let lacks_room =
                !self.has_found_room.get_value() && storage::lacks_room_for(bulk::LEAST_FREE_BYTES).await;
            self.has_found_room.set_value(!lacks_room);
            self.nearly_full
                .set(bulk::is_nearly_full(lacks_room, self.saver.read_value().chars_without_database()));
        });
    }
}
