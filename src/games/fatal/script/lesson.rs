//! The one-minute explanation, to show the room.

use super::narration::NightCount;
use crate::cue::Line;
use crate::games::fatal::{Deck, Form, Host, HouseRules, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    TableOrMansion,
    LoneAssassin,
    TwoAssassins,
    TheSignal,
    TableNight,
    TheCount(NightCount),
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
        let rules =
            |form| Self::lesson(form, &Deck::of(&[]), HouseRules::default(), NightCount::Aloud).split_off(2);
        [
            vec![Self::TwoAssassins, Self::TheSignal, Self::TableOrMansion],
            rules(Form::Table),
            rules(Form::Mansion(Host::Tablet)),
        ]
        .concat()
    }

    /// Covers this form and the cards in this deck, and nothing else.
    pub fn lesson(form: Form, deck: &Deck, house_rules: HouseRules, count: NightCount) -> Vec<Self> {
        use Topic::*;
        let count = TheCount(count.in_game(form, deck));
        let mut topics =
            vec![if deck.count(Role::Assassin) == 1 { LoneAssassin } else { TwoAssassins }, TheSignal];
        match form {
            Form::Table => topics.extend([TableNight, count, TableVote, LastSide]),
            Form::Mansion(_) => topics.extend([
                MansionNight,
                count,
                MansionAssassins,
                MansionDay,
                TheDead,
                MansionVote,
                JailBoth,
            ]),
        }
        topics.extend(Role::SPECIAL.into_iter().chain([Role::Own]).filter(|&role| deck.has(role)).map(Card));
        topics.extend((house_rules.witness && form != Form::Table).then_some(Witness));
        topics.extend(house_rules.ghosts.then_some(Ghosts));
        topics
    }

    /// The narrator's way of putting it, if it can be part of one game's lesson.
    pub fn line(self) -> Option<Line> {
        Some(match self {
            Self::LoneAssassin => Line::RuleLoneAssassin,
            Self::TwoAssassins => Line::RuleTwoAssassins,
            Self::TheSignal => Line::RuleTop,
            Self::TableNight => Line::RuleTableNight,
            Self::TheCount(NightCount::Aloud) => Line::RuleCountAloud,
            Self::TheCount(NightCount::OnFingers) => Line::RuleCountSilent,
            Self::TableVote => Line::RuleTableVote,
            Self::LastSide => Line::RuleLastSide,
            Self::MansionNight => Line::RuleMansionNight,
            Self::MansionAssassins => Line::RuleMansionAssassins,
            Self::MansionDay => Line::RuleMansionDay,
            Self::TheDead => Line::RuleTheDead,
            Self::MansionVote => Line::RuleMansionVote,
            Self::JailBoth => Line::RuleJailBoth,
            Self::Card(Role::Cardiaque) => Line::RuleCardiaque,
            Self::Card(Role::Insomniaque) => Line::RuleInsomniaque,
            Self::Card(Role::Vampire) => Line::RuleVampire,
            Self::Card(Role::Vamp) => Line::RuleVamp,
            Self::Card(Role::Alchimiste) => Line::RuleAlchimiste,
            Self::Card(Role::Myope) => Line::RuleMyope,
            Self::Card(Role::Own) => Line::RuleOwnCard,
            Self::Witness => Line::RuleWitness,
            Self::Ghosts => Line::RuleGhosts,
            Self::TableOrMansion | Self::Card(Role::Guest | Role::Assassin) => return None,
        })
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
            Self::TheSignal => "bow-tie",
            Self::TableNight => "taps-table",
            Self::MansionNight => "taps",
            Self::TheCount(_) => "night",
            Self::TableVote | Self::MansionVote => "vote",
            Self::LastSide => "guests-win",
            Self::MansionDay => "wink",
            Self::JailBoth => "prison",
            Self::Card(role) => role.id(),
        }
    }
}
