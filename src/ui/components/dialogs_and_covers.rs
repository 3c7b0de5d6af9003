use crate::platform::page;
use leptos::prelude::*;

/// How dialogs and covers tell each other, and the rest of the app, that they are open.
#[derive(Clone, Copy)]
pub struct OpenDialogsAndCovers {
    pub(super) dialogs: RwSignal<usize>,
    pub(super) uncovered: RwSignal<bool>,
    /// Fires whenever secrets must be covered.
    pub(super) disturbance: Trigger,
}

impl OpenDialogsAndCovers {
    pub fn provide() {
        let disturbance = Trigger::new();
        page::on_disturbed(move || disturbance.notify());
        provide_context(Self { dialogs: RwSignal::new(0), uncovered: RwSignal::new(false), disturbance });
    }

    pub fn dialog_is_open(self) -> bool {
        self.dialogs.get() > 0
    }

    /// Whether a screen behind a `Cover` is showing.
    pub fn cover_is_open(self) -> bool {
        self.uncovered.get()
    }
}

pub fn use_dialogs_and_covers() -> OpenDialogsAndCovers {
    expect_context()
}
