//! From this game's types to words. The shared modules are here too, so that a screen needs one import.

pub mod album;
pub mod cards;
pub mod characters;
pub mod lessons;
pub mod play;
pub mod setup;

pub use crate::text::{common, party};

use super::Edition;

pub const CARDS_FILE: &str = "cards.tsv";
pub const EPILOGUES_FILE: &str = "epilogues.tsv";
pub const QUESTIONS_FILE: &str = "questions.tsv";

pub const fn rules_file(edition: Edition) -> &'static str {
    match edition {
        Edition::Dating => "rules/dating.md",
        Edition::Friends => "rules/friends.md",
    }
}

/// A phrase of `dating.toml`, or its stand-in from `friends.toml`. A phrase's key can only be passed to a macro.
macro_rules! in_edition {
    ($i18n:ident, $edition:expr, $($phrase:tt)+) => {
        match $edition {
            $crate::games::dating::Edition::Dating => $crate::text::t_string!($i18n, dating.$($phrase)+),
            $crate::games::dating::Edition::Friends => $crate::text::t_string!($i18n, friends.$($phrase)+),
        }
    };
}

pub(crate) use in_edition;
