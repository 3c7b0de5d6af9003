//! From the line-up to the podium.

mod album;
mod choosing;
mod couple;
mod scores;

pub use album::AlbumPicture;
pub use choosing::{ChoosingScreen, LineupScreen, SecretGuessScreen};
pub use couple::MatchScreen;
pub use scores::{DatingRecap, EndingScreen, StandingList};
