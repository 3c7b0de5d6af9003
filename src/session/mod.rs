//! A game as it is kept: its set-up, the log of accepted actions, and the draft of the next.

mod log;
mod play;
mod rules;
mod timed;

pub use log::{Mark, Move, Session, Undo};
pub use play::{Play, StoredPlay};
pub use rules::{DraftOf, Rules};
pub use timed::{TimeLeft, Timed};
