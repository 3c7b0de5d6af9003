//! The living part of the home screen. The rest is plain HTML, so that it shows before the app loads.

use crate::platform::offline::{self, Offline};
use crate::platform::page;
use crate::text::{t_string, use_i18n};
use crate::ui::components::{Button, Mood};
use crate::ui::narrator::use_narrator;
use crate::ui::parts::{Bar, FetchVoice};
use crate::ui::state::{Pack, Route, use_device, use_game, use_router, use_storage};
use leptos::{portal::Portal, prelude::*};

#[component]
pub fn HomePage() -> impl IntoView {
    Effect::new(|| {
        Mood::Mansion.light_the_page();
        page::find("#home h1").iter().for_each(page::begin_screen);
    });
    view! {
        <Bar />
        {page::find("#home-status")
            .map(|slot| {
                view! {
                    <Portal mount=slot>
                        <News />
                    </Portal>
                }
            })}
    }
}

#[component]
fn News() -> impl IntoView {
    let (i18n, game, router, device, storage) =
        (use_i18n(), use_game(), use_router(), use_device(), use_storage());
    let open_game = move || router.go(Route::Game);
    // An update reloads the page, which would lose whatever is not saved.
    let may_update =
        move || device.offline_copy.worker.get() == Offline::UpdateWaiting && storage.failure().is_none();
    view! {
        <div class="row">
            <Show when=move || game.is_running.get()>
                <Button label=move || t_string!(i18n, common.resume_game) primary=true on_press=open_game />
            </Show>
            <Show when=move || game.kind.get().is_some() && !game.is_running.get()>
                <Button label=move || t_string!(i18n, common.last_game) on_press=open_game />
            </Show>
            <Show when=may_update>
                <Button label=move || t_string!(i18n, device.apply_update) on_press=offline::apply_update />
            </Show>
        </div>
        <OfflineState />
    }
}

#[component]
pub fn OfflineState() -> impl IntoView {
    let (i18n, device, narrator) = (use_i18n(), use_device(), use_narrator());
    let voice = narrator.voices.pack;
    Effect::new(move || device.offline_copy.check());
    let words = move || match (device.offline_copy.worker.get(), device.app_pack.get(), voice.get()) {
        (Offline::Unavailable, ..) => t_string!(i18n, device.offline_unavailable),
        (Offline::DownloadFailed, ..) | (_, Pack::Failed, _) => t_string!(i18n, device.offline_failed),
        (_, Pack::Kept, Pack::NotWanted) if narrator.is_muted() => {
            t_string!(i18n, device.offline_ready_muted)
        }
        (.., Pack::Failed) | (_, Pack::Kept, Pack::NotWanted) => t_string!(i18n, device.offline_lacks_voice),
        (Offline::Active, Pack::Kept, Pack::Kept) => t_string!(i18n, device.offline_ready),
        (Offline::UpdateWaiting, Pack::Kept, Pack::Kept) => t_string!(i18n, device.update_waiting),
        _ => t_string!(i18n, device.offline_downloading),
    };
    view! {
        <div class="hint" role="status">
            {words}
        </div>
        <Show when=move || voice.get() == Pack::NotWanted && !narrator.is_muted()>
            <FetchVoice />
        </Show>
    }
}
