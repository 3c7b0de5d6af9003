//! Playing Fatal Rendez Vous.

use super::phrases::{I18n, i18n::t_string};
use super::{common, long_texts::LongTexts};
use crate::fatal::{Fate, Form, Poll, PrivateRefusal, PublicView, Refusal, Totals};
use crate::party::PlayerId;

pub fn turn_name(i18n: I18n, form: Form, turn: usize) -> String {
    match (form, turn) {
        (Form::Mansion(_), 1) => t_string!(i18n, fatal.friday_night).into(),
        (Form::Mansion(_), 2) => t_string!(i18n, fatal.saturday_day).into(),
        (Form::Mansion(_), 3) => t_string!(i18n, fatal.saturday_night).into(),
        (Form::Mansion(_), 4) => t_string!(i18n, fatal.sunday_day).into(),
        (Form::Mansion(_), 5) => t_string!(i18n, fatal.sunday_night).into(),
        _ => t_string!(i18n, fatal.numbered_night, turn),
    }
}

pub fn this_turn(i18n: I18n, view: &PublicView) -> String {
    turn_name(i18n, view.form, view.turn)
}

pub fn keeper(i18n: I18n, view: &PublicView) -> String {
    match view.keeper.map(|id| view.name(id)) {
        Some(name) if view.form.has_butler() => t_string!(i18n, fatal.held_by_butler, name),
        Some(name) => t_string!(i18n, fatal.held_by, name),
        None => t_string!(i18n, common.anyone_holds).into(),
    }
}

pub fn names(i18n: I18n, view: &PublicView, ids: &[PlayerId]) -> String {
    common::list(i18n, ids.iter().map(|&id| view.name(id)))
}

/// A name, with its persona if it has one.
pub fn in_character(i18n: I18n, texts: LongTexts, view: &PublicView, id: PlayerId) -> String {
    let name = view.name(id);
    match view.seat(id).and_then(|seat| seat.persona) {
        Some(persona) => {
            t_string!(i18n, fatal.in_character, name, persona = texts.persona(persona).0)
        }
        None => name.into(),
    }
}

pub fn fate(i18n: I18n, fate: Fate) -> &'static str {
    match fate {
        Fate::Free => t_string!(i18n, fatal.fate_free),
        Fate::Jailed => t_string!(i18n, fatal.fate_jailed),
        Fate::Murdered => t_string!(i18n, fatal.fate_murdered),
        Fate::Sacrificed => t_string!(i18n, fatal.fate_sacrificed),
        Fate::WentHome => t_string!(i18n, fatal.fate_went_home),
    }
}

pub fn votes(i18n: I18n, count: usize) -> String {
    t_string!(i18n, fatal.votes_for, count)
}

pub fn totals(i18n: I18n, view: &PublicView, totals: &Totals) -> String {
    let total =
        |&(id, count)| t_string!(i18n, fatal.total_of, name = view.name(id), votes = votes(i18n, count));
    totals.iter().filter(|&&(_, count)| count > 0).map(total).collect::<Vec<_>>().join(" ")
}

/// Who is in a run-off, for how many seats, with how many hands.
pub fn run_off(i18n: I18n, view: &PublicView, poll: &Poll) -> String {
    let tied = names(i18n, view, &poll.candidates);
    let tie = match poll.open_seats {
        1 => t_string!(i18n, fatal.run_off_single, names = tied),
        _ => t_string!(i18n, fatal.run_off_double, names = tied),
    };
    if poll.seated.is_empty() {
        return tie;
    }
    format!("{} {tie}", t_string!(i18n, fatal.already_chosen, names = names(i18n, view, &poll.seated)))
}

/// To a victim, behind their cover. It names no card, in case the wrong person is looking.
pub fn victim_refusal(i18n: I18n, refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Private(PrivateRefusal::AssassinCannotBeVictim) => t_string!(i18n, fatal.refused_death),
        Refusal::Private(PrivateRefusal::OnlyAssassinsSwap) => t_string!(i18n, fatal.refused_swap),
        Refusal::Private(PrivateRefusal::SwapNeedsVampire) => t_string!(i18n, fatal.refused_vampire),
        _ => t_string!(i18n, common.refused),
    }
}

pub fn butler_refusal(i18n: I18n, refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Private(PrivateRefusal::AssassinCannotBeVictim) => t_string!(i18n, fatal.victim_is_assassin),
        Refusal::Private(PrivateRefusal::StrikerIsNoAssassin) => t_string!(i18n, fatal.striker_is_innocent),
        Refusal::Private(PrivateRefusal::VampCannotKiss) => t_string!(i18n, fatal.impossible_kiss),
        _ => t_string!(i18n, common.refused),
    }
}
