//! The one-minute explanation, to show the room.

use super::{Deck, Form, Host, Role};

/// Those that the room must be told of, beyond the deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HouseRules {
    pub witness: bool,
    pub ghosts: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    TableOrMansion,
    LoneAssassin,
    TwoAssassins,
    TableNight,
    TableVote,
    LastSide,
    MansionNight,
    MansionAssassins,
    MansionDay,
    TheDead,
    MansionVote,
    JailBoth,
    Card(Role),
    Witness,
    Ghosts,
}

impl Topic {
    /// For a group whose size does not pick a form yet: both.
    pub fn overview() -> Vec<Self> {
        let rules = |form| Self::lesson(form, &Deck::of(&[]), HouseRules::default()).split_off(1);
        [
            vec![Self::TwoAssassins, Self::TableOrMansion],
            rules(Form::Table),
            rules(Form::Mansion(Host::Tablet)),
        ]
        .concat()
    }

    /// Covers this form and the cards in this deck, and nothing else.
    pub fn lesson(form: Form, deck: &Deck, house_rules: HouseRules) -> Vec<Self> {
        use Topic::*;
        let mut topics = vec![if deck.count(Role::Assassin) == 1 { LoneAssassin } else { TwoAssassins }];
        match form {
            Form::Table => topics.extend([TableNight, TableVote, LastSide]),
            Form::Mansion(_) => {
                topics.extend([MansionNight, MansionAssassins, MansionDay, TheDead, MansionVote, JailBoth])
            }
        }
        topics.extend(Role::SPECIAL.into_iter().filter(|&role| deck.has(role)).map(Card));
        topics.extend((house_rules.witness && form != Form::Table).then_some(Witness));
        topics.extend(house_rules.ghosts.then_some(Ghosts));
        topics
    }

    /// The name of its drawing.
    pub fn art(self) -> &'static str {
        match self {
            Self::LoneAssassin | Self::TwoAssassins => "assassin",
            Self::TableOrMansion => "night",
            Self::MansionAssassins => "gesture-assassin",
            Self::TheDead => "body",
            Self::Witness => "witness",
            Self::Ghosts => "ghost",
            Self::TableNight | Self::MansionNight => "taps",
            Self::TableVote | Self::MansionVote => "vote",
            Self::LastSide => "guests-win",
            Self::MansionDay => "wink",
            Self::JailBoth => "prison",
            Self::Card(role) => role.id(),
        }
    }
}
