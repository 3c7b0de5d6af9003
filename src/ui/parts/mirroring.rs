//! Where a host says that the screen is mirrored, which no page can detect.

use crate::store::Settings;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, Dialog, Toggle, When};
use crate::ui::state::use_settings;
use leptos::prelude::*;

#[component]
pub fn MirroringControls() -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    view! {
        <p>{phrase!(i18n, device.mirroring_warning)}</p>
        <Toggle
            label=phrase!(i18n, device.is_mirrored)
            hint=phrase!(i18n, device.is_mirrored_hint)
            value=move || settings.with(Settings::is_mirrored)
            on_change=move |on| settings.change(|settings| settings.set_mirrored(on))
        />
    }
}

/// For the bar of a set-up screen.
#[component]
pub fn MirroringButton() -> impl IntoView {
    let (i18n, settings, is_open) = (use_i18n(), use_settings(), RwSignal::new(false));
    let label = move || match settings.with(Settings::is_mirrored) {
        true => t_string!(i18n, device.mirrored),
        false => t_string!(i18n, device.on_a_television),
    };
    let close = move || is_open.set(false);
    view! {
        <Button label quiet=true on_press=move || is_open.set(true) />
        <When holds=move || is_open.get()>
            <Dialog title=phrase!(i18n, device.television) on_close=close>
                <MirroringControls />
                <div class="actions">
                    <Button label=phrase!(i18n, common.done) primary=true on_press=close />
                </div>
            </Dialog>
        </When>
    }
}
