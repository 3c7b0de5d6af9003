//! The choice of the narrator's voice, and what stands in its way.

use crate::store::Settings;
use crate::text::{self, Language, language, phrase, use_i18n};
use crate::ui::components::{Button, Choice, Hint, Notice, When};
use crate::ui::conducting::use_conductor;
use crate::ui::state::{PackState, Saved, use_device, use_settings};
use leptos::prelude::*;

/// The voice of the screen's own language is not stored, so that it then follows the language.
fn choose(settings: Saved<Settings>, voice: Language, screen: Language) {
    settings.change(|settings| settings.voice = (voice != screen.voice()).then(|| voice.tag.clone()));
}

#[component]
pub fn VoiceChoice() -> impl IntoView {
    let (i18n, settings, voices) = (use_i18n(), use_settings(), use_conductor().voices);
    view! {
        <Choice
            label=phrase!(i18n, device.voice)
            options=language::with_a_voice()
            name=|voice| voice.name.clone()
            value=move || voices.chosen.get()
            on_change=move |voice| choose(settings, voice, i18n.language())
        />
        <When holds=move || voices.chosen.get() != i18n.language()>
            <Hint text=phrase!(i18n, device.captions_stay) />
        </When>
        <FallbackVoiceHint />
    }
}

/// Says that another voice will be heard until the chosen one has arrived.
#[component]
fn FallbackVoiceHint() -> impl IntoView {
    let (i18n, voices) = (use_i18n(), use_conductor().voices);
    let words = move || {
        let fallback = voices.fallback.get().filter(|_| voices.pack.get() == PackState::Downloading)?;
        Some(view! { <Hint text=text::device::voice_downloading(i18n, voices.chosen.get(), fallback) /> })
    };
    view! { <div role="status">{words}</div> }
}

/// Says that the chosen voice could not be downloaded, and offers the one that is there.
#[component]
pub fn MissingVoice() -> impl IntoView {
    let (i18n, settings, conductor) = (use_i18n(), use_settings(), use_conductor());
    let (voices, offline_copy) = (conductor.voices, use_device().offline_copy);
    move || {
        let is_missing = voices.pack.get() == PackState::Failed && !conductor.is_muted();
        let fallback = voices.fallback.get().filter(|_| is_missing)?;
        Some(view! {
            <Notice text=move || text::device::voice_missing(i18n, voices.chosen.get(), fallback)>
                <Button
                    label=move || text::device::use_voice(i18n, fallback)
                    on_press=move || choose(settings, fallback, i18n.language())
                />
                <Button label=phrase!(i18n, device.try_again) on_press=move || offline_copy.check() />
            </Notice>
        })
    }
}

/// Says so when the narrator will not be heard, and offers the way out.
#[component]
pub fn VoiceNotice() -> impl IntoView {
    let (i18n, settings, conductor) = (use_i18n(), use_settings(), use_conductor());
    let unmute = move || {
        settings.change(|settings| {
            settings.muted = false;
            settings.volume = settings.volume.max(50);
        })
    };
    view! {
        <When holds=move || conductor.is_muted()>
            <Notice text=phrase!(i18n, device.sound_is_off)>
                <Button label=phrase!(i18n, device.turn_sound_on) on_press=unmute />
            </Notice>
        </When>
        <When holds=move || !conductor.is_muted() && conductor.voices.fallback.get().is_some()>
            <FallbackVoiceHint />
        </When>
    }
}
