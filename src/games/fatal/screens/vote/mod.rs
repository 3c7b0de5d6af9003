//! From the discussion to the verdict.

mod ballot;
mod discussion;
mod ghost;
mod pointing;
mod sentence;
mod verdict;
mod youngest;

pub use ballot::Ballot;
pub use discussion::Discussion;
pub use ghost::GhostsGuess;
pub use pointing::Pointing;
pub use sentence::Sentence;
pub use verdict::{TurnedCard, Verdict};
pub use youngest::Youngest;
