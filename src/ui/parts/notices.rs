//! What has gone wrong or been refused, said wherever the player is.

use super::voice::MissingVoice;
use crate::conductor::Channel;
use crate::platform::files;
use crate::store::{StorageError, Unreadable};
use crate::text::{self, phrase, t_string, use_i18n};
use crate::ui::components::{Button, Each, Notice, When};
use crate::ui::conducting::SoundFailureMessage;
use crate::ui::state::{Route, use_current_game, use_device, use_notices, use_router, use_storage};
use leptos::prelude::*;

#[component]
pub fn NoticeList() -> impl IntoView {
    let (i18n, storage, device, notices) = (use_i18n(), use_storage(), use_device(), use_notices());
    let (router, game) = (use_router(), use_current_game());
    let not_saved = move || match storage.failure() {
        Some(StorageError::Full) => t_string!(i18n, device.storage_full),
        Some(StorageError::Broken) => t_string!(i18n, device.storage_broken),
        _ => t_string!(i18n, device.storage_blocked),
    };
    // Hide notices about stored data during a game, where they would crowd the screen all evening.
    let is_playing = move || router.route() == Route::Game && game.is_running.get();
    let unreadable = move || if is_playing() { Vec::new() } else { storage.unreadable() };
    let download_other_copy =
        move || files::save_json("rendez-vous-other-copy.json", &storage.other_copy().unwrap_or_default());
    view! {
        <div class="notices" role="status">
            <When holds=move || storage.failure().is_some()>
                <Notice text=not_saved />
            </When>
            <When holds=move || !is_playing() && storage.is_nearly_full() && storage.failure().is_none()>
                <Notice text=phrase!(i18n, device.storage_nearly_full) />
            </When>
            <When holds=move || storage.went_back()>
                <Notice text=phrase!(i18n, device.went_back)>
                    <Button
                        label=phrase!(i18n, common.understood)
                        on_press=move || storage.accept_going_back()
                    />
                </Notice>
            </When>
            <Each of=unreadable key=|found| found.document.key() let:found>
                <UnreadableNotice found />
            </Each>
            <When holds=move || !is_playing() && storage.has_other_copy()>
                <Notice text=phrase!(i18n, device.other_copy)>
                    <Button label=phrase!(i18n, device.download_it) on_press=download_other_copy />
                </Notice>
            </When>
            <MissingVoice />
            <When holds=move || device.may_sleep.get() && !device.sleep_hint_read.get()>
                <Notice text=phrase!(i18n, device.may_sleep)>
                    <Button
                        label=phrase!(i18n, common.understood)
                        on_press=move || device.sleep_hint_read.set(true)
                    />
                </Notice>
            </When>
            <When holds=move || notices.current(i18n).is_some()>
                <Notice text=move || notices.current(i18n).unwrap_or_default()>
                    <Button label=phrase!(i18n, common.understood) on_press=move || notices.clear() />
                </Notice>
            </When>
        </div>
        <SoundFailureMessage channel=Channel::Announcement />
    }
}

#[component]
fn UnreadableNotice(found: Unreadable) -> impl IntoView {
    let (i18n, Unreadable { document, error, text: kept, .. }) = (use_i18n(), found);
    let download = move || files::save_json(&format!("rendez-vous-{}.json", document.key()), &kept);
    view! {
        <Notice text=move || text::device::unreadable(i18n, document, error)>
            <Button label=phrase!(i18n, device.download_it) on_press=download />
        </Notice>
    }
}
