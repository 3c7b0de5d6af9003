//! A night or a day, up to the finding of the body.

mod butler;
mod butler_notes;
mod discovery;
mod narrated;
mod victim;

pub use butler::ButlerTurn;
pub use discovery::DiscoveryScreen;
pub use narrated::HostedMurder;
pub use victim::{ConfirmVictimScreen, FoulScreen, WhoFellScreen};
