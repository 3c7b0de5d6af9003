//! Characters on the table.

use super::card::TraitCard;
use super::edition::use_edition;
use super::use_dating;
use crate::games::dating::{Character, text};
use crate::party::PlayerId;
use crate::text::use_i18n;
use crate::ui::components::{Face, NameGrid};
use leptos::prelude::*;

/// The character's portrait and name, and who plays it.
#[component]
pub fn CharacterTile(
    character: Character,
    #[prop(optional)] is_suitor: bool,
    /// Large, with the name under the portrait.
    #[prop(optional)]
    in_couple: bool,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let (i18n, edition) = (use_i18n(), use_edition());
    let player = untrack(|| text::characters::as_player(i18n, &character));
    let note = Signal::derive(move || match is_suitor {
        true => text::characters::suitor_played_by(i18n, edition, &character),
        false => text::characters::played_by(i18n, &character),
    });
    view! {
        <div class=format!("tile who {class} {}", if in_couple { "in-couple" } else { "" })>
            <Face player note=Some(note) class="who-face" portrait_class="who-portrait" />
        </div>
    }
}

#[component]
pub fn CharacterSheet(character: Character, #[prop(optional)] is_suitor: bool) -> impl IntoView {
    let cards =
        character.traits.iter().cloned().map(|card| view! { <TraitCard card small=true /> }).collect_view();
    view! {
        <div class="character" class:suitor=is_suitor>
            <CharacterTile character is_suitor />
            <div class="traits character-cards">{cards}</div>
        </div>
    }
}

/// A player's character, once it is on the table. The suitor's, unless another is named.
#[component]
pub fn CharacterInPlay(#[prop(optional)] player: Option<PlayerId>) -> impl IntoView {
    let view = use_dating().view;
    let character = Memo::new(move |_| view.with(|view| view.character_of(player.unwrap_or(view.suitor.id))));
    move || character.get().map(|character| view! { <CharacterSheet character is_suitor=player.is_none() /> })
}

/// The suitor's character, and another player's if one is given.
#[component]
pub fn Reminders(
    #[prop(into)] other: Signal<Option<PlayerId>>,
    /// For half of a screen.
    #[prop(optional)]
    is_narrow: bool,
) -> impl IntoView {
    let view = use_dating().view;
    let other = Memo::new(move |_| other.get().filter(|&id| id != view.read().suitor.id));
    view! {
        <div class="reminders" class:narrow-reminders=is_narrow>
            <CharacterInPlay />
            {move || other.get().map(|player| view! { <CharacterInPlay player /> })}
        </div>
    }
}

/// The suitor, then everyone still in the running, with all their cards.
#[component]
pub fn Lineup() -> impl IntoView {
    let view = use_dating().view;
    let rivals = Memo::new(move |_| view.read().contending());
    view! {
        <div class="lineup">
            <CharacterInPlay />
            {move || {
                rivals
                    .get()
                    .into_iter()
                    .map(|character| view! { <CharacterSheet character /> })
                    .collect_view()
            }}
        </div>
    }
}

/// A tile for each character who can be chosen.
#[component]
pub fn ContenderGrid(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] picked: Callback<PlayerId, bool>,
    #[prop(into)] on_pick: Callback<PlayerId>,
) -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_dating().view);
    let players = move || {
        view.read()
            .contending()
            .iter()
            .map(|rival| text::characters::as_player(i18n, rival))
            .collect::<Vec<_>>()
    };
    let note = move |id| {
        view.read().character_of(id).map_or(String::new(), |rival| text::characters::played_by(i18n, &rival))
    };
    view! { <NameGrid label players picked note on_pick class="contenders" /> }
}

/// The cards of whoever was tapped. It keeps its room while it is empty.
#[component]
pub fn TappedCharacter(#[prop(into)] player: Signal<Option<PlayerId>>) -> impl IntoView {
    view! {
        <div class="spotlight" role="status">
            {move || player.get().map(|player| view! { <CharacterInPlay player /> })}
        </div>
    }
}
