//! Setting up Fatal Rendez Vous.

use super::phrases::{I18n, i18n::t_string};
use super::{common, party, roles};
use crate::fatal::{Advice, Deck, Form, Host, Lean, Preset, SetupError};

pub fn why_form(i18n: I18n, form: Form, people: usize) -> String {
    match form {
        Form::Table => t_string!(i18n, setup.why_table, people),
        Form::Mansion(Host::Butler) => t_string!(i18n, setup.why_butler, people),
        Form::Mansion(Host::Tablet) => t_string!(i18n, setup.why_tablet, people),
    }
}

pub fn preset(i18n: I18n, preset: Preset) -> &'static str {
    match preset {
        Preset::FirstGame => t_string!(i18n, setup.first_game),
        Preset::Spicy => t_string!(i18n, setup.spicy),
        Preset::Everything => t_string!(i18n, setup.everything),
    }
}

pub fn deck(i18n: I18n, deck: &Deck) -> String {
    let copies =
        |role| t_string!(i18n, setup.copies_of, copies = deck.count(role), role = roles::name(i18n, role));
    common::series(i18n, deck.roles().into_iter().map(copies).collect())
}

pub fn error(i18n: I18n, error: SetupError) -> String {
    match error {
        SetupError::HeadCount(error) => party::head_count_error(i18n, error),
        SetupError::TooManySpecials { extra } => t_string!(i18n, setup.too_many_specials, count = extra),
        SetupError::Inconsistent => t_string!(i18n, common.cannot_deal).into(),
    }
}

pub fn advice(i18n: I18n, advice: Advice) -> String {
    let lean = match advice.lean {
        Lean::Assassins(Some(role)) => {
            t_string!(i18n, setup.leans_to_assassins, role = roles::name(i18n, role))
        }
        Lean::Assassins(None) => t_string!(i18n, setup.leans_regardless).into(),
        Lean::AssassinsAtSmallTable => t_string!(i18n, setup.leans_hard).into(),
        Lean::Even => t_string!(i18n, setup.about_even).into(),
        Lean::GuestsAgainstOne => t_string!(i18n, setup.leans_against_lone_assassin).into(),
        Lean::Guests => t_string!(i18n, setup.leans_to_guests).into(),
    };
    if advice.split_in_two { format!("{lean} {}", t_string!(i18n, setup.split_the_group)) } else { lean }
}
