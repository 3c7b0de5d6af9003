use super::common::list;
use super::phrases::{I18n, i18n::t_string};
use crate::party::{HeadCountError, Name, NameError, Player, Roster};

pub fn names<'a>(i18n: I18n, players: impl IntoIterator<Item = &'a Player>) -> String {
    list(i18n, players.into_iter().map(|player| player.name.as_str()))
}

pub fn name_error(i18n: I18n, typed: &str, error: &NameError) -> String {
    match error {
        NameError::Empty => t_string!(i18n, party.empty_name).into(),
        NameError::TooLong { chars } => {
            let start: String = typed.trim().chars().take(Name::MAX_CHARS).collect();
            t_string!(i18n, party.long_name, start, chars, most = Name::MAX_CHARS)
        }
        NameError::Taken(name) => t_string!(i18n, party.taken_name, name),
        NameError::RosterFull => t_string!(i18n, party.full_roster, most = Roster::MAX_PEOPLE),
    }
}

pub fn head_count_error(i18n: I18n, error: HeadCountError) -> String {
    match error {
        HeadCountError::TooFew { missing, min } => {
            t_string!(i18n, party.people_missing, count = missing, min)
        }
        HeadCountError::TooMany { extra, max } => t_string!(i18n, party.people_extra, count = extra, max),
    }
}
