//! The one-minute explanation, to show the room.

use super::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Character,
    Suitor,
    Choice,
    Guess,
    Podium,
}

impl Topic {
    pub fn lesson(variant: Variant) -> [Self; 4] {
        [Self::Character, Self::Suitor, if variant.faster { Self::Choice } else { Self::Guess }, Self::Podium]
    }

    /// The name of its drawing.
    pub fn art(self) -> &'static str {
        match self {
            Self::Character => "hand",
            Self::Suitor => "bistro",
            Self::Choice | Self::Guess => "heart",
            Self::Podium => "podium",
        }
    }
}
