use super::unicode;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A tidy, non-empty name of at most [`Name::MAX_CHARS`] characters, in any script.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("the name is empty")]
    Empty,
    #[error("the name has {chars} characters, which is too many")]
    TooLong { chars: usize },
    #[error("{0} is already on the list")]
    Taken(Name),
    #[error("the list is full")]
    RosterFull,
}

impl Name {
    pub const MAX_CHARS: usize = 24;

    pub fn new(typed: &str) -> Result<Self, NameError> {
        let name = unicode::tidy(typed);
        // Joiners shape real names, but show nothing by themselves.
        if name.chars().all(|c| matches!(c, ' ' | '\u{200c}' | '\u{200d}' | '\u{fe0f}')) {
            return Err(NameError::Empty);
        }
        match name.chars().count() {
            chars if chars > Self::MAX_CHARS => Err(NameError::TooLong { chars }),
            _ => Ok(Self(name)),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the room would take the two for the same name.
    pub fn reads_as(&self, other: &Self) -> bool {
        unicode::folded(&self.0) == unicode::folded(&other.0)
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(stored: String) -> Result<Self, Self::Error> {
        Self::new(&stored)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
