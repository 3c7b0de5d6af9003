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

/// Roughly how much room a name takes in the bold face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub ems: f32,
    pub lines: u8,
}

impl Name {
    pub const MAX_CHARS: usize = 24;
    /// Enough for flags and for the scripts of India, and few enough for a phone's link.
    const BYTES_A_CHAR: usize = 10;

    pub fn new(typed: &str) -> Result<Self, NameError> {
        Self::tidied(&unicode::visible(typed))
    }

    /// The first release stored names with invisible characters, and they must still open.
    fn tidied(text: &str) -> Result<Self, NameError> {
        let name = unicode::tidy(text);
        // Refuse a name of only joiners and spaces, which would show as nothing.
        if name.chars().all(|c| matches!(c, ' ' | '\u{200c}' | '\u{200d}' | '\u{fe0f}')) {
            return Err(NameError::Empty);
        }
        match unicode::length(&name, Self::MAX_CHARS, Self::BYTES_A_CHAR) {
            chars if chars > Self::MAX_CHARS => Err(NameError::TooLong { chars }),
            _ => Ok(Self(name)),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// A long name is split where that makes it narrowest.
    pub fn shape(&self) -> Shape {
        const LONGEST_ON_ONE_LINE: f32 = 6.6;
        let whole = ems(&self.0);
        let breaks = self.0.match_indices([' ', '-']).map(|(at, _)| self.0.split_at(at + 1));
        let narrowest = breaks.map(|(first, second)| ems(first).max(ems(second))).reduce(f32::min);
        match narrowest.filter(|_| whole > LONGEST_ON_ONE_LINE) {
            Some(ems) => Shape { ems, lines: 2 },
            None => Shape { ems: whole, lines: 1 },
        }
    }

    /// Whether the room would take the two for the same name.
    pub fn reads_as(&self, other: &Self) -> bool {
        unicode::folded(&self.0) == unicode::folded(&other.0)
    }
}

/// Roughly how wide a text is in the bold face.
pub fn ems(text: &str) -> f32 {
    let width = |letter: char| match letter {
        '\u{300}'..='\u{36f}' | '\u{200c}' | '\u{200d}' | '\u{20e3}' | '\u{fe00}'..='\u{fe0f}' => 0.0,
        'i' | 'j' | 'l' | ' ' | '.' | '\'' | '’' => 0.32,
        'f' | 'r' | 't' | 'I' | '-' => 0.42,
        'm' | 'w' | 'M' | 'W' => 0.9,
        _ if letter >= '\u{2e80}' => 1.1,
        _ if letter.is_uppercase() => 0.72,
        _ => 0.6,
    };
    text.chars().map(width).sum()
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(stored: String) -> Result<Self, Self::Error> {
        Self::tidied(&stored)
    }
}

/// As it goes in a sentence. [`Name::as_str`] is the name alone.
impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&unicode::isolated(&self.0))
    }
}
