//! Setting up Fatal Rendez Vous.

use super::roles;
use crate::games::fatal::rules::forecast;
use crate::games::fatal::{Deck, Form, Host, Preset, Role, SetupError};
use crate::text::{I18n, common, party, t_string};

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
        SetupError::NoButler => t_string!(i18n, setup.no_butler).into(),
        SetupError::Inconsistent => t_string!(i18n, common.cannot_deal).into(),
    }
}

pub fn odds(i18n: I18n, form: Form, deck: &Deck) -> String {
    let chance = forecast::blind_chance(form, deck.size(), deck.count(Role::Assassin));
    t_string!(i18n, setup.blind_odds, percent = (100.0 * chance).round() as usize)
}

/// Why a rematch has stopped at set-up.
pub fn another_game(i18n: I18n, form: Form, people: usize, left_out: &[Role]) -> String {
    let news = format!("{} {}", t_string!(i18n, setup.another_game), why_form(i18n, form, people));
    match common::list(i18n, left_out.iter().map(|&role| roles::name(i18n, role))) {
        cards if cards.is_empty() => news,
        cards => format!("{news} {}", t_string!(i18n, setup.left_out, cards)),
    }
}
