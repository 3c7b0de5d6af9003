//! The words of a sheet's headers and cells, in English and French.

use super::table::Column;
use crate::games::dating::{Pile, Tone};
use crate::party::unicode;

/// The surest first, since "Card" may head a column of numbers beside "Text".
pub(super) const TEXT: &str = "text|texte|trait|phrase|sentence|card|carte";
const PILE: &str = "pile|deck|paquet|pioche|gender|genre|sex|sexe";
const TONE: &str = "tone|ton";
const HIDDEN: &str = "hidden|hide|masquee|masque|cachee";
const BUILT_IN: &str = "built-in";
const PACK: &str = "pack";
/// They may stand round a pile's name in a title.
const FILLERS: &str = "for|the|pour|les|des|de|pile|deck|paquet|pioche";
const WOMEN: &str = "women|woman|female|femme|her|elle";
const MEN: &str = "men|man|male|homme|him|lui";
const MILD: &str = "mild|sage";
const CHEEKY: &str = "cheeky|coquin|coquine|spicy|nsfw";
const YES: &str = "yes|y|oui|o|x|true|vrai|1|✓|✔";
const NO: &str = "no|n|non|false|faux|0|-";

fn plain(cell: &str) -> String {
    let cell = cell.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '"' | '.' | ':' | '*' | '?' | '#' | '=' | '[' | ']')
    });
    // Skip the slow normalising of a long cell, which cannot be a keyword.
    if cell.len() > 40 { "…".into() } else { unicode::searchable(&unicode::tidy(cell)) }
}

fn has(words: &str, word: &str) -> bool {
    words.split('|').any(|known| word == known || (known.len() > 2 && word.strip_suffix('s') == Some(known)))
}

pub(super) fn is(words: &str, cell: &str) -> bool {
    has(words, &plain(cell))
}

pub(super) fn pile(cell: &str) -> Option<Pile> {
    match plain(cell).as_str() {
        "w" | "f" => Some(Pile::Women),
        "m" | "h" => Some(Pile::Men),
        word => [(WOMEN, Pile::Women), (MEN, Pile::Men)]
            .into_iter()
            .find(|named| has(named.0, word))
            .map(|named| named.1),
    }
}

/// "Women", "Men's cards" or "Pour les hommes :".
pub(super) fn pile_titled(cell: &str) -> Option<Pile> {
    let title = plain(cell).replace("'s", "");
    let mut words = title
        .split([' ', '_', '-', '(', ')'])
        .filter(|word| !word.is_empty() && !has(TEXT, word) && !has(FILLERS, word));
    words.next().filter(|word| word.len() > 1 && words.next().is_none()).and_then(pile)
}

/// The pile and the card of "Women: I iron my socks."
pub(super) fn pile_prefixed(cell: &str) -> Option<(Pile, &str)> {
    let (label, card) = cell.split_once(':').or_else(|| cell.split_once(" - "))?;
    pile_titled(label).or_else(|| pile(label)).zip(Some(card.trim()).filter(|card| !card.is_empty()))
}

pub(super) fn tone(cell: &str) -> Option<Tone> {
    let word = plain(cell);
    has(MILD, &word).then_some(Tone::Mild).or(has(CHEEKY, &word).then_some(Tone::Cheeky))
}

/// An empty cell is a no.
pub(super) fn answer(cell: &str) -> Option<bool> {
    let word = plain(cell);
    (has(YES, &word) || has(HIDDEN, &word))
        .then_some(true)
        .or((word.is_empty() || has(NO, &word)).then_some(false))
}

pub(super) fn column(header: &str) -> Option<Column> {
    let title = plain(header);
    let named = [
        (PILE, Column::Pile),
        (TONE, Column::Tone),
        (CHEEKY, Column::Tone),
        (HIDDEN, Column::Hidden),
        (BUILT_IN, Column::BuiltIn),
        (PACK, Column::Pack),
    ];
    match pile_titled(header) {
        Some(Pile::Women) => Some(Column::WomensText),
        Some(Pile::Men) => Some(Column::MensText),
        None if title.split([' ', '_']).all(|word| has(TEXT, word)) => Some(Column::Text),
        None => named.into_iter().find(|(words, _)| has(words, &title)).map(|(_, column)| column),
    }
}

pub(super) fn mentions_cards(title: &str) -> bool {
    title.split_whitespace().any(|word| is("cards|cartes|traits", word))
}
