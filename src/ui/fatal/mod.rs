//! The screens of Fatal Rendez Vous.

mod ballot;
mod board;
mod butler;
mod butler_notes;
mod cards;
mod deal;
mod deck_builder;
mod discussion;
mod ending;
mod ghost;
mod hosted;
mod hosting;
mod menu;
mod moments;
mod more_options;
mod plan;
mod play;
mod pointing;
mod questions;
mod recap;
mod setup;
mod staging;
mod teaching;
mod verdict;
mod victim;
mod youngest;

pub use play::FatalPlay;
pub use recap::FatalRecap;
pub use setup::FatalSetup;
