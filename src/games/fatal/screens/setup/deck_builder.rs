use super::choices::SetupChoices;
use crate::games::fatal::rules::forecast;
use crate::games::fatal::{Deck, Form, Preset, Role, SetupError, text};
use crate::text::{t, t_string, use_i18n};
use crate::ui::components::{Art, Hint, Label, Panel, Pressable, Stepper, Toggle};
use leptos::prelude::*;

#[component]
pub fn DeckSummary(choices: SetupChoices) -> impl IntoView {
    let i18n = use_i18n();
    let preset = move |preset: Preset| {
        let cards = move || choices.options.read().preset(preset, choices.head_count());
        let choose = move || {
            let cards = cards();
            choices.change(|options| options.specials = cards);
        };
        let is_chosen = move || Deck::of(&cards()) == Deck::of(&choices.options.read().specials);
        view! {
            <Pressable class="option" pressed=is_chosen on_press=choose>
                {move || text::setup::preset(i18n, preset)}
            </Pressable>
        }
    };
    // Leave out a wrong head count, which has its own message beside the names.
    let fault = move || choices.deck.get().err().filter(|error| !matches!(error, SetupError::HeadCount(_)));
    // The offer rests on the rulebook's game, so that it stays in place once taken.
    let offers_balance = move || {
        let is_poor =
            |deck: Deck| forecast::blind_chance(choices.form.get(), deck.size(), 2) < forecast::POOR_CHANCE;
        choices.deck.get().is_ok_and(is_poor) || choices.options.read().is_balanced(choices.form.get())
    };
    view! {
        <Panel title=move || t_string!(i18n, setup.the_deck)>
            <div class="options" role="group" aria-label=move || t_string!(i18n, setup.presets)>
                {Preset::ALL.map(preset)}
            </div>
            <div role="status">
                <ShowLet some=move || choices.deck.get().ok() let:deck>
                    <p class="label">{text::setup::deck(i18n, &deck)}</p>
                    <p class="hint">{text::setup::odds(i18n, choices.form.get(), &deck)}</p>
                </ShowLet>
                <ShowLet some=fault let:error>
                    <p class="fault">{text::setup::error(i18n, error)}</p>
                </ShowLet>
            </div>
            <Show when=offers_balance>
                <BalanceToggle choices />
            </Show>
        </Panel>
    }
}

/// The house rule that helps the guests in this form.
#[component]
pub fn BalanceToggle(choices: SetupChoices) -> impl IntoView {
    let (i18n, at_table) = (use_i18n(), move || choices.form.get() == Form::Table);
    view! {
        <Toggle
            label=move || {
                if at_table() {
                    t_string!(i18n, setup.one_assassin)
                } else {
                    t_string!(i18n, setup.the_witness)
                }
            }
            hint=move || {
                if at_table() {
                    t_string!(i18n, setup.one_assassin_hint)
                } else {
                    t_string!(i18n, setup.witness_hint)
                }
            }
            value=move || choices.options.read().is_balanced(choices.form.get())
            on_change=move |on| {
                let form = choices.form.get();
                choices.change(|options| options.set_balanced(form, on))
            }
        />
    }
}

#[component]
pub fn SpecialCardList(choices: SetupChoices) -> impl IntoView {
    view! { <ul>{Role::SPECIAL.map(|role| view! { <SpecialCardRow choices role /> })}</ul> }
}

#[component]
fn SpecialCardRow(choices: SetupChoices, role: Role) -> impl IntoView {
    let i18n = use_i18n();
    let name = move || text::roles::name(i18n, role);
    let reason = move || view! { <p class="hint reason">{t!(i18n, setup.needs_daytime)}</p> };
    view! {
        <li class="special">
            <Art class="thumb" name=role.id() />
            <div class="words special-words">
                <Label text=name />
                <Hint text=move || text::roles::summary(i18n, role) />
            </div>
            <Show when=move || role.plays_in(choices.form.get()) fallback=reason>
                <Stepper
                    label=name
                    less=move || t_string!(i18n, setup.one_fewer, role = name())
                    more=move || t_string!(i18n, setup.one_more, role = name())
                    max=role.limit()
                    value=move || Deck::of(&choices.options.read().specials).count(role)
                    on_change=move |copies| choices.change(|options| options.set_copies(role, copies))
                />
            </Show>
        </li>
    }
}
