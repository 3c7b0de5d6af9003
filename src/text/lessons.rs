//! The slides of "How to play".

use super::phrases::{I18n, i18n::t_string};
use super::roles;
use crate::{dating, fatal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub art: &'static str,
    pub title: &'static str,
    pub words: &'static str,
}

macro_rules! slide {
    ($i18n:ident, $topic:ident, $key:ident) => {
        Slide {
            art: $topic.art(),
            title: t_string!($i18n, lessons.$key.title),
            words: t_string!($i18n, lessons.$key.words),
        }
    };
}

pub fn fatal(i18n: I18n, topics: Vec<fatal::Topic>) -> Vec<Slide> {
    use fatal::Topic;
    let slide = |topic: Topic| match topic {
        Topic::LoneAssassin => slide!(i18n, topic, lone_assassin),
        Topic::TwoAssassins => slide!(i18n, topic, two_assassins),
        Topic::TableNight => slide!(i18n, topic, table_night),
        Topic::TableVote => slide!(i18n, topic, table_vote),
        Topic::LastSide => slide!(i18n, topic, last_side),
        Topic::MansionNight => slide!(i18n, topic, mansion_night),
        Topic::MansionDay => slide!(i18n, topic, mansion_day),
        Topic::MansionVote => slide!(i18n, topic, mansion_vote),
        Topic::TableOrMansion => slide!(i18n, topic, table_or_mansion),
        Topic::MansionAssassins => slide!(i18n, topic, mansion_assassins),
        Topic::TheDead => slide!(i18n, topic, the_dead),
        Topic::Witness => slide!(i18n, topic, witness),
        Topic::Ghosts => slide!(i18n, topic, ghosts),
        Topic::JailBoth => slide!(i18n, topic, jail_both),
        Topic::Card(role) => {
            Slide { art: topic.art(), title: roles::name(i18n, role), words: roles::summary(i18n, role) }
        }
    };
    topics.into_iter().map(slide).collect()
}

pub fn dating(i18n: I18n, variant: dating::Variant) -> Vec<Slide> {
    use dating::Topic;
    let slide = |topic: Topic| match topic {
        Topic::Character => slide!(i18n, topic, character),
        Topic::Phones => slide!(i18n, topic, numbers_on_phones),
        Topic::BlindDate => slide!(i18n, topic, no_hands),
        Topic::Suitor => slide!(i18n, topic, suitor),
        Topic::Choice => slide!(i18n, topic, choice),
        Topic::Guess => slide!(i18n, topic, guess),
        Topic::Podium => slide!(i18n, topic, podium),
    };
    Topic::lesson(variant).into_iter().map(slide).collect()
}
