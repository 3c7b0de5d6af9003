//! The pages outside a game.

pub mod cards;
pub mod evening;
pub mod home;
mod import;
pub mod settings;
