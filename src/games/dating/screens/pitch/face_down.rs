//! Cards face down, to be tapped: a hand by its numbers, or the two piles.

use crate::games::dating::screens::card::pile_class;
use crate::games::dating::screens::use_dating;
use crate::games::dating::{Action, CardSource, HAND, Pile, TapNotice, Way, text};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Alert, Button, Dialog, ErrorMessage, Lead, When};
use leptos::html;
use leptos::prelude::*;
use std::ops::RangeInclusive;

const NUMBERS: RangeInclusive<usize> = 1..=2 * HAND;

/// Every card keeps its place, whether or not it can be turned.
#[component]
pub fn FaceDownCards(
    way: Way,
    #[prop(into)] sources: Signal<Vec<CardSource>>,
    first_card: NodeRef<html::Button>,
    #[prop(into)] on_turn: Callback<CardSource>,
) -> impl IntoView {
    let i18n = use_i18n();
    let all: Vec<CardSource> = if way == Way::Phones {
        NUMBERS.map(CardSource::Number).collect()
    } else {
        Pile::BOTH.map(CardSource::Pile).into()
    };
    let back = move |(at, source)| {
        let node_ref = if at == 0 { first_card } else { NodeRef::new() };
        view! {
            <FaceDownCard
                source
                node_ref
                barred=move || !sources.read().contains(&source)
                on_press=move || on_turn.run(source)
            />
        }
    };
    view! {
        <div class="dock rack" role="group" aria-label=phrase!(i18n, dating.cards_to_turn)>
            {all.into_iter().enumerate().map(back).collect_view()}
        </div>
    }
}

#[component]
fn FaceDownCard(
    source: CardSource,
    #[prop(into)] barred: Signal<bool>,
    #[prop(optional, into)] pressed: Signal<Option<bool>>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
) -> impl IntoView {
    let i18n = use_i18n();
    let label = move || match source {
        CardSource::Number(number) => number.to_string(),
        CardSource::Pile(pile) => text::cards::pile(i18n, pile).into(),
    };
    view! {
        <button
            type="button"
            node_ref=node_ref
            class=format!("card-back face-down {}", pile_class(source.pile()))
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
pub fn DiscardsButton(#[prop(into)] spare: Signal<Vec<(usize, bool)>>) -> impl IntoView {
    let (i18n, game, is_open) = (use_i18n(), use_dating(), RwSignal::new(false));
    let (title, fault) = (move || t_string!(i18n, phones.discards), RwSignal::<ErrorMessage>::new(None));
    let marked = move || spare.get().into_iter().filter_map(|(number, marked)| marked.then_some(number));
    let label = move || match text::play::numbers(marked()) {
        numbers if numbers.is_empty() => title().into(),
        numbers => t_string!(i18n, phones.numbers_discarded, numbers),
    };
    let back = move |number| {
        let state =
            move || spare.get().into_iter().find_map(|(other, marked)| (other == number).then_some(marked));
        let toggle = move || {
            let refused = game.try_act(Action::ToggleDiscard(number)).err();
            fault.set(
                refused.map(|_| (move || text::play::tap_notice(i18n, TapNotice::ThreeDiscarded)).into()),
            );
        };
        view! {
            <FaceDownCard
                source=CardSource::Number(number)
                barred=move || state().is_none()
                pressed=state
                on_press=toggle
            />
        }
    };
    let close = move || {
        fault.set(None);
        is_open.set(false);
    };
    view! {
        <Button label on_press=move || is_open.set(true) />
        <When holds=move || is_open.get()>
            <Dialog title on_close=close>
                <Lead text=phrase!(i18n, phones.discard_guide) />
                <div class="rack" role="group" aria-label=title>
                    {NUMBERS.map(back).collect_view()}
                </div>
                <div class="discard-fault">
                    <Alert fault />
                </div>
            </Dialog>
        </When>
    }
}
