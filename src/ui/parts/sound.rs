//! The controls for sound, shared by the settings page, set-up and the games.

use super::voice::{MissingVoice, VoiceChoice};
use crate::conductor::{Channel, Event};
use crate::cue::{Background, Cue, Line};
use crate::text::{phrase, use_i18n};
use crate::ui::components::{Button, Dialog, Label, Stepper, Toggle};
use crate::ui::conducting::{Caption, ConductorHandle, SoundFailureMessage, use_conductor};
use crate::ui::game_ui::{GameUi, use_games};
use crate::ui::state::use_settings;
use leptos::prelude::*;

pub fn check_sound(conductor: ConductorHandle) {
    let script = vec![Cue::say(Line::Top, 900), Cue::say(Line::SoundCheck, 600).over(Background::Ambience)];
    conductor.play(Channel::Rehearsal, script);
}

#[component]
pub fn SoundDialog(
    game: &'static GameUi,
    #[prop(into)] title: Signal<String>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    view! {
        <Dialog title on_close>
            // Repeat this notice here, since the dialog hides the page's own.
            <div role="status">
                <MissingVoice />
            </div>
            <SoundControls only=game />
        </Dialog>
    }
}

#[component]
pub fn SoundControls(
    /// Leaves out what is for other games.
    #[prop(optional)]
    only: Option<&'static GameUi>,
) -> impl IntoView {
    let (i18n, settings, conductor) = (use_i18n(), use_settings(), use_conductor());
    on_cleanup(move || conductor.send(Event::Stop(Channel::Rehearsal)));
    let games = use_games().all().filter(move |&game| only.is_none_or(|only| only == game));
    let set_spoken_rules = move |on: bool| {
        settings.change(|settings| settings.spoken_rules = on);
        conductor.send(Event::Stop(Channel::Rules));
    };
    view! {
        <div class="setting">
            <Label text=phrase!(i18n, device.volume) />
            <Stepper
                label=phrase!(i18n, device.volume)
                less=phrase!(i18n, device.quieter)
                more=phrase!(i18n, device.louder)
                max=10
                value=move || settings.with(|settings| usize::from(settings.volume / 10))
                on_change=move |tenths: usize| settings.change(|settings| settings.volume = tenths as u8 * 10)
            />
        </div>
        <Toggle
            label=phrase!(i18n, device.mute)
            hint=phrase!(i18n, device.mute_hint)
            value=move || settings.with(|settings| settings.muted)
            on_change=move |on| settings.change(|settings| settings.muted = on)
        />
        <VoiceChoice />
        <Button label=phrase!(i18n, device.check_sound) on_press=move || check_sound(conductor) />
        <div class="small">
            <Caption channel=Channel::Rehearsal />
            <SoundFailureMessage channel=Channel::Rehearsal />
        </div>
        <Toggle
            label=phrase!(i18n, device.spoken_rules)
            hint=phrase!(i18n, device.spoken_rules_hint)
            value=move || settings.with(|settings| settings.spoken_rules)
            on_change=set_spoken_rules
        />
        <Toggle
            label=phrase!(i18n, device.effects)
            hint=phrase!(i18n, device.effects_hint)
            value=move || settings.with(|settings| settings.effects)
            on_change=move |on| settings.change(|settings| settings.effects = on)
        />
        {games.map(|game| (game.sound_settings)()).collect_view()}
    }
}
