//! Speed Dating: secret hands and improvised characters.

pub mod album;
mod cards;
mod dealt;
mod drawing;
pub mod import;
pub mod link;
mod rules;
mod script;

#[cfg(target_arch = "wasm32")]
pub mod screens;
#[cfg(target_arch = "wasm32")]
mod text;

pub use cards::{
    Card, CardError, CardId, Deck, DeckFilter, Library, MAX_CARD_CHARS, MAX_OWN_CARDS, MAX_PACKS, OwnCard,
    Pack, PackError, PackId, Pile, Played, Regions, Tone, card_length, type_size,
};
pub use drawing::Drawing;
pub use rules::*;
pub use script::{Topic, narration, soundtrack};
