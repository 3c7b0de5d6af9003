//! What has gone wrong or been refused, said wherever the player is.

use crate::platform::{files, storage::StorageError};
use crate::text::{self, t, t_string, use_i18n};
use crate::ui::components::Button;
use crate::ui::narrator::{Part, TroubleMessage};
use crate::ui::state::{Route, Unreadable, use_device, use_game, use_notices, use_router, use_storage};
use leptos::prelude::*;

#[component]
pub fn Notices() -> impl IntoView {
    let (i18n, storage, device, notices) = (use_i18n(), use_storage(), use_device(), use_notices());
    let (router, game) = (use_router(), use_game());
    let not_saved = move || match storage.failure() {
        Some(StorageError::Full) => t_string!(i18n, device.storage_full),
        _ => t_string!(i18n, device.storage_blocked),
    };
    // In a game they would crowd the screen for the whole evening.
    let unreadable = move || match router.route() {
        Route::Game if game.is_running.get() => Vec::new(),
        _ => storage.unreadable(),
    };
    view! {
        <div class="notices" role="status">
            <Show when=move || storage.failure().is_some()>
                <div class="notice">
                    <p>{not_saved}</p>
                </div>
            </Show>
            <For each=unreadable key=|found| found.document.key() let:found>
                <UnreadableNotice found />
            </For>
            <Show when=move || device.may_sleep.get() && !device.sleep_hint_read.get()>
                <div class="notice">
                    <p>{t!(i18n, device.may_sleep)}</p>
                    <Button on_press=move || device.sleep_hint_read.set(true)>{t!(i18n, common.understood)}</Button>
                </div>
            </Show>
            <Show when=move || notices.current(i18n).is_some()>
                <div class="notice">
                    <p>{move || notices.current(i18n)}</p>
                    <Button on_press=move || notices.clear()>{t!(i18n, common.understood)}</Button>
                </div>
            </Show>
        </div>
        <TroubleMessage part=Part::Announcement />
    }
}

#[component]
fn UnreadableNotice(found: Unreadable) -> impl IntoView {
    let (i18n, Unreadable { document, error, text: kept, .. }) = (use_i18n(), found);
    let download = move || files::download(&format!("rendez-vous-{}.json", document.key()), &kept);
    view! {
        <div class="notice">
            <p>{move || text::device::unreadable(i18n, document, error)}</p>
            <Button on_press=download>{t!(i18n, device.download_it)}</Button>
        </div>
    }
}
