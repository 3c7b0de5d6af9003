//! The rules. A game's state is private to this folder, so nothing outside it can read a hand but through a view.

mod action;
mod arrivals;
mod character;
mod codes;
mod draft;
mod face_up;
mod game;
mod house_rules;
mod options;
mod picking;
mod pile;
mod question;
mod rota;
mod round;
mod seat;
mod session;
mod setup;
mod speech;
mod view;

pub use action::{Action, CardSource, Refusal};
pub use arrivals::DepartureEffect;
pub use character::{Character, Couple, Epilogue};
pub use draft::{CoveredEntry, Draft, HandPicks, OpenEntry, TapNotice};
pub use game::Game;
pub use house_rules::{Edition, HouseRules};
pub use options::{Options, Remedy};
pub use question::Question;
pub use rota::{RIVALS_ON_ROTA, SHORT_EVENING_FROM};
pub use setup::{MAX_PLAYERS, Setup, SetupError, Variant, Way};
pub use speech::Speech;
pub use view::{HandView, PublicView, Stage, Standing};

use super::cards::{Card, CardId, Deck, Library, OwnCard, Pile, Played, Tone};

/// Cards of each pile in a full hand.
pub const HAND: usize = 6;
/// Cards in a character, before any ballotage.
pub const TRAITS: usize = 3;
pub const MAX_DISCARDS: usize = 3;
