//! The offline copy, and keeping the screen on.

use super::current_game::CurrentGame;
use super::offline_copy::{OfflineCopy, Pack, PackState};
use super::router::{Route, Router};
use crate::platform::{page, wake_lock};
use crate::text::use_i18n;
use leptos::prelude::*;
use leptos::task::spawn_local;

#[derive(Clone, Copy)]
pub struct Device {
    pub offline_copy: OfflineCopy,
    pub app_pack: Memo<PackState>,
    /// The words of the language on screen.
    pub language_pack: Memo<PackState>,
    /// A game is on screen, and the screen could not be kept on.
    pub may_sleep: ReadSignal<bool>,
    pub sleep_hint_read: RwSignal<bool>,
}

impl Device {
    pub(super) fn new(router: Router, game: CurrentGame) -> Self {
        let (offline_copy, i18n, always) = (OfflineCopy::new(), use_i18n(), Signal::stored(true));
        let (may_sleep, set_may_sleep) = signal(false);
        let is_playing = Memo::new(move |_| router.route() == Route::Game && game.is_running.get());
        let keep_awake = move || {
            if is_playing.get_untracked() {
                spawn_local(async move { set_may_sleep.set(!wake_lock::hold().await && !page::is_hidden()) });
            } else {
                wake_lock::release();
                set_may_sleep.set(false);
            }
        };
        Effect::watch(move || is_playing.get(), move |_, _, _| keep_awake(), true);
        page::on_visibility_change(keep_awake);
        // WebKit grants the wake lock only inside a tap.
        page::on_click(keep_awake);
        Self {
            offline_copy,
            app_pack: offline_copy.keep(Signal::stored(Pack::App), always),
            language_pack: offline_copy.keep(Signal::derive(move || Pack::Language(i18n.language())), always),
            may_sleep,
            sleep_hint_read: RwSignal::new(false),
        }
    }
}

pub fn use_device() -> Device {
    expect_context()
}
