//! The one-minute explanation, to show the room.

use crate::cue::Line;
use crate::games::dating::{Drawing, HouseRules, Variant, Way};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Character,
    Phones,
    BlindDate,
    Suitor,
    ShortEvening,
    Question,
    Choice,
    Guess,
    Podium,
}

impl Topic {
    pub fn lesson(variant: Variant, rules: HouseRules) -> Vec<Self> {
        let cards: &[Self] = match variant.way {
            Way::Tablet => &[Self::Character],
            Way::Phones => &[Self::Character, Self::Phones],
            Way::BlindDate => &[Self::BlindDate],
        };
        let lesson = [
            Some(Self::Suitor),
            rules.short_evening.then_some(Self::ShortEvening),
            rules.questions.then_some(Self::Question),
            Some(if variant.faster { Self::Choice } else { Self::Guess }),
            Some(Self::Podium),
        ];
        cards.iter().copied().chain(lesson.into_iter().flatten()).collect()
    }

    /// The narrator's way of putting it. He leaves out what the screens explain when it comes.
    pub fn line(self) -> Option<Line> {
        Some(match self {
            Self::Character => Line::RuleCharacter,
            Self::Phones => Line::RulePhones,
            Self::BlindDate => Line::RuleBlindDate,
            Self::Suitor => Line::RuleSuitor,
            Self::Choice => Line::RuleChoice,
            Self::Guess => Line::RuleGuess,
            Self::Podium => Line::RulePodium,
            Self::ShortEvening | Self::Question => return None,
        })
    }

    pub fn drawing(self) -> Drawing {
        match self {
            Self::Character | Self::ShortEvening => Drawing::Hand,
            Self::Phones => Drawing::Phones,
            Self::BlindDate => Drawing::Piles,
            Self::Suitor | Self::Question => Drawing::Place,
            Self::Choice | Self::Guess => Drawing::Point,
            Self::Podium => Drawing::Podium,
        }
    }
}
