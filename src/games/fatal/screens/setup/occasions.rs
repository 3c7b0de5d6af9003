//! What each occasion would give this group.

use super::choices::SetupChoices;
use crate::games::fatal::narration::Pace;
use crate::games::fatal::text;
use crate::party::Occasion;
use crate::store::Settings;
use crate::text::{t_string, use_i18n};
use crate::ui::parts::OccasionPanel;
use leptos::prelude::*;

#[component]
pub fn Occasions(choices: SetupChoices) -> impl IntoView {
    let (i18n, options) = (use_i18n(), choices.options);
    let game = move || match options.read().form(choices.head_count()) {
        Ok(form) => text::setup::why_form(i18n, form, choices.head_count()),
        Err(error) => text::party::head_count_error(i18n, error),
    };
    let cards = move || {
        let left_out = text::setup::left_out(i18n, &options.read(), choices.head_count());
        format!("{} {left_out}", text::setup::specials(i18n, &choices.deck.read()))
    };
    // The settings as they are, or as a tap would leave them.
    let settings_for = move |occasion| {
        let mut settings = choices.settings.with(Settings::clone);
        if settings.fatal.occasion != occasion {
            settings.choose_fatal_occasion(occasion);
        }
        settings
    };
    let additions = move |occasion| {
        let [options, party] = [occasion, Occasion::Party].map(|occasion| settings_for(occasion).fatal);
        text::setup::additions(i18n, &options, &party, &choices.people.read())
    };
    let forecast = move |occasion| {
        let settings = settings_for(occasion);
        let forecast = settings.fatal.forecast(
            choices.head_count(),
            settings.discussion_minutes,
            settings.pace() == Pace::Slow,
        )?;
        Some(t_string!(i18n, setup.forecast, minutes = forecast.minutes, percent = forecast.percent))
    };
    view! {
        <OccasionPanel
            chosen=move || options.read().occasion
            on_choose=move |occasion| {
                choices.settings.change(|settings| settings.choose_fatal_occasion(occasion))
            }
            additions
            forecast
        >
            <p>{game}</p>
            <p class="hint">{cards}</p>
        </OccasionPanel>
    }
}
