//! Taking everything off this device, putting it back, and erasing it.

use crate::platform::files::{self, ChosenFile, FileError};
use crate::store::backup::{self, BackupError, MAX_BACKUP_BYTES};
use crate::text::{self, phrase, t_string, use_i18n};
use crate::ui::components::{Alert, Button, ConfirmDialog, Dialog, ErrorMessage, FileButton, Hint, When};
use crate::ui::state::{Route, use_archive, use_router, use_storage};
use leptos::{prelude::*, task::spawn_local};

#[component]
pub fn BackupPanel() -> impl IntoView {
    let (i18n, archive, storage, erasing) = (use_i18n(), use_archive(), use_storage(), RwSignal::new(false));
    let router = use_router();
    let kept = move |(name, kept): (String, String)| {
        let file = format!("rendez-vous-{name}.json");
        view! {
            <Button
                label=move || t_string!(i18n, device.download_kept, name = &name)
                on_press=move || files::save_json(&file, &kept)
            />
        }
    };
    view! {
        <div class="menu">
            <Hint text=phrase!(i18n, device.data_guide) />
            <BackupButton />
            <RestoreButton />
            {storage.kept().into_iter().map(kept).collect_view()}
            <Button label=phrase!(i18n, device.erase) on_press=move || erasing.set(true) />
        </div>
        <ConfirmDialog
            asking=erasing
            question=phrase!(i18n, device.erase)
            detail=phrase!(i18n, device.erase_detail)
            yes=phrase!(i18n, common.confirm)
            on_confirm=move || {
                archive.erase();
                router.go(Route::Home);
            }
        />
    }
}

#[component]
fn BackupButton() -> impl IntoView {
    let (i18n, archive, fault) = (use_i18n(), use_archive(), RwSignal::<ErrorMessage>::new(None));
    let back_up = move || {
        spawn_local(async move {
            let (backup, is_whole) = archive.backup().await;
            files::save_json("rendez-vous-backup.json", &backup);
            fault.try_set((!is_whole).then(|| (move || t_string!(i18n, device.backup_lacks_bulk)).into()));
        });
    };
    view! {
        <Button label=phrase!(i18n, device.back_up) on_press=back_up />
        <Alert fault />
    }
}

#[component]
fn RestoreButton() -> impl IntoView {
    let (i18n, archive, fault) = (use_i18n(), use_archive(), RwSignal::<ErrorMessage>::new(None));
    let (chosen, asking, is_restored) = (StoredValue::new(None), RwSignal::new(false), RwSignal::new(false));
    let refuse = move |error| fault.set(Some((move || text::device::backup_error(i18n, error)).into()));
    let read = move |file: Result<ChosenFile, FileError>| match file.map(|file| backup::read(&file.bytes)) {
        Ok(Ok(backup)) => {
            fault.set(None);
            chosen.set_value(Some(backup));
            asking.set(true);
        }
        Ok(Err(error)) => refuse(error),
        Err(FileError::TooBig) => refuse(BackupError::TooBig),
        Err(FileError::Unreadable) => {
            fault.set(Some((move || t_string!(i18n, device.file_unreadable)).into()))
        }
    };
    let restore = move || {
        chosen.write_value().take().into_iter().for_each(|backup| archive.restore(backup));
        is_restored.set(true);
    };
    let close = move || is_restored.set(false);
    view! {
        <FileButton label=phrase!(i18n, device.restore_from_file) max_bytes=MAX_BACKUP_BYTES on_file=read />
        <Alert fault />
        <ConfirmDialog
            asking
            question=phrase!(i18n, device.restore_question)
            detail=phrase!(i18n, device.restore_detail)
            yes=phrase!(i18n, device.restore)
            on_confirm=restore
        />
        <When holds=move || is_restored.get()>
            <Dialog title=phrase!(i18n, device.restored) on_close=close>
                <div class="actions">
                    <Button label=phrase!(i18n, common.done) primary=true on_press=close />
                </div>
            </Dialog>
        </When>
    }
}
