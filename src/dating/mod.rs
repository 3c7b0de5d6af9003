//! Speed Dating: secret hands and improvised characters.

mod action;
mod card;
mod character;
mod company;
mod draft;
mod face_up;
mod game;
pub mod import;
mod lesson;
mod library;
pub mod link;
pub mod narration;
mod pile;
mod round;
mod seat;
mod setup;
pub mod soundtrack;
mod speech;
mod view;

pub use action::{Action, Refusal, Source};
pub use card::{Card, CardId, OwnCard, Pile, Regions, Tone};
pub use character::{Character, Couple, EPILOGUES};
pub use company::Upset;
pub use draft::{CoveredEntry, Draft, OpenEntry, Remark};
pub use game::Game;
pub use lesson::Topic;
pub use library::{CardError, Library, MAX_CARD_CHARS, MAX_OWN_CARDS, card_length};
pub use setup::{MAX_PLAYERS, Options, Remedy, Setup, SetupError, Variant, Way};
pub use speech::Speech;
pub use view::{HandView, PublicView, Stage, Standing};

/// Cards of each pile in a full hand.
pub const HAND: usize = 6;
/// Cards in a character, before any ballotage.
pub const TRAITS: usize = 3;
pub const MAX_DISCARDS: usize = 3;
