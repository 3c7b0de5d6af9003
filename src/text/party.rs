use super::common::{list, series};
use super::{I18n, t_string};
use crate::party::paste::{Listed, MAX_PASTE_CHARS, NameDoubt, Split};
use crate::party::{HeadCountError, Name, NameError, Occasion, Player, Roster, unicode::isolated};

pub fn names<'a>(i18n: I18n, players: impl IntoIterator<Item = &'a Player>) -> String {
    list(i18n, players.into_iter().map(|player| player.name.to_string()))
}

pub fn name_error(i18n: I18n, typed: &str, error: &NameError) -> String {
    match error {
        NameError::Empty => t_string!(i18n, party.empty_name).into(),
        NameError::TooLong { chars } => {
            let start: String = typed.trim().chars().take(Name::MAX_CHARS).collect();
            t_string!(i18n, party.long_name, start = isolated(&start), chars, most = Name::MAX_CHARS)
        }
        NameError::Taken(name) => t_string!(i18n, party.taken_name, name),
        NameError::RosterFull => t_string!(i18n, party.full_roster, most = Roster::MAX_PEOPLE),
    }
}

pub fn occasion(i18n: I18n, occasion: Occasion) -> &'static str {
    match occasion {
        Occasion::Party => t_string!(i18n, setup.party_occasion),
        Occasion::Family => t_string!(i18n, setup.family_occasion),
        Occasion::ByTheBook => t_string!(i18n, setup.by_the_book),
    }
}

pub fn list_too_long(i18n: I18n) -> String {
    t_string!(i18n, party.list_too_long, people = Roster::MAX_PEOPLE, chars = MAX_PASTE_CHARS)
}

pub fn split(i18n: I18n, split: Split) -> String {
    match split {
        Split::Commas => t_string!(i18n, party.split_at_commas).into(),
        Split::Lines => t_string!(i18n, party.split_by_lines).into(),
        Split::SurnameFirst => t_string!(i18n, party.surname_first).into(),
        Split::Column(at) => t_string!(i18n, cards.column_number, number = at + 1),
    }
}

/// Why a name is unticked, and what was left off it.
pub fn remark(i18n: I18n, entry: &Listed) -> String {
    let doubt = entry.doubt.filter(|_| !entry.is_wanted).map(|doubt| match doubt {
        NameDoubt::Heading => t_string!(i18n, party.is_a_heading),
        NameDoubt::NotComing => t_string!(i18n, party.not_coming),
        NameDoubt::Maybe => t_string!(i18n, party.not_sure_to_come),
        NameDoubt::OtherGroup => t_string!(i18n, party.under_another_heading),
        NameDoubt::NotAName => t_string!(i18n, party.not_like_a_name),
        NameDoubt::Guess => t_string!(i18n, party.only_a_guess),
        NameDoubt::AlreadyHere => t_string!(i18n, party.already_here),
        NameDoubt::Repeated => t_string!(i18n, party.listed_twice),
    });
    let note = entry.note.chars().take(2 * Name::MAX_CHARS).collect::<String>();
    let note = (!note.is_empty()).then(|| t_string!(i18n, party.left_off, note = isolated(&note)));
    series(i18n, doubt.map(String::from).into_iter().chain(note).collect())
}

pub fn head_count_error(i18n: I18n, error: HeadCountError) -> String {
    match error {
        HeadCountError::TooFew { missing, min } => {
            t_string!(i18n, party.people_missing, count = missing, min)
        }
        HeadCountError::TooMany { extra, max } => t_string!(i18n, party.people_extra, count = extra, max),
    }
}
