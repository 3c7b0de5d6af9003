//! How the app answers the browser: its address, sleep, focus and updates.

use super::{App, Route};
use crate::platform::{offline, page, spawn, speech, wake_lock};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

/// Lets the first screen finish loading before the offline copy takes the line.
const OFFLINE_DELAY_MS: u32 = 500;

impl App {
    pub fn follow_browser(self) {
        page::on_hash_change(move || self.arrive(self.addressed()));
        page::on_disturbed(move || self.concealed.bump());
        page::on_hidden_change(move |hidden| {
            if hidden {
                self.concealed.bump();
                self.hidden.bump();
            } else {
                self.keep_awake();
            }
        });
        // WebKit grants the wake lock only inside a tap.
        page::on_click(move || self.keep_awake());
        self.keep_awake();
        speech::watch(move |found| self.has_french_voice.set(found));
        spawn(async move {
            TimeoutFuture::new(OFFLINE_DELAY_MS).await;
            offline::register(move |state| self.offline.set(Some(state))).await;
        });
    }

    /// Where the address leads: home, if it names a game and there is none.
    pub(super) fn addressed(self) -> Route {
        match Route::current() {
            Route::Game if self.data.read_untracked().game.is_none() => Route::Home,
            route => route,
        }
    }

    pub fn go(self, route: Route) {
        self.arrive(route);
        page::set_hash(route.hash());
    }

    fn arrive(self, route: Route) {
        if route != self.route.get() {
            self.arrived_by_action.set(false);
            self.route.set(route);
            self.keep_awake();
        }
        self.close();
    }

    fn keep_awake(self) {
        if untrack(|| self.route.get() == Route::Game && self.has_running_game()) {
            spawn(async move { self.may_sleep.set(!wake_lock::hold().await && !page::is_hidden()) });
        } else {
            wake_lock::release();
            self.may_sleep.set(false);
        }
    }
}
