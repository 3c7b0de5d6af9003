//! The built-in cards, and the group's own.

mod card;
mod library;
mod packs;
mod played;
pub mod type_size;

pub use card::{Card, CardId, Deck, DeckFilter, OwnCard, Pile, Regions, Tone};
pub(super) use library::card_text;
pub use library::{CardError, Library, MAX_CARD_CHARS, MAX_OWN_CARDS, card_length};
pub use packs::{MAX_PACKS, Pack, PackError, PackId};
pub use played::Played;
