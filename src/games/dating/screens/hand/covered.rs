//! Choosing cards behind the cover.

use super::naming::{CharacterNaming, NameField};
use super::{Hand, HeldCard};
use crate::games::dating::screens::character::CharacterInPlay;
use crate::games::dating::screens::{BISTRO, use_dating};
use crate::games::dating::{Card, CoveredEntry, Game, HandPicks, Speech, TRAITS, text};
use crate::party::{Name, Player};
use crate::text::{t_string, use_i18n};
use crate::ui::components::{Button, Cover, Screen, Uncovered};
use leptos::either::Either;
use leptos::prelude::*;

#[component]
pub fn CoveredHand(speech: Speech) -> impl IntoView {
    let (i18n, game, Speech { player, confession, sources, .. }) = (use_i18n(), use_dating(), speech);
    let id = player.id;
    let purpose = move || match game.view.read() {
        view if confession => {
            t_string!(i18n, dating.ballotage_of, names = text::party::names(i18n, &view.contenders))
        }
        view if view.suitor.id == id => {
            t_string!(i18n, dating.suitor_picks, round = view.round, rounds = view.rounds)
        }
        view => t_string!(i18n, dating.rival_picks, suitor = &view.suitor.name),
    };
    let use_numbers = move || {
        game.erase_covered_entry();
        game.enter(|entry| entry.ask_for_cover(false));
    };
    let extra = move || {
        (!sources.is_empty()).then(|| {
            view! { <Button label=move || t_string!(i18n, phones.have_my_phone) quiet=true on_press=use_numbers /> }
        })
    };
    view! {
        <Cover theme=BISTRO holder=player.clone() purpose extra let:uncovered>
            {match confession {
                false => Either::Left(view! { <ThreeCards uncovered name=player.name.clone() /> }),
                true => Either::Right(view! { <FourthCard uncovered player=player.clone() /> }),
            }}
        </Cover>
    }
}

#[component]
fn ThreeCards(uncovered: Uncovered, name: Name) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_dating());
    let (hand, entry) = (
        game.secret(uncovered, Game::hand_view)?,
        Memo::new(move |_| game.covered(uncovered).read().picks()),
    );
    let (naming, held) =
        (CharacterNaming::new(Signal::derive(move || entry.read().name.clone())), hand.clone());
    let pile = Memo::new(move |_| entry.read().pile(&held));
    let missing = move || entry.read().missing();
    let play = move || match pile.get().filter(|_| missing() == 0) {
        None => naming.fault.set(Some((move || t_string!(i18n, dating.pick_guide)).into())),
        Some(pile) => naming.with_name(pile, |name| game.act(entry.get().action(name))),
    };
    let label = move || match missing() {
        0 => t_string!(i18n, dating.put_hand_away).into(),
        count => t_string!(i18n, dating.cards_missing, count),
    };
    let change = move |changed| {
        naming.fault.set(None);
        game.enter_covered(|entry| *entry = CoveredEntry::Character(changed));
    };
    Some(view! {
        <Screen
            theme=BISTRO
            title=move || t_string!(i18n, dating.hand_of, name = &name)
            holder=move || t_string!(i18n, dating.pick_guide)
        >
            <CharacterInPlay />
            <Hand hand entry on_change=change />
            <div class="actions">
                <NameField
                    naming
                    pile
                    on_input=move |typed| change(HandPicks { name: typed, ..entry.get() })
                    on_enter=play
                />
                <Button label primary=true disabled=move || missing() != 0 on_press=play />
            </div>
        </Screen>
    })
}

#[component]
fn FourthCard(uncovered: Uncovered, player: Player) -> impl IntoView {
    let (i18n, game, Player { id: player, name, .. }) = (use_i18n(), use_dating(), player);
    let (hand, entry) = (game.secret(uncovered, Game::hand_view)?, game.covered(uncovered));
    let picked = move || entry.read().fourth_card();
    let card = move |card: Card| {
        let id = card.id;
        let rank = move || (picked() == Some(id)).then_some(TRAITS + 1);
        let tap = move || game.enter_covered(|entry| entry.tap_fourth_card(id));
        view! { <HeldCard card rank on_press=tap /> }
    };
    let label = move || match picked() {
        Some(_) => t_string!(i18n, dating.put_hand_away).into(),
        None => t_string!(i18n, dating.cards_missing, count = 1),
    };
    let add = move || entry.get().action().into_iter().for_each(|action| game.act(action));
    Some(view! {
        <Screen
            theme=BISTRO
            title=move || t_string!(i18n, dating.hand_of, name = &name)
            holder=move || t_string!(i18n, dating.fourth_card_guide)
        >
            <CharacterInPlay />
            <Show when=move || game.view.read().suitor.id != player>
                <CharacterInPlay player />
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
