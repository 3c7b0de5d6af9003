//! The screens of Speed Dating.

mod card;
mod character;
mod choosing;
mod codes;
mod couple;
mod covered;
mod hand;
mod menu;
mod naming;
mod options;
mod phone;
mod pitch;
mod play;
mod rack;
mod scores;
mod setup;

pub use card::{TraitCard, provide_regions};
pub use options::RegionChoice;
pub use phone::{BadLink, PhoneRound};
pub use play::DatingPlay;
pub use scores::DatingRecap;
pub use setup::DatingSetup;
