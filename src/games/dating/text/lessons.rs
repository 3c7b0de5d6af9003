//! The slides of "How to play".

use crate::games::dating::{Edition, HouseRules, Topic, Variant};
use crate::text::{I18n, Slide, slide};

pub fn slides(i18n: I18n, variant: Variant, rules: HouseRules) -> Vec<Slide> {
    let slide = |topic: Topic| {
        let art = topic.drawing().name(rules.edition);
        match (topic, rules.edition) {
            (Topic::Character, _) => slide!(i18n, art, character),
            (Topic::Phones, _) => slide!(i18n, art, numbers_on_phones),
            (Topic::BlindDate, _) => slide!(i18n, art, no_hands),
            (Topic::ShortEvening, _) => slide!(i18n, art, short_evening),
            (Topic::Question, _) => slide!(i18n, art, question),
            (Topic::Suitor, Edition::Dating) => slide!(i18n, art, suitor),
            (Topic::Suitor, Edition::Friends) => slide!(i18n, art, chooser),
            (Topic::Choice, Edition::Dating) => slide!(i18n, art, choice),
            (Topic::Choice, Edition::Friends) => slide!(i18n, art, friend_choice),
            (Topic::Guess, Edition::Dating) => slide!(i18n, art, guess),
            (Topic::Guess, Edition::Friends) => slide!(i18n, art, friend_guess),
            (Topic::Podium, Edition::Dating) => slide!(i18n, art, podium),
            (Topic::Podium, Edition::Friends) => slide!(i18n, art, stars),
        }
    };
    Topic::lesson(variant, rules).into_iter().map(slide).collect()
}
