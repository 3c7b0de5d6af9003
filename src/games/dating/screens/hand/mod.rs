//! Twelve cards to pick from, behind the tablet's cover or on a phone.

mod covered;

pub use covered::{CoveredHand, HandOpener};

use super::card::{TraitWords, pile_class};
use crate::games::dating::{Card, HandPicks, HandView, Pile, TapNotice, text};
use crate::text::{phrase, use_i18n, use_long_texts};
use crate::ui::components::{Choice, Pressable, When};
use leptos::prelude::*;

/// A tap on a card picks it. Discarding has a button of its own on each. A small screen shows one pile at a time.
#[component]
pub fn Hand(
    hand: HandView,
    /// On a phone the cards show their numbers, from this one.
    #[prop(optional)]
    first_number: Option<usize>,
    #[prop(into)] entry: Signal<HandPicks>,
    #[prop(into)] on_change: Callback<HandPicks>,
) -> impl IntoView {
    let (i18n, texts, hand, tap_notice) =
        (use_i18n(), use_long_texts(), StoredValue::new(hand), RwSignal::new(None));
    let first_pile = entry.with_untracked(|entry| entry.pile(&hand.read_value()));
    let [first_card, last_card] = hand
        .with_value(|hand| [hand.cards.first(), hand.cards.last()].map(|card| card.map(|card| card.pile)));
    let shown = RwSignal::new(first_pile.or(first_card).unwrap_or(Pile::Women));
    let tap = move |card: &Card, rule: fn(&mut HandPicks, &Card, &HandView) -> Option<TapNotice>| {
        let mut entry = entry.get();
        tap_notice.set(rule(&mut entry, card, &hand.read_value()));
        on_change.run(entry);
    };
    let held = move |(at, card): (usize, Card)| {
        let (id, card) = (card.id, StoredValue::new(card));
        let is_discarded = Memo::new(move |_| entry.read().discards.contains(&id));
        let discard = move || {
            view! {
                <Pressable
                    class="discard"
                    pressed=is_discarded
                    on_press=move || tap(&card.get_value(), HandPicks::tap_discard)
                >
                    <span class="discard-word">{phrase!(i18n, dating.discard)}</span>
                    " "
                    <span class="unseen">{move || text::cards::words(texts, &card.read_value())}</span>
                </Pressable>
            }
        };
        view! {
            <HeldCard
                card=card.get_value()
                number=first_number.map(|first| first + at)
                is_new=hand.read_value().new.contains(&id)
                rank=move || entry.read().cards.rank(id)
                on_press=move || tap(&card.get_value(), HandPicks::tap_trait)
            >
                {(hand.read_value().discards_allowed > 0).then(discard)}
            </HeldCard>
        }
    };
    let pile = move |pile: Pile| {
        let cards = hand.get_value().cards.into_iter().enumerate().filter(|(_, card)| card.pile == pile);
        let (cards, name) = (cards.map(held).collect_view(), move || text::cards::pile(i18n, pile));
        (!cards.is_empty()).then(|| {
            view! {
                <div class=format!("pile {}", pile_class(pile)) class:other-pile=move || shown.get() != pile>
                    <h2 class="with-pip">{name}</h2>
                    <div class="hand" role="group" aria-label=name>
                        {cards}
                    </div>
                </div>
            }
        })
    };
    view! {
        <When holds=move || first_card != last_card>
            <Choice
                label=phrase!(i18n, dating.which_pile)
                unlabelled=true
                class="pile-tabs"
                options=&Pile::BOTH
                name=move |pile| text::cards::pile(i18n, pile).into()
                value=move || shown.get()
                on_change=move |pile| shown.set(pile)
            />
        </When>
        {Pile::BOTH.map(pile)}
        <div class="tap-notice" role="alert">
            {move || tap_notice.get().map(|tap_notice| text::play::tap_notice(i18n, tap_notice))}
        </div>
    }
}

#[component]
pub fn HeldCard(
    card: Card,
    #[prop(optional_no_strip)] number: Option<usize>,
    #[prop(optional)] is_new: bool,
    /// Its place in the character, once picked.
    #[prop(into)]
    rank: Signal<Option<usize>>,
    #[prop(into)] on_press: Callback<()>,
    /// What stands at its foot.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (i18n, rank) = (use_i18n(), Memo::new(move |_| rank.get()));
    // Hide the picking order on a numbered card, or the player might tap that number on the tablet.
    let badge =
        move || rank.get().filter(|_| number.is_none()).map_or(String::new(), |rank| rank.to_string());
    let class = format!("held trait {}", pile_class(card.pile));
    view! {
        <div class=class>
            <Pressable class="pick" pressed=move || rank.get().is_some() on_press>
                {number.map(|number| view! { <span class="number">{number}</span> })}
                {is_new.then(|| view! { <span class="new">{phrase!(i18n, dating.new_card)}</span> })}
                <TraitWords card small=true />
                <span class="badge pick-order">{badge}</span>
            </Pressable>
            {children.map(|foot| foot())}
        </div>
    }
}
