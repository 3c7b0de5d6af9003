//! The rules, told to the room while the cards go round.

use super::handle::use_conductor;
use crate::conductor::{Channel, Event, Progress, SoundFailure};
use crate::store::Settings;
use crate::text::{t_string, use_i18n};
use crate::ui::components::{Button, When};
use crate::ui::state::use_settings;
use leptos::prelude::*;

/// Their captions, and a button to stop or start them. It keeps one height throughout the deal, so
/// that a card does not move under a finger.
#[component]
pub fn SpokenRules(
    #[prop(into)] is_dealing: Signal<bool>,
    /// What takes their place in the bar afterwards.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    let (i18n, conductor, settings) = (use_i18n(), use_conductor(), use_settings());
    let is_speaking = move || conductor.cue(Channel::Rules).is_some();
    let caption = move || match conductor.cue(Channel::Rules).or(conductor.cue(Channel::Announcement)) {
        Some(cue) => conductor.words(cue, i18n),
        None if conductor.progress(Channel::Rules) == Progress::Failed(SoundFailure::NoRecordings) => {
            t_string!(i18n, device.recordings_missing).into()
        }
        None => String::new(),
    };
    let label = move || {
        if is_speaking() {
            t_string!(i18n, device.stop_the_rules)
        } else {
            t_string!(i18n, device.hear_the_rules)
        }
    };
    let press =
        move || conductor.send(if is_speaking() { Event::Stop(Channel::Rules) } else { Event::PlayRules });
    view! {
        <When
            holds=move || is_speaking() || (is_dealing.get() && settings.with(Settings::tells_the_rules))
            fallback=move || children.as_ref().map(|later| later())
        >
            <div class="told">
                <p>{caption}</p>
                <Button label quiet=true class="told-button" on_press=press />
            </div>
        </When>
    }
}
