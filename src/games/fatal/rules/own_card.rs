//! A card of your own, a house rule. It plays as a guest, and the room enforces what it says.

use crate::party::unicode;
use serde::{Deserialize, Serialize};

/// It is saved, so its shape is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnCard {
    name: String,
    words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OwnCardError {
    #[error("the card has no name")]
    NoName,
    #[error("the name has {chars} characters, which is too many")]
    LongName { chars: usize },
    #[error("the card says nothing")]
    NoWords,
    #[error("the card has {chars} characters, which is too many")]
    LongWords { chars: usize },
}

impl OwnCard {
    pub const MAX_NAME_CHARS: usize = 20;
    /// More would make it longer to read than the other cards, which a neighbour could notice.
    pub const MAX_WORDS_CHARS: usize = 120;
    const BYTES_A_CHAR: usize = 10;

    pub fn new(name: &str, words: &str) -> Result<Self, OwnCardError> {
        let [name, words] = [name, words].map(|typed| unicode::tidy(&unicode::visible(typed)));
        let card = Self { name, words };
        card.check().map(|()| card)
    }

    pub fn check(&self) -> Result<(), OwnCardError> {
        let length = |text, most| unicode::length(text, most, Self::BYTES_A_CHAR);
        match (length(&self.name, Self::MAX_NAME_CHARS), length(&self.words, Self::MAX_WORDS_CHARS)) {
            (0, _) => Err(OwnCardError::NoName),
            (chars, _) if chars > Self::MAX_NAME_CHARS => Err(OwnCardError::LongName { chars }),
            (_, 0) => Err(OwnCardError::NoWords),
            (_, chars) if chars > Self::MAX_WORDS_CHARS => Err(OwnCardError::LongWords { chars }),
            _ => Ok(()),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn words(&self) -> &str {
        &self.words
    }
}
