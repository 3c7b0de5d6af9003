//! The one-minute explanation, to show the room.

use super::{Deck, Form, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    LoneAssassin,
    TwoAssassins,
    TableNight,
    TableVote,
    LastSide,
    MansionNight,
    MansionDay,
    MansionVote,
    JailBoth,
    Card(Role),
}

impl Topic {
    /// Covers this form and the cards in this deck, and nothing else.
    pub fn lesson(form: Form, deck: &Deck) -> Vec<Self> {
        use Topic::*;
        let mut topics = vec![if deck.count(Role::Assassin) == 1 { LoneAssassin } else { TwoAssassins }];
        match form {
            Form::Table => topics.extend([TableNight, TableVote, LastSide]),
            Form::Mansion(_) => topics.extend([MansionNight, MansionDay, MansionVote, JailBoth]),
        }
        topics.extend(Role::SPECIAL.into_iter().filter(|&role| deck.has(role)).map(Card));
        topics
    }

    /// The name of its drawing.
    pub fn art(self) -> &'static str {
        match self {
            Self::LoneAssassin | Self::TwoAssassins => "assassin",
            Self::TableNight | Self::MansionNight => "taps",
            Self::TableVote | Self::MansionVote => "vote",
            Self::LastSide => "guests-win",
            Self::MansionDay => "wink",
            Self::JailBoth => "prison",
            Self::Card(role) => role.id(),
        }
    }
}
