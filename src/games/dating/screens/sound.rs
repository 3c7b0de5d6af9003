//! The switches for the bistro's music and its host, and his captions.

use crate::conductor::Channel;
use crate::store::Settings;
use crate::text::{phrase, use_i18n};
use crate::ui::components::{Pressable, Toggle, When};
use crate::ui::conducting::use_conductor;
use crate::ui::state::use_settings;
use leptos::prelude::*;

#[component]
pub fn QuietHostToggle() -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    view! {
        <Toggle
            label=phrase!(i18n, dating.quiet_host)
            hint=phrase!(i18n, dating.quiet_host_hint)
            value=move || settings.with(|settings| settings.dating.quiet_host)
            on_change=move |on| settings.change(|settings| settings.dating.quiet_host = on)
        />
    }
}

#[component]
pub fn SoundSwitches() -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    view! {
        <QuietHostToggle />
        <Toggle
            label=phrase!(i18n, device.bistro_music)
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
        <When holds=move || !settings.with(Settings::is_silent)>
            <Pressable
                class="button quiet bar-icon music"
                pressed=move || settings.with(|settings| settings.music)
                on_press=move || settings.change(|settings| settings.music = !settings.music)
            >
                <span aria-hidden="true">"♪"</span>
                <span class="unseen">{phrase!(i18n, device.bistro_music)}</span>
            </Pressable>
        </When>
    }
}

/// What the host is saying. It lies in the bar, so that nothing moves when he speaks.
#[component]
pub fn HostCaption() -> impl IntoView {
    let (i18n, conductor) = (use_i18n(), use_conductor());
    let words = move || Some(conductor.words(conductor.cue(Channel::Announcement)?, i18n));
    view! { <p class="host-caption">{move || words().map(|words| view! { <span>{words}</span> })}</p> }
}
