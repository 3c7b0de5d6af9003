use super::plan::Plan;
use crate::fatal::{Deck, Form, Preset, Role, SetupError, forecast};
use crate::text::{self, t, t_string, use_i18n};
use crate::ui::components::{Art, Hint, Label, Panel, Pressable, Stepper, Toggle};
use leptos::prelude::*;

#[component]
pub fn DeckSummary(plan: Plan) -> impl IntoView {
    let i18n = use_i18n();
    let preset = move |preset: Preset| {
        let cards = move || plan.options.read().preset(preset, plan.head_count());
        let choose = move || {
            let cards = cards();
            plan.change(|options| options.specials = cards);
        };
        let is_chosen = move || Deck::of(&cards()) == Deck::of(&plan.options.read().specials);
        view! {
            <Pressable class="option" pressed=is_chosen on_press=choose>
                {move || text::setup::preset(i18n, preset)}
            </Pressable>
        }
    };
    // The head count has its own message, beside the names.
    let fault = move || plan.deck.get().err().filter(|error| !matches!(error, SetupError::HeadCount(_)));
    // The offer rests on the rulebook's game, so that it stays in place once taken.
    let offers_evener = move || {
        let is_poor =
            |deck: Deck| forecast::blind_chance(plan.form.get(), deck.size(), 2) < forecast::POOR_CHANCE;
        plan.deck.get().is_ok_and(is_poor) || plan.options.read().is_evened(plan.form.get())
    };
    view! {
        <Panel title=move || t_string!(i18n, setup.the_deck)>
            <div class="options" role="group" aria-label=move || t_string!(i18n, setup.presets)>
                {Preset::ALL.map(preset)}
            </div>
            <div role="status">
                <ShowLet some=move || plan.deck.get().ok() let:deck>
                    <p class="label">{text::setup::deck(i18n, &deck)}</p>
                    <p class="hint">{text::setup::odds(i18n, plan.form.get(), &deck)}</p>
                </ShowLet>
                <ShowLet some=fault let:error>
                    <p class="fault">{text::setup::error(i18n, error)}</p>
                </ShowLet>
            </div>
            <Show when=offers_evener>
                <Evener plan />
            </Show>
        </Panel>
    }
}

/// The house rule that helps the guests in this form.
#[component]
pub fn Evener(plan: Plan) -> impl IntoView {
    let (i18n, at_table) = (use_i18n(), move || plan.form.get() == Form::Table);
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
            value=move || plan.options.read().is_evened(plan.form.get())
            on_change=move |on| {
                let form = plan.form.get();
                plan.change(|options| options.set_evened(form, on))
            }
        />
    }
}

#[component]
pub fn Specials(plan: Plan) -> impl IntoView {
    view! { <ul class="specials">{Role::SPECIAL.map(|role| view! { <Special plan role /> })}</ul> }
}

#[component]
fn Special(plan: Plan, role: Role) -> impl IntoView {
    let i18n = use_i18n();
    let name = move || text::roles::name(i18n, role);
    let reason = move || view! { <p class="hint reason">{t!(i18n, setup.needs_daytime)}</p> };
    view! {
        <li>
            <Art class="thumb" name=role.id() />
            <div class="words">
                <Label text=name />
                <Hint text=move || text::roles::summary(i18n, role) />
            </div>
            <Show when=move || role.plays_in(plan.form.get()) fallback=reason>
                <Stepper
                    label=name
                    less=move || t_string!(i18n, setup.one_fewer, role = name())
                    more=move || t_string!(i18n, setup.one_more, role = name())
                    max=role.limit()
                    value=move || Deck::of(&plan.options.read().specials).count(role)
                    on_change=move |copies| plan.change(|options| options.set_copies(role, copies))
                />
            </Show>
        </li>
    }
}
