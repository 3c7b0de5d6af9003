//! The one-minute explanation, to show the room.

use crate::cue::Line;
use crate::games::dating::{Variant, Way};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Character,
    Phones,
    BlindDate,
    Suitor,
    Choice,
    Guess,
    Podium,
}

impl Topic {
    pub fn lesson(variant: Variant) -> Vec<Self> {
        let cards: &[Self] = match variant.way {
            Way::Tablet => &[Self::Character],
            Way::Phones => &[Self::Character, Self::Phones],
            Way::BlindDate => &[Self::BlindDate],
        };
        [cards, &[Self::Suitor, if variant.faster { Self::Choice } else { Self::Guess }, Self::Podium]]
            .concat()
    }

    /// The narrator's way of putting it.
    pub fn line(self) -> Line {
        match self {
            Self::Character => Line::RuleCharacter,
            Self::Phones => Line::RulePhones,
            Self::BlindDate => Line::RuleBlindDate,
            Self::Suitor => Line::RuleSuitor,
            Self::Choice => Line::RuleChoice,
            Self::Guess => Line::RuleGuess,
            Self::Podium => Line::RulePodium,
        }
    }

    /// The name of its drawing.
    pub fn art(self) -> &'static str {
        match self {
            Self::Character => "hand",
            Self::Phones => "phones",
            Self::BlindDate => "blind-date",
            Self::Suitor => "bistro",
            Self::Choice | Self::Guess => "heart",
            Self::Podium => "podium",
        }
    }
}
