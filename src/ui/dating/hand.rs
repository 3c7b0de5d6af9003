//! A player's hand, behind its cover.

use super::cards::{Pinned, TraitWords, trait_class};
use crate::dating::{Action, Card, Pile, TRAITS};
use crate::party::{Name, Player};
use crate::text::{self, t, t_string, use_i18n};
use crate::ui::components::{
    Button, Choice, Cover, Fault, Field, Heading, Hint, Mood, Pressable, Screen, Uncovered,
};
use crate::ui::state::use_dating;
use leptos::prelude::*;

#[component]
pub fn Picking(player: Player) -> impl IntoView {
    let (i18n, view, id) = (use_i18n(), use_dating().view, player.id);
    let purpose = move || match view.read() {
        view if view.suitor.id == id => {
            t_string!(i18n, dating.suitor_picks, round = view.round, rounds = view.rounds)
        }
        view => t_string!(i18n, dating.rival_picks, suitor = &view.suitor.name),
    };
    view! {
        <Cover mood=Mood::Bistro holder=player.clone() purpose let:uncovered>
            <Hand uncovered name=player.name.clone() />
        </Cover>
    }
}

#[component]
fn Hand(uncovered: Uncovered, name: Name) -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_dating());
    let (hand, entry) = (table.hand_view(uncovered)?, table.covered(uncovered));
    let (needs_name, may_discard, hand) =
        (hand.needs_name, hand.discards_allowed > 0, StoredValue::new(hand));
    let (is_discarding, fault) = (RwSignal::new(false), RwSignal::<Fault>::new(None));

    let card = move |card: Card| {
        let (id, tapped) = (card.id, card.clone());
        let badge = move || match entry.read() {
            entry if entry.discards.contains(&id) => Some(t_string!(i18n, dating.discard_badge).to_owned()),
            entry => entry.cards.rank(id).map(|rank| rank.to_string()),
        };
        let tap = move || {
            table.enter_covered(|entry| match is_discarding.get() {
                true => entry.tap_discard(&tapped, &hand.read_value()),
                false => entry.tap_trait(&tapped, &hand.read_value()),
            })
        };
        view! { <HandCard card badge on_press=tap /> }
    };
    let pile = move |pile: Pile| {
        let (name, cards) = (move || text::cards::pile(i18n, pile), hand.get_value().cards);
        view! {
            <div class="column">
                <Heading text=name />
                <div class="hand" role="group" aria-label=name>
                    {cards.into_iter().filter(|card| card.pile == pile).map(card).collect_view()}
                </div>
            </div>
        }
    };
    let mode_name = move |is_discarding| match is_discarding {
        false => t_string!(i18n, dating.pick_three).into(),
        true => t_string!(i18n, dating.mark_discards).into(),
    };
    let name_label = move || match needs_name {
        true => t_string!(i18n, dating.first_name),
        false => t_string!(i18n, dating.optional_first_name),
    };
    let suggestion = move || {
        let pile = entry.read().pile(&hand.read_value()).unwrap_or(Pile::Women);
        text::dating::suggested_name(i18n, &table.view.read(), pile)
    };
    let is_ready = move || entry.read().cards.len() == TRAITS;
    let play = move || {
        let entry = entry.get();
        let name = match entry.name.trim() {
            "" => needs_name.then(|| Name::new(suggestion())),
            typed => Some(Name::new(typed)),
        };
        match name.transpose() {
            Err(error) => {
                fault.set(Some((move || text::party::name_error(i18n, &entry.name, &error)).into()))
            }
            Ok(_) if !is_ready() => fault.set(Some((move || t_string!(i18n, dating.pick_guide)).into())),
            Ok(name) => table.act(Action::Pick {
                cards: entry.cards.to_vec(),
                name,
                discards: entry.discards.to_vec(),
            }),
        }
    };
    Effect::watch(move || entry.get(), move |_, _, _| fault.set(None), false);
    Some(view! {
        <Screen
            mood=Mood::Bistro
            title=move || t_string!(i18n, dating.hand_of, name = &name)
            holder=move || t_string!(i18n, dating.pick_guide)
        >
            <Pinned />
            <div class="columns tight">{Pile::BOTH.map(pile)}</div>
            <div class="entry">
                <Field
                    id="character-name"
                    label=name_label
                    value=move || entry.read().name.clone()
                    on_input=move |typed| table.enter_covered(|entry| entry.name = typed)
                    fault
                    on_enter=play
                />
                <Show when=move || needs_name>
                    <Hint text=move || t_string!(i18n, dating.or_be_called, name = suggestion()) />
                </Show>
            </div>
            <div class="actions">
                <Show when=move || is_discarding.get()>
                    <p class="hint guide">{t!(i18n, dating.discard_guide)}</p>
                </Show>
                <Show when=move || may_discard>
                    <Choice
                        label=move || t_string!(i18n, dating.what_a_tap_does)
                        unlabelled=true
                        options=&[false, true]
                        name=mode_name
                        value=move || is_discarding.get()
                        on_change=move |on| is_discarding.set(on)
                    />
                </Show>
                <Button
                    label=move || t_string!(i18n, dating.put_hand_away)
                    primary=true
                    disabled=move || !is_ready()
                    on_press=play
                />
            </div>
        </Screen>
    })
}

/// It is down while it wears a badge.
#[component]
fn HandCard(
    card: Card,
    #[prop(into)] badge: Signal<Option<String>>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let badge = Memo::new(move |_| badge.get());
    view! {
        <Pressable class=trait_class(card.pile) pressed=move || badge.read().is_some() on_press>
            <TraitWords card />
            <span class="badge">{move || badge.get().unwrap_or_default()}</span>
        </Pressable>
    }
}

#[component]
pub fn FourthCard(player: Player) -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_dating().view);
    let purpose = move || {
        t_string!(i18n, dating.ballotage_of, names = text::party::names(i18n, &view.read().contenders))
    };
    view! {
        <Cover mood=Mood::Bistro holder=player.clone() purpose let:uncovered>
            <LastCards uncovered player=player.clone() />
        </Cover>
    }
}

#[component]
fn LastCards(uncovered: Uncovered, player: Player) -> impl IntoView {
    let (i18n, table, Player { id: player, name, .. }) = (use_i18n(), use_dating(), player);
    let (hand, entry) = (table.hand_view(uncovered)?, table.covered(uncovered));
    let picked = move || entry.read().cards.first().copied();
    let card = move |card: Card| {
        let id = card.id;
        let badge = move || (picked() == Some(id)).then(|| (TRAITS + 1).to_string());
        let tap = move || table.enter_covered(|entry| entry.cards.toggle(id, 1));
        view! { <HandCard card badge on_press=tap /> }
    };
    let add = move || picked().into_iter().for_each(|card| table.act(Action::AddFourthCard(card)));
    Some(view! {
        <Screen
            mood=Mood::Bistro
            title=move || t_string!(i18n, dating.hand_of, name = &name)
            holder=move || t_string!(i18n, dating.fourth_card_guide)
        >
            <Pinned />
            <Show when=move || table.view.read().suitor.id != player>
                <Pinned player />
            </Show>
            <div class="hand last" role="group" aria-label=move || t_string!(i18n, cards.cards)>
                {hand.cards.into_iter().map(card).collect_view()}
            </div>
            <div class="actions">
                <Button
                    label=move || t_string!(i18n, dating.put_hand_away)
                    primary=true
                    disabled=move || picked().is_none()
                    on_press=add
                />
            </div>
        </Screen>
    })
}
