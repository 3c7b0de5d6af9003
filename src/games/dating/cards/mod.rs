//! The built-in cards, and the group's own.

mod card;
mod library;

pub use card::{Card, CardId, OwnCard, Pile, Regions, Tone};
pub(super) use library::card_text;
pub use library::{CardError, Library, MAX_CARD_CHARS, MAX_OWN_CARDS, card_length};
