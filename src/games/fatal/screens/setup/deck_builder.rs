use super::choices::SetupChoices;
use super::own_card::OwnCardEditor;
use crate::games::fatal::{Deck, Preset, Role, text};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Art, Button, Hint, Label, Pressable, Stepper, When};
use leptos::prelude::*;

#[component]
pub fn DeckBuilder(choices: SetupChoices) -> impl IntoView {
    let i18n = use_i18n();
    let preset = move |preset: Preset| {
        let choose = move || {
            let people = choices.head_count();
            choices.change(|options| options.set_preset(preset, people));
        };
        let is_chosen = move || {
            let mut chosen = choices.options.get();
            chosen.set_preset(preset, choices.head_count());
            Deck::of(&chosen.specials) == Deck::of(&choices.options.read().specials)
        };
        view! {
            <Pressable class="option" pressed=is_chosen on_press=choose>
                {move || text::setup::preset(i18n, preset)}
            </Pressable>
        }
    };
    view! {
        <div class="options" role="group" aria-label=phrase!(i18n, setup.presets)>
            {Preset::ALL.map(preset)}
        </div>
        <ul>
            {Role::SPECIAL.map(|role| view! { <SpecialCardRow choices role /> })}
            <SpecialCardRow choices role=Role::Own />
        </ul>
        <div role="status">
            <p class="label">{move || text::setup::deck(i18n, &choices.deck.read())}</p>
            <p class="fault">
                {move || text::setup::left_out(i18n, &choices.options.read(), choices.head_count())}
            </p>
        </div>
    }
}

#[component]
fn SpecialCardRow(choices: SetupChoices, role: Role) -> impl IntoView {
    let (i18n, is_editing) = (use_i18n(), RwSignal::new(false));
    let alone = move || Deck::of(&[role]).with_own_card(choices.options.read().own_card.as_ref());
    let name = move || text::roles::name(i18n, &alone(), role);
    let is_unwritten = move || role == Role::Own && choices.options.read().own_card.is_none();
    let edit = move || {
        let label = move || {
            if is_unwritten() { t_string!(i18n, setup.write_own_card) } else { t_string!(i18n, common.edit) }
        };
        view! { <Button label on_press=move || is_editing.set(true) /> }
    };
    let reason = move || {
        (!is_unwritten()).then(|| view! { <p class="hint reason">{phrase!(i18n, setup.needs_daytime)}</p> })
    };
    view! {
        <li class="special">
            <Art class="thumb" name=role.id() />
            <div class="words special-words">
                <Label text=move || text::roles::both_names(i18n, &alone(), role) />
                <Hint text=move || text::roles::summary(i18n, &alone(), role) />
            </div>
            {(role == Role::Own).then(edit)}
            <When holds=move || role.plays_in(choices.form.get()) && !is_unwritten() fallback=move || reason>
                <Stepper
                    label=name
                    less=move || t_string!(i18n, setup.one_fewer, role = name())
                    more=move || t_string!(i18n, setup.one_more, role = name())
                    max=role.limit()
                    value=move || Deck::of(&choices.options.read().specials).count(role)
                    on_change=move |copies| choices.change(|options| options.set_copies(role, copies))
                />
            </When>
            <When holds=move || is_editing.get()>
                <OwnCardEditor choices on_close=move || is_editing.set(false) />
            </When>
        </li>
    }
}
