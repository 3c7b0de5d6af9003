//! Fatal Rendez Vous: hidden Assassins, at a table or in a mansion.

mod action;
mod advice;
mod ballot;
mod deck;
mod draft;
mod event;
mod form;
mod game;
mod lesson;
mod murder;
pub mod narration;
mod persona;
mod setup;
mod story;
mod view;
mod vote;

pub use action::{Action, PrivateRefusal, Refusal};
pub use advice::{Advice, Lean};
pub use ballot::{Poll, Totals};
pub use deck::{Deck, Preset, Role, Side};
pub use draft::{ButlerCue, CoveredEntry, Draft, OpenEntry, PointedVote, Tally};
pub use event::Event;
pub use form::{Form, Host, MAX_PEOPLE, Voting};
pub use game::{COUNT_SECONDS, Ending, Fate, Game, Outcome, Time, WEEKEND_TURNS};
pub use lesson::Topic;
pub use persona::Persona;
pub use setup::{DealtSeat, Options, Setup, SetupError};
pub use story::{Chapter, FinalCard, Story};
pub use view::{ButlerView, PublicSeat, PublicView, SeatView, Stage};
