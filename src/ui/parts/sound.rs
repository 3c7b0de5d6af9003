//! The controls for sound and pace, shared by the settings page, set-up and the game.

use crate::cue::{Bed, Line, Step};
use crate::fatal::narration::{NightCount, Pace};
use crate::text::{t_string, use_i18n};
use crate::ui::components::{Button, Choice, Dialog, Hint, Label, Notice, Stepper, Toggle};
use crate::ui::narrator::{Caption, Narrator, Part, RECORDED_LANGUAGE, TroubleMessage, Voice, use_narrator};
use crate::ui::state::use_settings;
use leptos::prelude::*;

const MAX_DISCUSSION_MINUTES: usize = 10;

pub fn check_sound(narrator: Narrator) {
    let script = vec![Step::say(Line::Top, 900), Step::say(Line::SoundCheck, 600).over(Bed::Ambience)];
    narrator.play(Part::Aside, script);
}

/// Says so when the narrator will not be heard, and offers the way out.
#[component]
pub fn VoiceNotice() -> impl IntoView {
    let (i18n, settings, voice) = (use_i18n(), use_settings(), use_narrator().voice);
    let unmute = move || {
        settings.change(|settings| {
            settings.muted = false;
            settings.volume = settings.volume.max(50);
        })
    };
    view! {
        <Show when=move || voice.get() == Voice::Muted>
            <Notice text=move || t_string!(i18n, device.sound_is_off)>
                <Button label=move || t_string!(i18n, device.turn_sound_on) on_press=unmute />
            </Notice>
        </Show>
        <Show when=move || voice.get() == Voice::Missing>
            <Notice text=move || t_string!(i18n, device.no_device_voice)>
                <Button
                    label=move || t_string!(i18n, device.use_english_voice)
                    on_press=move || settings.change(|settings| settings.english_voice = true)
                />
                <Button
                    label=move || t_string!(i18n, device.captions_only)
                    on_press=move || settings.change(|settings| settings.muted = true)
                />
            </Notice>
        </Show>
    }
}

#[component]
pub fn SoundDialog(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, narrator) = (use_i18n(), use_narrator());
    on_cleanup(move || narrator.stop(Part::Aside));
    view! {
        <Dialog title=move || t_string!(i18n, device.sound_and_pace) on_close>
            <SoundControls />
        </Dialog>
    }
}

#[component]
pub fn SoundControls() -> impl IntoView {
    let (i18n, settings, narrator) = (use_i18n(), use_settings(), use_narrator());
    let count_name = move |count| match count {
        NightCount::Aloud => t_string!(i18n, device.count_aloud).into(),
        NightCount::OnFingers => t_string!(i18n, device.count_on_fingers).into(),
    };
    view! {
        <div class="setting">
            <Label text=move || t_string!(i18n, device.volume) />
            <Stepper
                label=move || t_string!(i18n, device.volume)
                less=move || t_string!(i18n, device.quieter)
                more=move || t_string!(i18n, device.louder)
                max=10
                value=move || settings.with(|settings| usize::from(settings.volume / 10))
                on_change=move |tenths: usize| settings.change(|settings| settings.volume = tenths as u8 * 10)
            />
        </div>
        <MuteToggle />
        <Show when=move || i18n.get_locale() != RECORDED_LANGUAGE>
            <Toggle
                label=move || t_string!(i18n, device.use_english_voice)
                hint=move || t_string!(i18n, device.english_voice_hint)
                value=move || settings.with(|settings| settings.english_voice)
                on_change=move |on| settings.change(|settings| settings.english_voice = on)
            />
        </Show>
        <Show when=move || narrator.voice.get() == Voice::Missing>
            <Hint text=move || t_string!(i18n, device.no_device_voice) />
        </Show>
        <Button label=move || t_string!(i18n, device.check_sound) on_press=move || check_sound(narrator) />
        <div class="small">
            <Caption part=Part::Aside />
            <TroubleMessage part=Part::Aside />
        </div>
        <PaceChoice />
        <Choice
            label=move || t_string!(i18n, device.night_count)
            options=&[NightCount::Aloud, NightCount::OnFingers]
            name=count_name
            value=move || settings.with(|settings| settings.night_count)
            on_change=move |count| settings.change(|settings| settings.night_count = count)
        />
        <Hint text=move || t_string!(i18n, device.night_count_hint) />
        <div class="setting">
            <Label text=move || t_string!(i18n, device.discussion_minutes) />
            <Stepper
                label=move || t_string!(i18n, device.discussion_minutes)
                less=move || t_string!(i18n, device.shorter)
                more=move || t_string!(i18n, device.longer)
                min=1
                max=MAX_DISCUSSION_MINUTES
                value=move || settings.with(|settings| usize::from(settings.discussion_minutes))
                on_change=move |minutes: usize| {
                    settings.change(|settings| settings.discussion_minutes = minutes as u8)
                }
            />
        </div>
    }
}

#[component]
pub fn MuteToggle() -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    view! {
        <Toggle
            label=move || t_string!(i18n, device.mute)
            hint=move || t_string!(i18n, device.mute_hint)
            value=move || settings.with(|settings| settings.muted)
            on_change=move |on| settings.change(|settings| settings.muted = on)
        />
    }
}

#[component]
pub fn PaceChoice() -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    let name = move |pace| match pace {
        Pace::Slow => t_string!(i18n, device.slow).into(),
        Pace::Steady => t_string!(i18n, device.steady).into(),
        Pace::Brisk => t_string!(i18n, device.brisk).into(),
    };
    view! {
        <Choice
            label=move || t_string!(i18n, device.pace)
            options=&[Pace::Slow, Pace::Steady, Pace::Brisk]
            name
            value=move || settings.with(|settings| settings.pace)
            on_change=move |pace| settings.change(|settings| settings.pace = pace)
        />
    }
}
