//! From the line-up to the podium.

mod choosing;
mod couple;
mod scores;

pub use choosing::{Choosing, Guessing, Lineup};
pub use couple::BetweenRounds;
pub use scores::{DatingRecap, EndingScreen, Standings};
