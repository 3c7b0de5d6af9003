//! The screens of Fatal Rendez Vous.

mod ballot;
mod board;
mod butler;
mod butler_notes;
mod cards;
mod deck_builder;
mod discussion;
mod ending;
mod hosted;
mod menu;
mod plan;
mod play;
mod pointing;
mod setup;
mod staging;
mod teaching;
mod turn;
mod victim;

pub use ending::FatalRecap;
pub use play::FatalPlay;
pub use setup::FatalSetup;
