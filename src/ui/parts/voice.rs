//! The choice of the narrator's voice, and what stands in its way.

use crate::store::Settings;
use crate::text::{self, I18nLocaleTrait, Locale, phrase, td_string, use_i18n};
use crate::ui::components::{Button, Choice, Hint, Notice, When};
use crate::ui::conducting::use_conductor;
use crate::ui::state::{PackState, Saved, use_device, use_settings};
use leptos::prelude::*;

/// The screen's own language is not stored, so that the voice then follows it.
fn choose(settings: Saved<Settings>, voice: Locale, screen: Locale) {
    settings.change(|settings| settings.voice = (voice != screen).then(|| voice.as_str().into()));
}

#[component]
pub fn VoiceChoice() -> impl IntoView {
    let (i18n, settings, voices) = (use_i18n(), use_settings(), use_conductor().voices);
    view! {
        <Choice
            label=phrase!(i18n, device.voice)
            options=Locale::get_all()
            name=|voice| td_string!(voice, common.language_name).into()
            value=move || voices.chosen.get()
            on_change=move |voice| {
                choose(settings, voice, i18n.get_locale());
                voices.ask_for_chosen();
            }
        />
        <When holds=move || voices.chosen.get() != i18n.get_locale()>
            <Hint text=phrase!(i18n, device.captions_stay) />
        </When>
        <FallbackVoiceHint />
    }
}

/// Says that another voice will be heard until the chosen one has arrived.
#[component]
fn FallbackVoiceHint() -> impl IntoView {
    let (i18n, conductor) = (use_i18n(), use_conductor());
    let voices = conductor.voices;
    let words = move || {
        let (chosen, fallback, is_wanted) =
            (voices.chosen.get(), voices.fallback.get()?, voices.pack.get() != PackState::NotWanted);
        let words = match voices.pack.get() {
            PackState::Downloading => text::device::voice_downloading(i18n, chosen, fallback),
            PackState::NotWanted if !conductor.is_muted() => {
                text::device::voice_not_fetched(i18n, chosen, fallback)
            }
            _ => return None,
        };
        Some(view! {
            <Hint text=words />
            {(!is_wanted).then(FetchVoice)}
        })
    };
    view! { <div role="status">{words}</div> }
}

#[component]
pub fn FetchVoice() -> impl IntoView {
    let (i18n, voices) = (use_i18n(), use_conductor().voices);
    view! {
        <Button label=phrase!(i18n, device.fetch_voice) quiet=true on_press=move || voices.ask_for_chosen() />
    }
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
                    on_press=move || choose(settings, fallback, i18n.get_locale())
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
