use super::storage::{Storage, use_storage};
use leptos::prelude::*;

/// No field accepts a longer text, and saving one would crowd out the game.
const MAX_SAVED_BYTES: usize = 1_000_000;

/// Text in a field, not yet added. It is saved, so it outlives its page, a closed dialog and a reload.
#[derive(Clone, Copy)]
pub struct TypedText {
    pub text: RwSignal<String>,
    key: &'static str,
    storage: Storage,
}

impl TypedText {
    /// `key` is the field's name in storage.
    pub fn open(key: &'static str) -> Self {
        let storage = use_storage();
        Self { text: RwSignal::new(storage.get(key).unwrap_or_default()), key, storage }
    }

    pub fn set(self, text: String) {
        let is_worth_keeping = (1..=MAX_SAVED_BYTES).contains(&text.len());
        self.storage.put(self.key, is_worth_keeping.then(|| text.clone()));
        self.text.set(text);
    }
}
