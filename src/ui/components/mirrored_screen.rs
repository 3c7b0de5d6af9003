//! On a screen that the host has said is mirrored, no cover opens until someone has paused the mirroring.

use super::dialog::ConfirmDialog;
use super::effect::effect;
use crate::platform::page;
use crate::text::{phrase, use_i18n};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct MirroredScreen {
    is_mirrored: Signal<bool>,
    is_paused: RwSignal<bool>,
    is_asking: RwSignal<bool>,
    /// How many covers are on the screen, open or not.
    covers: RwSignal<usize>,
}

impl MirroredScreen {
    /// A pause counts until the last cover has left the screen, which calls `on_secrets_over`.
    pub fn provide(is_mirrored: Signal<bool>, on_secrets_over: impl Fn() + 'static) {
        let (is_paused, is_asking, covers) = Default::default();
        let screen = Self { is_mirrored, is_paused, is_asking, covers };
        // Mirroring is switched on again from outside the page, which takes its focus.
        page::on_disturbed(move || is_paused.set(false));
        effect(move || {
            if covers.get() == 0 && is_paused.get_untracked() {
                is_paused.set(false);
                on_secrets_over();
            }
        });
        provide_context(screen);
    }

    /// Call as a cover is mounted.
    pub(super) fn count_a_cover(self) {
        self.covers.update(|covers| *covers += 1);
        on_cleanup(move || self.covers.update(|covers| *covers -= 1));
    }

    pub(super) fn shows_the_room(self) -> bool {
        self.is_mirrored.get_untracked() && !self.is_paused.get_untracked()
    }

    pub(super) fn ask_for_a_pause(self) {
        self.is_asking.set(true);
    }
}

#[component]
pub fn PauseMirroringDialog() -> impl IntoView {
    let (i18n, screen) = (use_i18n(), expect_context::<MirroredScreen>());
    view! {
        <ConfirmDialog
            asking=screen.is_asking
            question=phrase!(i18n, device.pause_mirroring)
            detail=phrase!(i18n, device.pause_mirroring_detail)
            yes=phrase!(i18n, device.mirroring_is_paused)
            on_confirm=move || screen.is_paused.set(true)
        />
    }
}
