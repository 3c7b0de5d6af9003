//! The speaker and their cards.

use crate::games::dating::screens::card::{TraitCard, pile_class};
use crate::games::dating::screens::edition::use_drawing;
use crate::games::dating::screens::use_dating;
use crate::games::dating::{Drawing, Speech, TRAITS};
use crate::text::{phrase, use_i18n};
use crate::ui::components::{Art, Each, PortraitImage, Timer, When};
use crate::ui::conducting::use_conductor;
use crate::ui::parts::PauseButton;
use leptos::prelude::*;

#[component]
pub fn Floor(
    speech: Memo<Speech>,
    /// The cards to tap are then those.
    is_above_face_down_cards: Memo<bool>,
    #[prop(into)] on_turn: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="floor" class:above-face-down=is_above_face_down_cards>
            <SpeakerPortrait speech />
            <SpeakersCards speech on_turn />
        </div>
    }
}

/// The portrait, and the timer if there is one.
#[component]
fn SpeakerPortrait(speech: Memo<Speech>) -> impl IntoView {
    let (i18n, clock) = (use_i18n(), use_conductor().clock);
    let portrait = move || {
        speech.with(|speech| speech.character.as_ref().map_or(speech.player.portrait(), |own| own.portrait))
    };
    // Before the first card, any countdown is the last speaker's.
    let is_timed = move || clock.get().has_countdown && speech.read().told() > 0;
    let is_up = move || is_timed() && clock.get().seconds == 0;
    let timer = move |length: u16| {
        view! {
            <div class="pitch-time">
                <Timer
                    class="pitch-clock"
                    seconds=move || if is_timed() { clock.get().seconds } else { length.into() }
                />
                <div class="label time-up" role="status">
                    <When holds=is_up>{phrase!(i18n, common.time_is_up)}</When>
                </div>
                <When holds=move || is_timed() && !is_up()>
                    <PauseButton />
                </When>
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
fn SpeakersCards(speech: Memo<Speech>, on_turn: Callback<()>) -> impl IntoView {
    let (i18n, emblem) = (use_i18n(), use_drawing(Drawing::Point));
    let places = TRAITS + usize::from(speech.read_untracked().confession);
    let traits = move || speech.get().character.map_or(Vec::new(), |character| character.traits);
    let back = move || {
        let pile = speech.read().character.as_ref().map_or("", |character| pile_class(character.pile));
        format!("card-back unturned {pile}")
    };
    // A tap on a card does what the main button does, so a keyboard needs only that button.
    let face_down = move |_| {
        view! {
            <div class=back on:click=move |_| on_turn.run(())>
                <Art name=emblem class="emblem" />
                <span class="unseen">{phrase!(i18n, dating.face_down)}</span>
            </div>
        }
    };
    view! {
        <div class="pitch" role="status">
            <Each of=traits key=|card| card.id let:card>
                <div class="turning">
                    <TraitCard card class="front" />
                    <div class=back>
                        <Art name=emblem class="emblem" />
                    </div>
                </div>
            </Each>
            {move || (traits().len()..places).map(face_down).collect_view()}
        </div>
    }
}
