//! The speaker's cards as they turn, and the call for whoever is next.

mod face_down;
mod floor;
mod naming;

use super::character::{CharacterInPlay, Reminders};
use super::edition::use_theme;
use super::hand::{CoveredHand, HandOpener};
use super::use_dating;
use crate::games::dating::{Action, CardSource, Speech, Stage, Way, text};
use crate::party::{Player, PlayerId};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, NameGrid, Screen, When};
use face_down::{DiscardsButton, FaceDownCards};
use floor::Floor;
use leptos::html;
use leptos::prelude::*;
use naming::{CharacterNaming, NameButtons, NameField, NameOptions};

/// One player's time on the floor, behind the cover and then in front of the room.
#[component]
pub fn SpeakersTurn(speech: Speech) -> impl IntoView {
    let game = use_dating();
    let speech = Memo::new(move |_| game.view.read().speech.clone().unwrap_or_else(|| speech.clone()));
    let is_covered = move || game.view.read().is_covered(&game.draft.read());
    view! {
        <When holds=is_covered fallback=move || view! { <PitchScreen speech /> }>
            <CoveredHand speech=speech.get_untracked() />
        </When>
    }
}

#[component]
fn PitchScreen(speech: Memo<Speech>) -> impl IntoView {
    let (i18n, game, first, naming) =
        (use_i18n(), use_dating(), speech.get_untracked(), CharacterNaming::new());
    let (way, is_rival) = game.view.with_untracked(|view| (view.variant.way, first.player != view.suitor));
    let has_cards = move || speech.read().character.is_some();
    let unnamed_pile = Memo::new(move |_| {
        speech.with(|speech| Some(speech.character.as_ref().filter(|_| speech.awaits_name())?.pile))
    });
    let turn = move |from: CardSource| match has_cards() {
        true => game.act(Action::Turn { from, name: None }),
        false => naming.with_name(from.pile(), |name| game.act(Action::Turn { from, name: Some(name) })),
    };
    let introduce = move |name| game.act(Action::Introduce(name));
    let take_next_step = move || match unnamed_pile.get() {
        Some(pile) => naming.with_name(pile, introduce),
        None => speech.get().next_step().into_iter().for_each(|action| game.act(action)),
    };
    let has_face_down_cards = first.character.is_none() || !first.sources.is_empty();
    let has_no_choice = way == Way::BlindDate && first.confession;
    // Keep the face-down cards unless the next speakers take their place, so that the cards above keep their
    // size.
    let shows_face_down_cards = Memo::new(move |_| {
        let speech = speech.read();
        !has_no_choice
            && (!speech.sources.is_empty() || (has_face_down_cards && speech.may_follow.is_empty()))
    });
    let (next_step, first_card) = (NodeRef::new(), NodeRef::new());
    let focus =
        |button: NodeRef<html::Button>| button.get_untracked().iter().for_each(|button| _ = button.focus());
    // Focus the main button when the face-down cards or the names go, since one of them had the focus.
    Effect::watch(
        move || (shows_face_down_cards.get(), unnamed_pile.get()),
        move |_, _, _| focus(next_step),
        false,
    );
    let dock = move || match unnamed_pile.get() {
        Some(pile) => view! { <NameButtons naming pile on_name=introduce /> }.into_any(),
        None if shows_face_down_cards.get() => view! {
            <When holds=move || !has_cards()>
                <NameOptions naming />
            </When>
            <FaceDownCards way sources=move || speech.read().sources.clone() first_card on_turn=turn />
        }
        .into_any(),
        None => view! { <NextSpeakers speech /> }.into_any(),
    };
    let may_ask_for_cover =
        move || way == Way::Phones && !matches!(game.view.read().stage, Stage::Pitching { .. });
    let still_talking = move || speech.read().still_talking.as_ref().map(|speaker| speaker.player.id);
    view! {
        <Screen
            theme=use_theme()
            title=move || text::play::pitch_title(i18n, &speech.read())
            holder=move || text::play::pitch_guide(i18n, way, &speech.read())
        >
            {is_rival.then(|| view! { <Reminders other=Signal::derive(still_talking) /> })}
            <Floor speech is_above_face_down_cards=shows_face_down_cards on_turn=take_next_step />
            {dock}
            <div class="actions steady">
                <When holds=move || speech.read().told() == 0>
                    <NameField
                        naming
                        on_enter=move || if has_cards() { take_next_step() } else { focus(first_card) }
                    />
                </When>
                <When holds=move || speech.read().may_pick_again>
                    <Button
                        label=phrase!(i18n, dating.pick_again)
                        on_press=move || game.act(Action::PickAgain)
                    />
                </When>
                <When holds=may_ask_for_cover>
                    <Button
                        label=phrase!(i18n, phones.no_phone)
                        on_press=move || game.enter(|entry| entry.ask_for_cover(true))
                    />
                </When>
                <When holds=move || way == Way::BlindDate && has_cards()>
                    <RefuseCardButton allowed=move || speech.read().may_refuse />
                </When>
                <When holds=move || !speech.read().spare.is_empty()>
                    <DiscardsButton spare=move || speech.read().spare.clone() />
                </When>
                <When holds=has_cards>
                    <Button
                        label=move || match unnamed_pile.get() {
                            Some(pile) => text::play::begin_as(i18n, &naming.name(pile)),
                            None => text::play::next_step(i18n, &speech.read()),
                        }
                        primary=true
                        node_ref=next_step
                        class="next-step"
                        disabled=move || speech.read().next_step().is_none()
                        on_press=take_next_step
                    />
                </When>
            </div>
        </Screen>
    }
}

/// In their places from the start, and live once the last card is up.
#[component]
fn NextSpeakers(speech: Memo<Speech>) -> impl IntoView {
    let (i18n, game, opener) = (use_i18n(), use_dating(), expect_context::<HandOpener>());
    let opens_hand = speech.read_untracked().follower_opens_hand;
    let take_the_floor = move |id: PlayerId| {
        if opens_hand {
            opener.open_for(id);
        }
        game.act(Action::Volunteer(id));
    };
    view! {
        <When holds=move || !speech.read().may_follow.is_empty()>
            <div class="dock">
                <NameGrid
                    label=phrase!(i18n, dating.who_is_inspired)
                    class="next-speakers"
                    players=move || speech.read().may_follow.clone()
                    note=move |_| {
                        if opens_hand { t_string!(i18n, dating.open_my_hand).into() } else { String::new() }
                    }
                    barred=move |_| !speech.read().is_all_told()
                    on_pick=take_the_floor
                />
            </div>
        </When>
    }
}

#[component]
fn RefuseCardButton(#[prop(into)] allowed: Signal<bool>) -> impl IntoView {
    let (i18n, game, is_spent) = (use_i18n(), use_dating(), move || !allowed.get());
    let label = move || match is_spent() && matches!(game.view.read().stage, Stage::Pitching { .. }) {
        true => t_string!(i18n, dating.refusal_spent),
        false => t_string!(i18n, dating.refuse_card),
    };
    view! { <Button label disabled=is_spent on_press=move || game.act(Action::Refuse) /> }
}

/// The call by itself, when no pitch has just ended.
#[component]
pub fn SpeakerChoice(waiting: Vec<Player>) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_dating());
    let title = move || t_string!(i18n, dating.who_is_inspired);
    view! {
        <Screen theme=use_theme() title holder=phrase!(i18n, dating.floor_guide)>
            <CharacterInPlay />
            <NameGrid label=title players=waiting on_pick=move |id| game.act(Action::Volunteer(id)) />
        </Screen>
    }
}
