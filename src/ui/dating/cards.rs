//! How a trait and a character are drawn.

use crate::dating::{Card, Character, Pile};
use crate::party::PlayerId;
use crate::text::{self, use_i18n, use_long_texts};
use crate::ui::components::Heading;
use crate::ui::state::use_dating;
use leptos::prelude::*;

/// The piles differ in shape and mark as well as colour.
pub fn trait_class(pile: Pile) -> &'static str {
    match pile {
        Pile::Women => "trait women",
        Pile::Men => "trait men",
    }
}

#[component]
pub fn TraitWords(card: Card) -> impl IntoView {
    let texts = use_long_texts();
    let (i18n, elsewhere) = (use_i18n(), card.elsewhere);
    view! {
        <span class="trait-text">{move || texts.card(&card)}</span>
        {elsewhere
            .map(|places| {
                view! { <span class="elsewhere">{move || text::cards::elsewhere(i18n, places)}</span> }
            })}
    }
}

#[component]
pub fn TraitCard(card: Card) -> impl IntoView {
    view! {
        <div class=trait_class(card.pile)>
            <TraitWords card=card.clone() />
        </div>
    }
}

#[component]
pub fn CharacterSheet(
    character: Character,
    #[prop(optional)] is_suitor: bool,
    /// Small, to stay in sight while someone else picks or speaks.
    #[prop(optional)]
    pinned: bool,
) -> impl IntoView {
    let (i18n, pile, traits) = (use_i18n(), character.pile, character.traits.clone());
    view! {
        <div class=if pinned { "character pinned" } else { "character" }>
            <div class="who">
                <Heading text=move || text::dating::playing_as(i18n, &character) />
                <span class="hint">{move || text::dating::character_note(i18n, pile, is_suitor)}</span>
            </div>
            <ul class="traits">
                {traits
                    .into_iter()
                    .map(|card| {
                        view! {
                            <li>
                                <TraitCard card />
                            </li>
                        }
                    })
                    .collect_view()}
            </ul>
        </div>
    }
}

/// A player's character, once it is on the table. The suitor's, unless another is named.
#[component]
pub fn Pinned(#[prop(optional)] player: Option<PlayerId>) -> impl IntoView {
    let view = use_dating().view;
    let character = Memo::new(move |_| {
        let view = view.read();
        view.characters.iter().find(|found| found.player.id == player.unwrap_or(view.suitor.id)).cloned()
    });
    view! {
        <For each=move || character.get() key=Character::clone let:character>
            <CharacterSheet character is_suitor=player.is_none() pinned=true />
        </For>
    }
}

/// The suitor, then everyone still in the running.
#[component]
pub fn SideBySide() -> impl IntoView {
    let view = use_dating().view;
    let rivals = move || {
        let view = view.read();
        view.characters
            .iter()
            .filter(|rival| view.contenders.contains(&rival.player))
            .cloned()
            .collect::<Vec<_>>()
    };
    view! {
        <Pinned />
        <ul class="lineup">
            <For each=rivals key=Character::clone let:character>
                <li>
                    <CharacterSheet character />
                </li>
            </For>
        </ul>
    }
}
