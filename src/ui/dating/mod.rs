//! The screens of Speed Dating.

mod cards;
mod choosing;
mod hand;
mod menu;
mod pitch;
mod play;
mod scores;
mod setup;

pub use cards::TraitCard;
pub use play::DatingPlay;
pub use scores::DatingRecap;
pub use setup::DatingSetup;
