use crate::conductor::Event;
use crate::text::{t_string, use_i18n};
use crate::ui::components::Button;
use crate::ui::conducting::use_conductor;
use leptos::prelude::*;

/// Stops and starts the clock.
#[component]
pub fn PauseButton() -> impl IntoView {
    let (i18n, conductor) = (use_i18n(), use_conductor());
    let clock = conductor.clock;
    let label = move || {
        if clock.get().is_paused { t_string!(i18n, common.resume) } else { t_string!(i18n, common.pause) }
    };
    view! {
        <Button
            label
            disabled=move || clock.get().seconds == 0
            on_press=move || conductor.send(Event::PauseClock(!clock.get().is_paused))
        />
    }
}
