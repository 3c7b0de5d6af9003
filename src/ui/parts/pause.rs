use crate::text::{t_string, use_i18n};
use crate::ui::components::Button;
use crate::ui::narrator::use_clock;
use leptos::prelude::*;

/// Stops and starts the clock.
#[component]
pub fn PauseButton() -> impl IntoView {
    let (i18n, clock) = (use_i18n(), use_clock());
    let label = move || {
        if clock.is_paused() { t_string!(i18n, common.resume) } else { t_string!(i18n, common.pause) }
    };
    view! {
        <Button
            label
            disabled=move || clock.seconds.get() == 0
            on_press=move || clock.set_paused(!clock.is_paused())
        />
    }
}
