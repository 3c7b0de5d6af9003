//! Choosing cards behind the cover.

use super::{Hand, HeldCard};
use crate::games::dating::screens::character::Reminders;
use crate::games::dating::screens::edition::use_theme;
use crate::games::dating::screens::use_dating;
use crate::games::dating::{Action, Card, Character, CoveredEntry, Game, HandPicks, Speech, TRAITS, text};
use crate::party::{Player, PlayerId};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, Cover, Screen, Timer, Uncovered, When};
use crate::ui::conducting::use_conductor;
use leptos::either::Either;
use leptos::prelude::*;

/// The player who has just asked for their own hand. It is not saved, so a reload or an undo finds a cover.
#[derive(Clone, Copy)]
pub struct HandOpener(StoredValue<Option<PlayerId>>);

impl HandOpener {
    pub fn provide() {
        provide_context(Self(StoredValue::new(None)));
    }

    pub fn open_for(self, player: PlayerId) {
        self.0.set_value(Some(player));
    }
}

#[component]
pub fn CoveredHand(speech: Speech) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_dating());
    let (id, confession, has_phone) = (speech.player.id, speech.confession, !speech.sources.is_empty());
    let starts_open = expect_context::<HandOpener>().0.write_value().take() == Some(id);
    let use_numbers = move || {
        game.erase_covered_entry();
        game.enter(|entry| entry.ask_for_cover(false));
    };
    let extra = move || {
        view! {
            <When holds=move || !confession>
                <Button
                    label=phrase!(i18n, dating.surprise_on_cover)
                    on_press=move || {
                        game.act(Action::Surprise {
                            discards: Vec::new(),
                        })
                    }
                />
            </When>
            <When holds=move || has_phone>
                <Button label=phrase!(i18n, phones.have_my_phone) quiet=true on_press=use_numbers />
            </When>
            {move || {
                let view = game.view.read();
                text::play::rota(i18n, &view)
                    .filter(|_| view.suitor.id == id)
                    .map(|rota| view! { <p class="hint">{rota}</p> })
            }}
        }
    };
    let still_talking = speech.still_talking.clone();
    view! {
        <Cover
            theme=use_theme()
            holder=speech.player.clone()
            purpose=move || text::play::cover_purpose(i18n, &game.view.read(), id)
            extra
            beside=move || still_talking.clone().map(|speaker| view! { <StillTalking speaker /> })
            starts_open
            let:uncovered
        >
            {match confession {
                false => Either::Left(view! { <ThreeCards uncovered speech=speech.clone() /> }),
                true => Either::Right(view! { <FourthCard uncovered player=speech.player.clone() /> }),
            }}
        </Cover>
    }
}

/// What the room needs beside a closed cover, while the last speaker talks on.
#[component]
fn StillTalking(speaker: Character) -> impl IntoView {
    let (i18n, clock, id) = (use_i18n(), use_conductor().clock, speaker.player.id);
    view! {
        <div class="on-the-table">
            <Reminders other=Some(id) is_narrow=true />
            <p class="hint">{move || t_string!(i18n, dating.still_talking, name = &speaker.player.name)}</p>
            <When holds=move || clock.get().has_countdown>
                <Timer class="talk-time" seconds=move || clock.get().seconds />
            </When>
        </div>
    }
}

#[component]
fn ThreeCards(uncovered: Uncovered, speech: Speech) -> impl IntoView {
    let (i18n, game, Speech { player, locks_in, still_talking, .. }) = (use_i18n(), use_dating(), speech);
    let (hand, entry) = (
        game.secret(uncovered, Game::hand_view)?,
        Memo::new(move |_| game.covered(uncovered).read().picks()),
    );
    let play = move || entry.get().action().into_iter().for_each(|action| game.act(action));
    let change = move |changed: HandPicks| match changed.action_on_tap(&entry.get(), locks_in) {
        Some(action) => game.act(action),
        None => game.enter_covered(|entry| *entry = CoveredEntry::Character(changed)),
    };
    let label = move || match entry.read().missing() {
        0 => t_string!(i18n, dating.put_hand_away).into(),
        count => t_string!(i18n, dating.cards_missing, count),
    };
    let guide = move || {
        let purpose = text::play::cover_purpose(i18n, &game.view.read(), player.id);
        format!("{purpose} {}", t_string!(i18n, dating.pick_guide))
    };
    let may_discard = hand.discards_allowed > 0;
    let hints = move || {
        let closes = (!locks_in).then(|| t_string!(i18n, dating.third_closes));
        let discard = may_discard.then(|| t_string!(i18n, dating.discard_first));
        discard.into_iter().chain(closes).collect::<Vec<_>>().join(" ")
    };
    Some(view! {
        <Screen
            theme=use_theme()
            title=move || t_string!(i18n, dating.hand_of, name = &player.name)
            holder=guide
            class="in-hand"
        >
            <Reminders other=still_talking.map(|speaker| speaker.player.id) />
            <Hand hand entry on_change=change />
            <p class="hint">{hints}</p>
            <div class="actions under-hand">
                <Button
                    label=phrase!(i18n, dating.surprise_me)
                    on_press=move || {
                        game.act(Action::Surprise {
                            discards: entry.get().discards.to_vec(),
                        })
                    }
                />
                <Button label primary=true disabled=move || entry.read().missing() != 0 on_press=play />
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
            theme=use_theme()
            title=move || t_string!(i18n, dating.hand_of, name = &name)
            holder=phrase!(i18n, dating.fourth_card_guide)
        >
            <Reminders other=Some(player) />
            <div class="hand last" role="group" aria-label=phrase!(i18n, cards.cards)>
                {hand.cards.into_iter().map(card).collect_view()}
            </div>
            <div class="actions under-hand">
                <Button label primary=true disabled=move || picked().is_none() on_press=add />
            </div>
        </Screen>
    })
}
