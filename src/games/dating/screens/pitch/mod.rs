//! The speaker's cards as they turn, and the call for whoever is next.

mod face_down;

use super::card::{TraitCard, pile_class};
use super::character::CharacterInPlay;
use super::hand::{CharacterNaming, CoveredHand, NameField};
use super::{BISTRO, use_dating};
use crate::games::dating::{Action, CardSource, Speech, Stage, TRAITS, Way, text};
use crate::party::Player;
use crate::text::{t, t_string, use_i18n};
use crate::ui::components::{Button, NameGrid, PortraitImage, Screen, Timer};
use crate::ui::conducting::use_conductor;
use crate::ui::parts::PauseButton;
use face_down::{DiscardsButton, FaceDownCards};
use leptos::html;
use leptos::prelude::*;

/// One player's time on the floor, behind the cover and then in front of the room.
#[component]
pub fn SpeakersTurn(speech: Speech) -> impl IntoView {
    let game = use_dating();
    let speech = Memo::new(move |_| game.view.read().speech.clone().unwrap_or_else(|| speech.clone()));
    let is_covered = move || game.view.read().is_covered(&game.draft.read());
    view! {
        <Show when=is_covered fallback=move || view! { <PitchScreen speech /> }>
            <CoveredHand speech=speech.get_untracked() />
        </Show>
    }
}

