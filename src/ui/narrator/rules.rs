//! The rules, told to the room while the cards go round.

use super::performance::Trouble;
use super::speaker::{Part, Progress, use_narrator};
use crate::store::Settings;
use crate::text::{self, t_string, use_i18n};
use crate::ui::components::Button;
use crate::ui::state::{use_game, use_settings};
use leptos::prelude::*;

/// Their captions, and a button to stop or start them. It keeps one height throughout the deal, so
/// that a card does not move under a finger.
#[component]
pub fn SpokenRules(#[prop(into)] is_dealing: Signal<bool>) -> impl IntoView {
    let (i18n, game, narrator, settings) = (use_i18n(), use_game(), use_narrator(), use_settings());
    let is_speaking = move || narrator.step(Part::Rules).is_some();
    let caption = move || match narrator.step(Part::Rules) {
        Some(step) => text::narration::line(i18n.get_locale(), step.line),
        None if narrator.progress(Part::Rules) == Progress::Stopped(Trouble::NoRecordings) => {
            t_string!(i18n, device.recordings_missing)
        }
        None => "",
    };
    let label = move || {
        if is_speaking() {
            t_string!(i18n, device.stop_the_rules)
        } else {
            t_string!(i18n, device.hear_the_rules)
        }
    };
    let press = move || match game.view_untracked() {
        Some(view) if !is_speaking() => narrator.play(Part::Rules, view.rules()),
        _ => narrator.stop(Part::Rules),
    };
    view! {
        <Show when=move || is_speaking() || (is_dealing.get() && settings.with(Settings::tells_the_rules))>
            <div class="told">
                <p>{caption}</p>
                <Button label quiet=true on_press=press />
            </div>
        </Show>
    }
}
