use crate::text::{I18n, Message};
use leptos::prelude::*;

/// A message above the screen, for what has no place of its own. It goes when the game or the page moves on.
#[derive(Clone, Copy, Default)]
pub struct Notices(RwSignal<Option<Message>>);

impl Notices {
    pub fn say(self, words: impl Fn(I18n) -> String + Send + Sync + 'static) {
        self.0.set(Some(Box::new(words)));
    }

    pub fn clear(self) {
        self.0.maybe_update(|words| words.take().is_some());
    }

    pub fn current(self, i18n: I18n) -> Option<String> {
        self.0.read().as_ref().map(|words| words(i18n))
    }
}

pub fn use_notices() -> Notices {
    expect_context()
}
