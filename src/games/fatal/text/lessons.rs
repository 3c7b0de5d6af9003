//! The slides of "How to play".

use super::roles;
use crate::games::fatal::narration::NightCount;
use crate::games::fatal::{Deck, Topic};
use crate::text::{I18n, Slide, slide};

pub fn slides(i18n: I18n, deck: &Deck, topics: Vec<Topic>) -> Vec<Slide> {
    let slide = |topic: Topic| {
        let art = topic.art();
        match topic {
            Topic::LoneAssassin => slide!(i18n, art, lone_assassin),
            Topic::TwoAssassins => slide!(i18n, art, two_assassins),
            Topic::TheSignal => slide!(i18n, art, the_signal),
            Topic::TheCount(NightCount::Aloud) => slide!(i18n, art, count_aloud),
            Topic::TheCount(NightCount::OnFingers) => slide!(i18n, art, count_silent),
            Topic::TableNight => slide!(i18n, art, table_night),
            Topic::TableVote => slide!(i18n, art, table_vote),
            Topic::LastSide => slide!(i18n, art, last_side),
            Topic::MansionNight => slide!(i18n, art, mansion_night),
            Topic::MansionDay => slide!(i18n, art, mansion_day),
            Topic::MansionVote => slide!(i18n, art, mansion_vote),
            Topic::TableOrMansion => slide!(i18n, art, table_or_mansion),
            Topic::MansionAssassins => slide!(i18n, art, mansion_assassins),
            Topic::TheDead => slide!(i18n, art, the_dead),
            Topic::Witness => slide!(i18n, art, witness),
            Topic::Ghosts => slide!(i18n, art, ghosts),
            Topic::JailBoth => slide!(i18n, art, jail_both),
            Topic::Card(role) => Slide {
                art,
                title: roles::both_names(i18n, deck, role),
                words: roles::summary(i18n, deck, role),
            },
        }
    };
    topics.into_iter().map(slide).collect()
}
