//! The words of a sheet's headers and cells, from each language's `words.toml`.

use super::table::Column;
use crate::games::dating::{Pile, Tone};
use crate::party::unicode;

include!(concat!(env!("OUT_DIR"), "/sheets_words.rs"));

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

fn is_text(word: &str) -> bool {
    has(TEXT, word) || has(CARD, word)
}

/// A letter that stands for both piles gives the men's: see [`initials_mean_women`].
pub(super) fn pile(cell: &str) -> Option<Pile> {
    let word = plain(cell);
    let named =
        [(MEN_LETTERS, Pile::Men), (WOMEN_LETTERS, Pile::Women), (WOMEN, Pile::Women), (MEN, Pile::Men)];
    named.into_iter().find(|(words, _)| has(words, &word)).map(|(_, pile)| pile)
}

/// "M" is a man in English, and a woman in Spanish and Portuguese.
pub(super) fn is_initial_of_both(label: &str) -> bool {
    is(MEN_LETTERS, label) && is(WOMEN_LETTERS, label)
}

/// Whether such a letter means a woman among these labels: the men have another, and the women none.
pub(super) fn initials_mean_women<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let others: Vec<&str> = labels.filter(|label| !is_initial_of_both(label)).collect();
    let uses = |letters| others.iter().any(|label| is(letters, label));
    uses(MEN_LETTERS) && !uses(WOMEN_LETTERS)
}

/// "Women", "Men's cards" or "Pour les hommes :".
pub(super) fn pile_titled(cell: &str) -> Option<Pile> {
    let title = plain(cell).replace("'s", "");
    let mut words = title
        .split([' ', '_', '-', '(', ')'])
        .filter(|word| !word.is_empty() && !is_text(word) && !has(FILLERS, word));
    words.next().filter(|word| word.len() > 1 && words.next().is_none()).and_then(pile)
}

/// The pile and the card of "Women: I iron my socks."
pub(super) fn pile_prefixed(cell: &str) -> Option<(Pile, &str)> {
    let (label, card) = at_prefix(cell)?;
    pile_titled(label).or_else(|| pile(label)).zip(Some(card.trim()).filter(|card| !card.is_empty()))
}

pub(super) fn at_prefix(cell: &str) -> Option<(&str, &str)> {
    cell.split_once(':').or_else(|| cell.split_once(" - "))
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
        None if title.split([' ', '_']).all(is_text) => Some(Column::Text),
        None => named.into_iter().find(|(words, _)| has(words, &title)).map(|(_, column)| column),
    }
}

pub(super) fn mentions_cards(title: &str) -> bool {
    title.split_whitespace().any(|word| is(TITLE, word))
}

/// "I iron", "J’adore".
pub(super) fn begins_in_first_person(cell: &str) -> bool {
    let start = cell.chars().take(12).collect::<String>().to_lowercase().replace('’', "'");
    let is_whole = |word: &str, rest: &str| word.ends_with('\'') || rest.starts_with(' ');
    FIRST_PERSON.split('|').any(|word| start.strip_prefix(word).is_some_and(|rest| is_whole(word, rest)))
}
