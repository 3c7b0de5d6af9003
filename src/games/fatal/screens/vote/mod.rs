//! From the discussion to the verdict.

mod ballot;
mod debate;
mod discussion;
mod ghost;
mod pointing;
mod sentence;
mod verdict;
mod youngest;

pub use ballot::BallotScreen;
pub use debate::DebateScreen;
pub use ghost::GhostsGuess;
pub use sentence::SentenceScreen;
pub use verdict::{TurnedCard, VerdictScreen};
