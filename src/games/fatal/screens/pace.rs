//! How fast Fatal Rendez Vous goes.

use crate::games::fatal::narration::{NightCount, Pace};
use crate::games::fatal::{HouseRule, text};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Choice, Hint, Label, Stepper, Toggle};
use crate::ui::state::use_settings;
use leptos::prelude::*;

const MAX_DISCUSSION_MINUTES: usize = 10;

#[component]
pub fn PaceControls() -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    let count_name = move |count| match count {
        NightCount::Aloud => t_string!(i18n, device.count_aloud).into(),
        NightCount::OnFingers => t_string!(i18n, device.count_on_fingers).into(),
    };
    view! {
        <Toggle
            label=move || text::setup::house_rule(i18n, HouseRule::Questions).0
            hint=move || text::setup::house_rule(i18n, HouseRule::Questions).1
            value=move || settings.with(|settings| settings.fatal.asks_questions())
            on_change=move |on| {
                settings.change(|settings| settings.fatal.switches.set(HouseRule::Questions, on))
            }
        />
        <PaceChoice />
        <Choice
            label=phrase!(i18n, device.night_count)
            options=&[NightCount::Aloud, NightCount::OnFingers]
            name=count_name
            value=move || settings.with(|settings| settings.night_count)
            on_change=move |count| settings.change(|settings| settings.night_count = count)
        />
        <Hint text=phrase!(i18n, device.night_count_hint) />
        <div class="setting">
            <Label text=phrase!(i18n, device.discussion_minutes) />
            <Stepper
                label=phrase!(i18n, device.discussion_minutes)
                less=phrase!(i18n, device.shorter)
                more=phrase!(i18n, device.longer)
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
pub fn PaceChoice() -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    let name = move |pace| match pace {
        Pace::Slow => t_string!(i18n, device.slow).into(),
        Pace::Steady => t_string!(i18n, device.steady).into(),
        Pace::Brisk => t_string!(i18n, device.brisk).into(),
    };
    view! {
        <Choice
            label=phrase!(i18n, device.pace)
            options=&[Pace::Slow, Pace::Steady, Pace::Brisk]
            name
            value=move || settings.with(|settings| settings.pace())
            on_change=move |pace| settings.change(|settings| settings.pace = Some(pace))
        />
    }
}
