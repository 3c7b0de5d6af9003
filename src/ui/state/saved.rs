use super::storage::Storage;
use crate::store::Stored;
use leptos::prelude::*;

/// A document in a signal. Changing it saves it.
pub struct Saved<T> {
    pub(super) value: RwSignal<T>,
    storage: Storage,
}

impl<T> Clone for Saved<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Saved<T> {}

impl<T: Stored + Clone + PartialEq + Send + Sync + 'static> Saved<T> {
    pub(super) fn new(value: T, storage: Storage) -> Self {
        Self { value: RwSignal::new(value), storage }
    }

    pub fn with<R>(self, read: impl FnOnce(&T) -> R) -> R {
        self.value.with(read)
    }

    pub fn change<R>(self, change: impl FnOnce(&mut T) -> R) -> R {
        let result = change(&mut self.value.write());
        self.save();
        result
    }

    pub(super) fn replace(self, value: T) {
        if *self.value.read_untracked() != value {
            self.change(|old| *old = value);
        }
    }

    pub(super) fn save(self) {
        self.storage.put_document(T::DOCUMENT, self.value.read_untracked().to_document());
    }
}
