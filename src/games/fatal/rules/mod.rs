//! The rules. A game's state is private to this folder, so nothing outside it can read a secret but through a view.

mod action;
mod ballot;
mod deck;
mod departure;
mod draft;
mod event;
pub mod forecast;
mod form;
mod game;
mod ghosts;
mod house_rules;
mod murder;
mod options;
mod own_card;
mod persona;
mod pointed_vote;
mod questions;
mod record;
mod session;
mod setup;
mod story;
mod version_2;
mod view;
mod vote;
mod witness;

pub use action::{Action, PrivateRefusal, Refusal};
pub use ballot::{Poll, Totals};
pub use deck::{Deck, Preset, Role, Side};
pub use departure::DepartureEffect;
pub use draft::{
    ButlerProgress, CoveredEntry, Draft, Kiss, NarrationProgress, OpenEntry, Strike, Unanswered,
};
pub use event::StoryEvent;
pub use form::{Form, Host, MANSION_MIN, MAX_PEOPLE, Voting};
pub use game::{COUNT_SECONDS, Ending, Fate, Game, Outcome, Time, WEEKEND_TURNS};
pub use ghosts::Guess;
pub use house_rules::{HouseRule, HouseRules, Switches};
pub use options::{Options, SetupError};
pub use own_card::{OwnCard, OwnCardError};
pub use persona::Persona;
pub use pointed_vote::{PointedVote, TapMeaning, VoteProblem};
pub use questions::{Asked, Question, QuestionDraw};
pub use record::{TieBreak, TurnRecord, VoteRecord};
pub use setup::{DealtSeat, Setup};
pub use story::{Chapter, FinalCard, Story};
pub use view::{ButlerSeat, ButlerView, OpenBallot, PublicSeat, PublicView, SeatView, Stage};
pub use witness::WitnessDraw;
