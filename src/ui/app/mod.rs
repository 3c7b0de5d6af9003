//! The state that all screens share. Stored data is private to this module, so that a screen
//! can change it only in ways that save it, and reach a secret only from behind a cover.

mod draft;
mod game;
mod lifecycle;
mod route;
mod saving;

pub use draft::Draft;
pub use game::GameView;
pub use route::Route;
pub use saving::Unreadable;

use super::widgets::{Html, Local, Shared};
use crate::platform::{chance, offline::Offline, page, storage::StorageError};
use crate::store::{Data, Document, Drafts, Score, Settings};
use crate::{dating::Library, party::Roster, text::Lang};
use leptos::prelude::*;
use rand::Rng;
use std::{ops::Deref, sync::Arc};

#[derive(Clone, Copy)]
pub struct App(&'static State);

pub struct State {
    data: RwSignal<Data>,
    drafts: Local<Drafts>,
    unsaved: Local<Vec<Document>>,
    /// Goes up whenever the game moves.
    pub step: Local<usize>,
    /// The current step came from a tap just now, not from a reload, Back or Undo.
    pub arrived_by_action: Local<bool>,
    pub route: Local<Route>,
    pub sheet: Local<Option<Sheet>>,
    /// Goes up whenever secrets must be covered.
    pub concealed: Local<usize>,
    /// Goes up whenever timers and cues must stop.
    pub hidden: Local<usize>,
    pub not_saved: Local<Option<StorageError>>,
    pub unreadable: Local<Vec<Unreadable>>,
    pub other_tab: Local<bool>,
    pub offline: Local<Option<Offline>>,
    pub may_sleep: Local<bool>,
    pub sleep_hint_read: Local<bool>,
    pub has_french_voice: Local<bool>,
    pub sound_checked: Local<bool>,
    /// Names typed and not yet added.
    pub typed_names: Local<String>,
    /// Varies the suggested first names from one evening to the next.
    pub name_salt: usize,
}

/// A dialog over the current screen.
#[derive(Clone)]
pub struct Sheet {
    pub title: String,
    pub body: Arc<dyn Fn() -> Html + Send + Sync>,
}

impl Deref for App {
    type Target = State;

    fn deref(&self) -> &State {
        self.0
    }
}

impl App {
    pub fn load() -> Self {
        let app = Self(Box::leak(Box::new(State {
            data: RwSignal::default(),
            drafts: Local::default(),
            unsaved: Local::default(),
            step: Local::default(),
            arrived_by_action: Local::default(),
            route: Local::default(),
            sheet: Local::default(),
            concealed: Local::default(),
            hidden: Local::default(),
            not_saved: Local::default(),
            unreadable: Local::default(),
            other_tab: Local::default(),
            offline: Local::default(),
            may_sleep: Local::default(),
            sleep_hint_read: Local::default(),
            has_french_voice: Local::default(),
            sound_checked: Local::default(),
            typed_names: Local::default(),
            name_salt: chance().next_u32() as usize % 1000,
        })));
        app.read_storage();
        if page::hash().is_empty() && app.has_running_game() {
            page::replace_hash(Route::Game.hash());
        }
        app.route.set(app.addressed());
        app
    }

    pub fn lang(self) -> Lang {
        self.data.read().settings.language.unwrap_or_else(|| Lang::preferred(&page::browser_languages()))
    }

    pub fn settings(self) -> Settings {
        self.data.read().settings.clone()
    }

    pub fn roster(self) -> Roster {
        self.data.read().roster.clone()
    }

    pub fn with_library<R>(self, read: impl FnOnce(&Library) -> R) -> R {
        read(&self.data.read().library)
    }

    pub fn scoreboard(self) -> Vec<Score> {
        self.data.read().scoreboard()
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        self.change(&[Document::Settings], |data| change(&mut data.settings));
    }

    pub fn change_roster<R>(self, change: impl FnOnce(&mut Roster) -> R) -> R {
        self.change(&[Document::Roster], |data| change(&mut data.roster))
    }

    pub fn change_library<R>(self, change: impl FnOnce(&mut Library) -> R) -> R {
        self.change(&[Document::Cards], |data| change(&mut data.library))
    }

    pub fn clear_evening(self) {
        self.change(&[Document::Evening, Document::Cards, Document::Game], Data::clear_evening);
        self.step.bump();
    }

    fn change<R>(self, documents: &[Document], change: impl FnOnce(&mut Data) -> R) -> R {
        let result = change(&mut self.data.write());
        self.save(documents);
        result
    }

    pub fn open(self, title: impl Into<String>, body: impl Fn() -> Html + Shared) {
        self.concealed.bump();
        self.sheet.set(Some(Sheet { title: title.into(), body: Arc::new(body) }));
    }

    pub fn close(self) {
        self.sheet.set(None);
    }
}
