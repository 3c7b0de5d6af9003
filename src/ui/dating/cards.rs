//! How a trait and a character are drawn.

use crate::dating::{Card, Character, Pile, PublicView};
use crate::ui::prelude::*;

/// The piles differ in shape and mark as well as colour.
pub fn class(pile: Pile) -> &'static str {
    match pile {
        Pile::Women => "trait women",
        Pile::Men => "trait men",
    }
}

pub fn words(t: Lang, card: &Card) -> Html {
    each([
        span("trait-text", t.card_text(card)),
        maybe(card.elsewhere.map(|places| span("elsewhere", t.elsewhere(places)))),
    ])
}

pub fn face_up(t: Lang, card: &Card) -> Html {
    group(class(card.pile), vec![words(t, card)])
}

pub fn character(t: Lang, class: &'static str, character: &Character, is_suitor: bool) -> Html {
    let title =
        vec![heading(t.playing_as(character)), span("hint", t.character_note(character.pile, is_suitor))];
    group(
        class,
        vec![group("who", title), list("traits", character.traits.iter().map(|card| face_up(t, card)))],
    )
}

/// A character kept in sight while someone else picks or speaks.
pub fn pinned(t: Lang, view: &PublicView, player: PlayerId) -> Html {
    let is_suitor = player == view.suitor.id;
    maybe(
        view.characters
            .iter()
            .find(|found| found.player.id == player)
            .map(|found| character(t, "character pinned", found, is_suitor)),
    )
}

/// The suitor, then everyone still in the running.
pub fn side_by_side(t: Lang, view: &PublicView) -> Html {
    let rivals = view.characters.iter().filter(|rival| view.contenders.contains(&rival.player));
    each([
        pinned(t, view, view.suitor.id),
        list("lineup", rivals.map(|rival| character(t, "character", rival, false))),
    ])
}
