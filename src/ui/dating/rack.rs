//! Cards face down, to be tapped: a hand by its numbers, or the two piles.

use super::card::pile_class;
use crate::dating::{Action, HAND, Pile, Remark, Source, Way};
use crate::text::{self, t_string, use_i18n};
use crate::ui::components::{Alert, Button, Dialog, Fault, Lead};
use crate::ui::state::use_dating;
use leptos::prelude::*;
use std::ops::RangeInclusive;

const NUMBERS: RangeInclusive<usize> = 1..=2 * HAND;

/// Every card keeps its place, whether or not it can be turned.
#[component]
pub fn Rack(
    way: Way,
    #[prop(into)] sources: Signal<Vec<Source>>,
    #[prop(into)] on_turn: Callback<Source>,
) -> impl IntoView {
    let i18n = use_i18n();
    let all: Vec<Source> = if way == Way::Phones {
        NUMBERS.map(Source::Number).collect()
    } else {
        Pile::BOTH.map(Source::Pile).into()
    };
    let back = move |source| {
        view! { <Back source barred=move || !sources.read().contains(&source) on_press=move || on_turn.run(source) /> }
    };
    view! {
        <div class="dock rack" role="group" aria-label=move || t_string!(i18n, dating.cards_to_turn)>
            {all.into_iter().map(back).collect_view()}
        </div>
    }
}

#[component]
fn Back(
    source: Source,
    #[prop(into)] barred: Signal<bool>,
    #[prop(optional, into)] pressed: Signal<Option<bool>>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let i18n = use_i18n();
    let label = move || match source {
        Source::Number(number) => number.to_string(),
        Source::Pile(pile) => text::cards::pile(i18n, pile).into(),
    };
    view! {
        <button
            type="button"
            class=format!("card-back {}", pile_class(source.pile()))
            aria-disabled=move || barred.get().then_some("true")
            aria-pressed=move || pressed.get().map(|pressed| pressed.to_string())
            on:click=move |_| _ = (!barred.get()).then(|| on_press.run(()))
        >
            <span>{label}</span>
        </button>
    }
}

/// A button, and the sheet that it opens.
#[component]
pub fn Discards(#[prop(into)] spare: Signal<Vec<(usize, bool)>>) -> impl IntoView {
    let (i18n, table, is_open) = (use_i18n(), use_dating(), RwSignal::new(false));
    let (title, fault) = (move || t_string!(i18n, phones.discards), RwSignal::<Fault>::new(None));
    let marked = move || spare.get().into_iter().filter_map(|(number, marked)| marked.then_some(number));
    let label = move || match text::dating::numbers(marked()) {
        numbers if numbers.is_empty() => title().into(),
        numbers => t_string!(i18n, phones.numbers_discarded, numbers),
    };
    let back = move |number| {
        let state =
            move || spare.get().into_iter().find_map(|(other, marked)| (other == number).then_some(marked));
        let toggle = move || {
            let refused = table.try_act(Action::ToggleDiscard(number)).err();
            fault.set(refused.map(|_| (move || text::dating::remark(i18n, Remark::ThreeDiscarded)).into()));
        };
        view! { <Back source=Source::Number(number) barred=move || state().is_none() pressed=state on_press=toggle /> }
    };
    let close = move || {
        fault.set(None);
        is_open.set(false);
    };
    view! {
        <Button label on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()>
            <Dialog title on_close=close>
                <Lead text=move || t_string!(i18n, phones.discard_guide) />
                <div class="rack" role="group" aria-label=title>
                    {NUMBERS.map(back).collect_view()}
                </div>
                <div class="discard-fault">
                    <Alert fault />
                </div>
            </Dialog>
        </Show>
    }
}
