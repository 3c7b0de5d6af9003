//! A game as it is kept: its set-up, the log of accepted actions, and the draft of the next.

mod any;
mod log;
mod rules;

pub use any::{AnySession, Playable, SaveReader};
pub use log::{Mark, Session, StepChange, Undo};
pub use rules::{DraftOf, Rules};
