//! The main choice on a set-up screen, with what each occasion would give this group.

use crate::party::Occasion;
use crate::text::{self, t_string, use_i18n};
use crate::ui::components::{Panel, Pressable};
use leptos::prelude::*;

#[component]
pub fn OccasionPanel(
    #[prop(into)] chosen: Signal<Occasion>,
    #[prop(into)] on_choose: Callback<Occasion>,
    /// What an occasion adds to the rulebook.
    #[prop(into)]
    additions: Callback<Occasion, String>,
    /// How its game would go, if these people can play one.
    #[prop(into)]
    forecast: Callback<Occasion, Option<String>>,
    /// What holds whichever is chosen.
    children: Children,
) -> impl IntoView {
    let i18n = use_i18n();
    let title = move || t_string!(i18n, setup.the_occasion);
    let button = move |occasion| {
        view! {
            <Pressable
                class="option occasion"
                pressed=move || chosen.get() == occasion
                on_press=move || on_choose.run(occasion)
            >
                <span class="occasion-name">{move || text::party::occasion(i18n, occasion)}</span>
                " "
                <span class="occasion-line">{move || additions.run(occasion)}</span>
                " "
                <span class="occasion-line label">{move || forecast.run(occasion)}</span>
            </Pressable>
        }
    };
    view! {
        <Panel title class="occasion-panel">
            <div role="status">{children()}</div>
            <div class="occasions" role="group" aria-label=title>
                {Occasion::ALL.map(button)}
            </div>
        </Panel>
    }
}
