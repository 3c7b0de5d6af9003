//! The controls for sound, shared by the settings page, set-up and the games.

use super::pace::PaceControls;
use super::voice::{MissingVoice, VoiceChoice};
use crate::cue::{Bed, Line, Step};
use crate::store::Settings;
use crate::text::{t_string, use_i18n};
use crate::ui::components::{Button, Dialog, Label, Pressable, Stepper, Toggle};
use crate::ui::narrator::{Caption, Narrator, Part, TroubleMessage, use_narrator};
use crate::ui::state::{Kind, use_settings};
use leptos::prelude::*;

pub fn check_sound(narrator: Narrator) {
    let script = vec![Step::say(Line::Top, 900), Step::say(Line::SoundCheck, 600).over(Bed::Ambience)];
    narrator.play(Part::Aside, script);
}

#[component]
pub fn SoundDialog(kind: Kind, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let i18n = use_i18n();
    let title = move || match kind {
        Kind::Fatal => t_string!(i18n, device.sound_and_pace),
        Kind::Dating => t_string!(i18n, device.sound),
    };
    view! {
        <Dialog title on_close>
            // The dialog hides the page's own notices.
            <div role="status">
                <MissingVoice />
            </div>
            <SoundControls only=kind />
        </Dialog>
    }
}

#[component]
pub fn SoundControls(
    /// Leaves out what is for the other game.
    #[prop(optional)]
    only: Option<Kind>,
) -> impl IntoView {
    let (i18n, settings, narrator) = (use_i18n(), use_settings(), use_narrator());
    on_cleanup(move || narrator.stop(Part::Aside));
    let music = move || {
        view! {
            <Toggle
                label=move || t_string!(i18n, device.bistro_music)
                value=move || settings.with(|settings| settings.bistro_music)
                on_change=move |on| settings.change(|settings| settings.bistro_music = on)
            />
        }
    };
    let set_spoken_rules = move |on: bool| {
        settings.change(|settings| settings.spoken_rules = on);
        narrator.stop(Part::Rules);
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
        <Toggle
            label=move || t_string!(i18n, device.mute)
            hint=move || t_string!(i18n, device.mute_hint)
            value=move || settings.with(|settings| settings.muted)
            on_change=move |on| settings.change(|settings| settings.muted = on)
        />
        <VoiceChoice />
        <Button label=move || t_string!(i18n, device.check_sound) on_press=move || check_sound(narrator) />
        <div class="small">
            <Caption part=Part::Aside />
            <TroubleMessage part=Part::Aside />
        </div>
        <Toggle
            label=move || t_string!(i18n, device.spoken_rules)
            hint=move || t_string!(i18n, device.spoken_rules_hint)
            value=move || settings.with(|settings| settings.spoken_rules)
            on_change=set_spoken_rules
        />
        <Toggle
            label=move || t_string!(i18n, device.effects)
            hint=move || t_string!(i18n, device.effects_hint)
            value=move || settings.with(|settings| settings.effects)
            on_change=move |on| settings.change(|settings| settings.effects = on)
        />
        {(only != Some(Kind::Fatal)).then(music)}
        {(only != Some(Kind::Dating)).then(PaceControls)}
    }
}

/// Shows that the bistro's music is playing, and turns it off and on.
#[component]
pub fn MusicButton() -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    view! {
        <Show when=move || !settings.with(Settings::is_silent)>
            <Pressable
                class="button quiet music"
                pressed=move || settings.with(|settings| settings.bistro_music)
                on_press=move || settings.change(|settings| settings.bistro_music = !settings.bistro_music)
            >
                <span aria-hidden="true">"♪"</span>
                <span class="unseen">{move || t_string!(i18n, device.bistro_music)}</span>
            </Pressable>
        </Show>
    }
}
