//! Choosing cards behind the cover.

use super::character::Pinned;
use super::hand::{Hand, HeldCard};
use super::naming::{NameField, Naming};
use crate::dating::{Action, Card, Speech, TRAITS};
use crate::party::{Name, Player};
use crate::text::{self, t_string, use_i18n};
use crate::ui::components::{Button, Cover, Mood, Screen, Uncovered};
use crate::ui::state::use_dating;
use leptos::{either::Either, prelude::*};

#[component]
pub fn CoveredHand(speech: Speech) -> impl IntoView {
    let (i18n, table, Speech { player, confession, sources, .. }) = (use_i18n(), use_dating(), speech);
    let id = player.id;
    let purpose = move || match table.view.read() {
        view if confession => {
            t_string!(i18n, dating.ballotage_of, names = text::party::names(i18n, &view.contenders))
        }
        view if view.suitor.id == id => {
            t_string!(i18n, dating.suitor_picks, round = view.round, rounds = view.rounds)
        }
        view => t_string!(i18n, dating.rival_picks, suitor = &view.suitor.name),
    };
    let use_numbers = move || {
        table.clear_covered();
        table.enter(|entry| entry.on_cover = Some(false));
    };
    let extra = move || {
        (!sources.is_empty()).then(|| {
            view! { <Button label=move || t_string!(i18n, phones.have_my_phone) quiet=true on_press=use_numbers /> }
        })
    };
    view! {
        <Cover mood=Mood::Bistro holder=player.clone() purpose extra let:uncovered>
            {match confession {
                false => Either::Left(view! { <ThreeCards uncovered name=player.name.clone() /> }),
                true => Either::Right(view! { <FourthCard uncovered player=player.clone() /> }),
            }}
        </Cover>
    }
}

#[component]
fn ThreeCards(uncovered: Uncovered, name: Name) -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_dating());
    let (hand, entry) = (table.hand_view(uncovered)?, table.covered(uncovered));
    let (naming, held) = (Naming::new(Signal::derive(move || entry.read().name.clone())), hand.clone());
    let pile = Memo::new(move |_| entry.read().pile(&held));
    let missing = move || TRAITS - entry.read().cards.len();
    let play = move || match pile.get().filter(|_| missing() == 0) {
        None => naming.fault.set(Some((move || t_string!(i18n, dating.pick_guide)).into())),
        Some(pile) => naming.with_name(pile, |name| {
            let entry = entry.get();
            let (cards, discards) = (entry.cards.to_vec(), entry.discards.to_vec());
            table.act(Action::Pick { cards, name, discards, turn_first: true });
        }),
    };
    let label = move || match missing() {
        0 => t_string!(i18n, dating.put_hand_away).into(),
        count => t_string!(i18n, dating.cards_missing, count),
    };
    let change = move |changed| {
        naming.fault.set(None);
        table.enter_covered(|entry| *entry = changed);
    };
    Some(view! {
        <Screen
            mood=Mood::Bistro
            title=move || t_string!(i18n, dating.hand_of, name = &name)
            holder=move || t_string!(i18n, dating.pick_guide)
        >
            <Pinned />
            <Hand hand entry on_change=change />
            <div class="actions">
                <NameField
                    naming
                    pile
                    on_input=move |typed| table.enter_covered(|entry| entry.name = typed)
                    on_enter=play
                />
                <Button label primary=true disabled=move || missing() != 0 on_press=play />
            </div>
        </Screen>
    })
}

#[component]
fn FourthCard(uncovered: Uncovered, player: Player) -> impl IntoView {
    let (i18n, table, Player { id: player, name, .. }) = (use_i18n(), use_dating(), player);
    let (hand, entry) = (table.hand_view(uncovered)?, table.covered(uncovered));
    let picked = move || entry.read().cards.first().copied();
    let card = move |card: Card| {
        let id = card.id;
        let rank = move || (picked() == Some(id)).then_some(TRAITS + 1);
        let tap = move || table.enter_covered(|entry| entry.cards.toggle(id, 1));
        view! { <HeldCard card rank on_press=tap /> }
    };
    let label = move || match picked() {
        Some(_) => t_string!(i18n, dating.put_hand_away).into(),
        None => t_string!(i18n, dating.cards_missing, count = 1),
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
                <Button label primary=true disabled=move || picked().is_none() on_press=add />
            </div>
        </Screen>
    })
}
