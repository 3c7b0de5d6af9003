//! The living part of the home screen. The rest is plain HTML, so that it shows before the app loads.

use crate::platform::offline::{self, Offline};
use crate::platform::page;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, Theme, When, effect};
use crate::ui::conducting::use_conductor;
use crate::ui::parts::Bar;
use crate::ui::state::{PackState, Route, use_current_game, use_device, use_router, use_storage};
use leptos::portal::Portal;
use leptos::prelude::*;

#[component]
pub fn HomePage() -> impl IntoView {
    effect(|| {
        Theme::DEFAULT.apply();
        page::static_element("home-title").iter().for_each(page::begin_screen);
    });
    view! {
        <Bar />
        {page::static_element("home-status")
            .map(|slot| {
                view! {
                    <Portal mount=slot>
                        <HomeStatus />
                    </Portal>
                }
            })}
    }
}

#[component]
fn HomeStatus() -> impl IntoView {
    let (i18n, game, router, device, storage) =
        (use_i18n(), use_current_game(), use_router(), use_device(), use_storage());
    let open_game = move || router.go(Route::Game);
    // Offer no update while saving fails: an update reloads the page, which would lose the game.
    let may_update =
        move || device.offline_copy.worker.get() == Offline::UpdateWaiting && storage.failure().is_none();
    view! {
        <div class="row">
            <When holds=move || game.is_running.get()>
                <Button label=phrase!(i18n, common.resume_game) primary=true on_press=open_game />
            </When>
            <When holds=move || game.ui.get().is_some() && !game.is_running.get()>
                <Button label=phrase!(i18n, common.last_game) on_press=open_game />
            </When>
            <When holds=may_update>
                <Button label=phrase!(i18n, device.apply_update) on_press=offline::apply_update />
            </When>
        </div>
        <OfflineState />
    }
}

#[component]
pub fn OfflineState() -> impl IntoView {
    let (i18n, device, voice) = (use_i18n(), use_device(), use_conductor().voices.pack);
    effect(move || device.offline_copy.check());
    let words = move || {
        let (app, language) = (device.app_pack.get(), device.language_pack.get());
        let all_but_the_voice = if app == PackState::Kept { language } else { app };
        match (device.offline_copy.worker.get(), all_but_the_voice, voice.get()) {
            (Offline::Unavailable, ..) => t_string!(i18n, device.offline_unavailable),
            (Offline::DownloadFailed, ..) | (_, PackState::Failed, _) => {
                t_string!(i18n, device.offline_failed)
            }
            (_, PackState::Kept, PackState::NotWanted) => t_string!(i18n, device.offline_ready_muted),
            (.., PackState::Failed) => t_string!(i18n, device.offline_lacks_voice),
            (Offline::Active, PackState::Kept, PackState::Kept) => t_string!(i18n, device.offline_ready),
            (Offline::UpdateWaiting, PackState::Kept, PackState::Kept) => {
                t_string!(i18n, device.update_waiting)
            }
            _ => t_string!(i18n, device.offline_downloading),
        }
    };
    view! {
        <div class="hint" role="status">
            {words}
        </div>
    }
}
