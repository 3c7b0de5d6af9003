//! From this game's types to words. The shared modules are here too, so that a screen needs one import.

pub mod board;
pub mod lessons;
pub mod newspaper;
pub mod play;
pub mod roles;
pub mod setup;
pub mod story;

pub use crate::text::{common, narration, party};

pub const PERSONAS_FILE: &str = "personas.tsv";
pub const RULES_FILE: &str = "rules/fatal.md";
