//! What has been entered on a step of a game and not yet confirmed.

mod entry;
mod old;
mod picks;

pub use entry::{Draft, Entry};
pub use old::{OldDraft, Slots};
pub use picks::{Answer, Picks, toggle};
