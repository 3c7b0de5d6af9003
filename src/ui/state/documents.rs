use super::saved::Saved;
use super::storage::Storage;
use crate::party::Roster;
use crate::session::AnySession;
use crate::store::{Cards, Data, Evening, Settings};
use leptos::prelude::*;

/// Everything stored. The game and the evening hold secrets, so they are no context of their own.
#[derive(Clone, Copy)]
pub(super) struct Documents {
    pub game: Saved<Option<Box<dyn AnySession>>>,
    pub roster: Saved<Roster>,
    pub settings: Saved<Settings>,
    pub library: Saved<Cards>,
    pub evening: Saved<Evening>,
}

impl Documents {
    pub fn provide(storage: Storage, data: Data) -> Self {
        let documents = Self {
            game: Saved::new(data.game, storage),
            roster: Saved::new(data.roster, storage),
            settings: Saved::new(data.settings, storage),
            library: Saved::new(data.library, storage),
            evening: Saved::new(data.evening, storage),
        };
        provide_context(documents.roster);
        provide_context(documents.settings);
        provide_context(documents.library);
        documents
    }

    pub fn data(self) -> Data {
        Data {
            game: self.game.value.get(),
            roster: self.roster.value.get(),
            settings: self.settings.value.get(),
            library: self.library.value.get(),
            evening: self.evening.value.get(),
        }
    }

    /// Saves each document that differs.
    pub fn replace(self, data: Data) {
        self.roster.replace(data.roster);
        self.settings.replace(data.settings);
        self.library.replace(data.library);
        self.evening.replace(data.evening);
        self.game.replace(data.game);
    }

    /// Also over any document that could not be read, and so looks unchanged.
    pub fn save_all(self) {
        self.roster.save();
        self.settings.save();
        self.library.save();
        self.evening.save();
        self.game.save();
    }
}

pub fn use_roster() -> Saved<Roster> {
    expect_context()
}

pub fn use_settings() -> Saved<Settings> {
    expect_context()
}

pub fn use_library() -> Saved<Cards> {
    expect_context()
}
