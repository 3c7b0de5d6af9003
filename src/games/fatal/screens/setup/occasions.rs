//! The one choice on the set-up screen, with what each occasion would give this group.

use super::choices::SetupChoices;
use crate::games::fatal::narration::Pace;
use crate::games::fatal::text;
use crate::party::Occasion;
use crate::store::Settings;
use crate::text::{t_string, use_i18n};
use crate::ui::components::{Panel, Pressable};
use leptos::prelude::*;

#[component]
pub fn OccasionPanel(choices: SetupChoices) -> impl IntoView {
    let (i18n, options) = (use_i18n(), choices.options);
    let game = move || match options.read().form(choices.head_count()) {
        Ok(form) => text::setup::why_form(i18n, form, choices.head_count()),
        Err(error) => text::party::head_count_error(i18n, error),
    };
    let cards = move || {
        let left_out = text::setup::left_out(i18n, &options.read(), choices.head_count());
        format!("{} {left_out}", text::setup::specials(i18n, &choices.deck.read()))
    };
    let title = move || t_string!(i18n, setup.the_occasion);
    view! {
        <Panel title class="occasion-panel">
            <div role="status">
                <p>{game}</p>
                <p class="hint">{cards}</p>
            </div>
            <div class="occasions" role="group" aria-label=title>
                {Occasion::ALL.map(|occasion| view! { <OccasionButton choices occasion /> })}
            </div>
        </Panel>
    }
}

#[component]
fn OccasionButton(choices: SetupChoices, occasion: Occasion) -> impl IntoView {
    let i18n = use_i18n();
    let is_chosen = move || choices.options.read().occasion == occasion;
    // The settings as they are, or as a tap would leave them.
    let settings_for = move |occasion| {
        let mut settings = choices.settings.with(Settings::clone);
        if settings.fatal.occasion != occasion {
            settings.choose_fatal_occasion(occasion);
        }
        settings
    };
    let additions = move || {
        let [options, party] = [occasion, Occasion::Party].map(|occasion| settings_for(occasion).fatal);
        text::setup::additions(i18n, &options, &party, &choices.people.read())
    };
    let forecast = move || {
        let settings = settings_for(occasion);
        let forecast = settings.fatal.forecast(
            choices.head_count(),
            settings.discussion_minutes,
            settings.pace() == Pace::Slow,
        )?;
        Some(t_string!(i18n, setup.forecast, minutes = forecast.minutes, percent = forecast.percent))
    };
    view! {
        <Pressable
            class="option occasion"
            pressed=is_chosen
            on_press=move || choices.settings.change(|settings| settings.choose_fatal_occasion(occasion))
        >
            <span class="occasion-name">{move || text::setup::occasion(i18n, occasion)}</span>
            " "
            <span class="occasion-line">{additions}</span>
            " "
            <span class="occasion-line label">{forecast}</span>
        </Pressable>
    }
}