#[component]
fn PitchScreen(speech: Memo<Speech>) -> impl IntoView {
    let (i18n, game, first) = (use_i18n(), use_dating(), speech.get_untracked());
    let (way, is_rival) = game.view.with_untracked(|view| (view.variant.way, first.player != view.suitor));
    let naming = CharacterNaming::new(Signal::derive(move || game.draft.read().name().to_owned()));
    let has_begun = move || speech.read().character.is_some();
    let turn = move |from: CardSource| match has_begun() {
        true => game.act(Action::Turn { from, name: None }),
        false => naming.with_name(from.pile(), |name| game.act(Action::Turn { from, name })),
    };
    let title = move || match &speech.read().character {
        Some(character) => text::play::playing_as(i18n, character),
        None => t_string!(i18n, dating.has_the_floor, name = &first.player.name),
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
    // Focus the main button when the face-down cards go, since one of them had the focus.
    Effect::watch(move || shows_face_down_cards.get(), move |_, _, _| focus(next_step), false);
    let may_ask_for_cover =
        move || way == Way::Phones && !matches!(game.view.read().stage, Stage::Pitching { .. });
    view! {
        <Screen theme=BISTRO title holder=move || text::play::pitch_guide(i18n, way, &speech.read())>
            {is_rival.then(|| view! { <CharacterInPlay class="suitor-reminder" /> })}
            <div class="floor" class:above-face-down=shows_face_down_cards>
                <SpeakerPortrait speech />
                <SpeakersCards speech />
            </div>
            <Show when=move || shows_face_down_cards.get() fallback=move || view! { <NextSpeakers speech /> }>
                <FaceDownCards way sources=move || speech.read().sources.clone() first_card on_turn=turn />
            </Show>
            <div class="actions steady">
                <Show when=move || !has_begun()>
                    <NameField
                        naming
                        pile=None
                        on_input=move |typed| game.enter(|entry| entry.type_name(typed))
                        on_enter=move || focus(first_card)
                    />
                </Show>
                <Show when=may_ask_for_cover>
                    <Button
                        label=move || t_string!(i18n, phones.no_phone)
                        on_press=move || game.enter(|entry| entry.ask_for_cover(true))
                    />
                </Show>
                <Show when=move || way == Way::BlindDate && has_begun()>
                    <RefuseCardButton allowed=move || speech.read().may_refuse />
                </Show>
                <Show when=move || !speech.read().spare.is_empty()>
                    <DiscardsButton spare=move || speech.read().spare.clone() />
                </Show>
                <Show when=has_begun>
                    <NextStep speech node_ref=next_step />
                </Show>
            </div>
        </Screen>
    }
}

/// The portrait, and the timer if there is one.
#[component]
fn SpeakerPortrait(speech: Memo<Speech>) -> impl IntoView {
    let (i18n, clock) = (use_i18n(), use_conductor().clock);
    let portrait = move || {
        speech.with(|speech| speech.character.as_ref().map_or(speech.player.portrait(), |own| own.portrait))
    };
    let is_timed = move || clock.get().has_countdown;
    let is_up = move || is_timed() && clock.get().seconds == 0;
    let timer = move |length: u16| {
        view! {
            <div class="pitch-time">
                <Timer
                    class="pitch-clock"
                    seconds=move || if is_timed() { clock.get().seconds } else { length.into() }
                />
                <div class="label time-up" role="status">
                    <Show when=is_up>{t!(i18n, common.time_is_up)}</Show>
                </div>
                <Show when=move || is_timed() && !is_up()>
                    <PauseButton />
                </Show>
            </div>
        }
    };
    view! {
        <div class="speaker">
            <div class="scene speaker-picture">
                <PortraitImage portrait class="speaker-portrait" />
            </div>
            {use_dating().view.read_untracked().variant.pitch_seconds.map(timer)}
        </div>
    }
}

#[component]
fn SpeakersCards(speech: Memo<Speech>) -> impl IntoView {
    let i18n = use_i18n();
    let places = TRAITS + usize::from(speech.read_untracked().confession);
    let traits = move || speech.get().character.map_or(Vec::new(), |character| character.traits);
    let back = move || {
        let pile = speech.read().character.as_ref().map_or("", |character| pile_class(character.pile));
        format!("card-back unturned {pile}")
    };
    let face_down = move |_| {
        view! {
            <div class=back>
                <span class="unseen">{t!(i18n, dating.face_down)}</span>
            </div>
        }
    };
    view! {
        <div class="pitch" role="status">
            <For each=traits key=|card| card.id let:card>
                <div class="turning">
                    <TraitCard card class="front" />
                    <div class=back></div>
                </div>
            </For>
            {move || (traits().len()..places).map(face_down).collect_view()}
        </div>
    }
}

/// In their places from the start, and live once the last card is up.
#[component]
fn NextSpeakers(speech: Memo<Speech>) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_dating());
    view! {
        <Show when=move || !speech.read().may_follow.is_empty()>
            <div class="dock">
                <NameGrid
                    label=move || t_string!(i18n, dating.who_is_inspired)
                    class="next-speakers"
                    players=move || speech.read().may_follow.clone()
                    barred=move |_| !speech.read().is_all_told()
                    on_pick=move |id| game.act(Action::Volunteer(id))
                />
            </div>
        </Show>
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

#[component]
fn NextStep(speech: Memo<Speech>, node_ref: NodeRef<html::Button>) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_dating());
    let step = Memo::new(move |_| speech.read().next_step());
    let label = move || match (step.get(), speech.get()) {
        (None, _) => t_string!(i18n, phones.tap_a_number).into(),
        (Some(Action::EndPitch), _) => t_string!(i18n, dating.end_pitch).into(),
        (Some(Action::Volunteer(_)), speech) => {
            t_string!(i18n, dating.next_speaker, name = text::party::names(i18n, speech.may_follow.first()))
        }
        (_, Speech { confession: true, .. }) => t_string!(i18n, dating.confess).into(),
        _ => t_string!(i18n, dating.lay_trait).into(),
    };
    view! {
        <Button
            label
            primary=true
            node_ref
            disabled=move || step.read().is_none()
            on_press=move || step.get().into_iter().for_each(|action| game.act(action))
        />
    }
}

/// The call by itself, when no pitch has just ended.
#[component]
pub fn SpeakerChoice(waiting: Vec<Player>) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_dating());
    let title = move || t_string!(i18n, dating.who_is_inspired);
    view! {
        <Screen theme=BISTRO title holder=move || t_string!(i18n, dating.floor_guide)>
            <CharacterInPlay />
            <NameGrid label=title players=waiting on_pick=move |id| game.act(Action::Volunteer(id)) />
        </Screen>
    }
}
