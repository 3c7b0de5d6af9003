//! From the discussion to the verdict.

mod ballot;
mod debate;
mod discussion;
mod ghost;
mod plea;
mod pointing;
mod question;
mod sentence;
mod testimony;
mod verdict;
mod youngest;

pub use ballot::{BallotScreen, EarlyBallot};
pub use debate::DebateScreen;
pub use ghost::GhostsGuess;
pub use plea::PleaScreen;
pub use sentence::SentenceScreen;
pub use testimony::TestimonyScreen;
pub use verdict::{TurnedCard, VerdictScreen};
