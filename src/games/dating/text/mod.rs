//! From this game's types to words. The shared modules are here too, so that a screen needs one import.

pub mod cards;
pub mod lessons;
pub mod play;

pub use crate::text::{common, party};

pub const CARDS_FILE: &str = "cards.tsv";
pub const EPILOGUES_FILE: &str = "epilogues.tsv";
pub const RULES_FILE: &str = "rules/dating.md";
