//! The slides of "How to play".

use crate::games::dating::{Topic, Variant};
use crate::text::{I18n, Slide, slide};

pub fn slides(i18n: I18n, variant: Variant) -> Vec<Slide> {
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
