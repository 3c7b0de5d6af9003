//! Speed Dating: secret hands and improvised characters.

mod cards;
mod dealt;
pub mod import;
pub mod link;
mod rules;
mod script;

#[cfg(target_arch = "wasm32")]
pub mod screens;
#[cfg(target_arch = "wasm32")]
mod text;

pub use cards::{
    Card, CardError, CardId, Library, MAX_CARD_CHARS, MAX_OWN_CARDS, OwnCard, Pile, Regions, Tone,
    card_length,
};
pub use rules::*;
pub use script::{Topic, narration, soundtrack};
