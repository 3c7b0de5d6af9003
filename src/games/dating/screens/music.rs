//! The two switches for the bistro's music.

use crate::store::Settings;
use crate::text::{t_string, use_i18n};
use crate::ui::components::{Pressable, Toggle};
use crate::ui::state::use_settings;
use leptos::prelude::*;

#[component]
pub fn MusicToggle() -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    view! {
        <Toggle
            label=move || t_string!(i18n, device.bistro_music)
            value=move || settings.with(|settings| settings.music)
            on_change=move |on| settings.change(|settings| settings.music = on)
        />
    }
}

/// For the bar. It also shows that the music is playing.
#[component]
pub fn MusicButton() -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    view! {
        <Show when=move || !settings.with(Settings::is_silent)>
            <Pressable
                class="button quiet bar-icon music"
                pressed=move || settings.with(|settings| settings.music)
                on_press=move || settings.change(|settings| settings.music = !settings.music)
            >
                <span aria-hidden="true">"♪"</span>
                <span class="unseen">{move || t_string!(i18n, device.bistro_music)}</span>
            </Pressable>
        </Show>
    }
}
