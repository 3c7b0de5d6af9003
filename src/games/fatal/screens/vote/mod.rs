//! From the discussion to the verdict.

mod ballot;
mod discussion;
mod ghost;
mod pointing;
mod sentence;
mod verdict;
mod youngest;

pub use ballot::BallotScreen;
pub use discussion::DiscussionScreen;
pub use ghost::GhostsGuess;
pub use pointing::PointingScreen;
pub use sentence::SentenceScreen;
pub use verdict::{TurnedCard, VerdictScreen};
pub use youngest::TieBreakScreen;
