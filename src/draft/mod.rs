//! What has been entered on a step of a game and not yet confirmed.

mod entry;
mod picks;

pub use entry::{Draft, Entry};
pub use picks::{Answer, Picks, toggle};
