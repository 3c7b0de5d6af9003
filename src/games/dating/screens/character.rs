//! Characters on the table.

use super::card::TraitCard;
use super::use_dating;
use crate::games::dating::{Character, text};
use crate::party::PlayerId;
use crate::text::use_i18n;
use crate::ui::components::{Face, NameGrid};
use leptos::prelude::*;

/// The player's name, under the character's portrait.
#[component]
pub fn CharacterTile(
    character: Character,
    #[prop(optional)] is_suitor: bool,
    /// Large, with the name under the portrait.
    #[prop(optional)]
    in_couple: bool,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let (i18n, player) = (use_i18n(), character.as_player());
    let note = Signal::derive(move || text::play::character_note(i18n, &character, is_suitor));
    view! {
        <div class=format!("tile who {class} {}", if in_couple { "in-couple" } else { "" })>
            <Face player note=Some(note) class="who-face" portrait_class="who-portrait" />
        </div>
    }
}

#[component]
pub fn CharacterSheet(
    character: Character,
    #[prop(optional)] is_suitor: bool,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let cards =
        character.traits.iter().cloned().map(|card| view! { <TraitCard card small=true /> }).collect_view();
    view! {
        <div class=format!("character {class} {}", if is_suitor { "suitor" } else { "" })>
            <CharacterTile character is_suitor />
            <div class="traits character-cards">{cards}</div>
        </div>
    }
}

/// A player's character, once it is on the table. The suitor's, unless another is named.
#[component]
pub fn CharacterInPlay(
    #[prop(optional)] player: Option<PlayerId>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let view = use_dating().view;
    let character = Memo::new(move |_| view.with(|view| view.character_of(player.unwrap_or(view.suitor.id))));
    move || {
        character
            .get()
            .map(|character| view! { <CharacterSheet character is_suitor=player.is_none() class /> })
    }
}

/// A tile for each character who can be chosen.
#[component]
pub fn ContenderGrid(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] picked: Signal<Option<PlayerId>>,
    #[prop(into)] on_pick: Callback<PlayerId>,
) -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_dating().view);
    let players = move || view.read().contending().iter().map(Character::as_player).collect::<Vec<_>>();
    let note = move |id| {
        let character = view.read().character_of(id);
        character.map_or(String::new(), |character| text::play::character_note(i18n, &character, false))
    };
    view! {
        <NameGrid
            label
            players
            picked=move |id| picked.get() == Some(id)
            note
            on_pick
        />
    }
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
