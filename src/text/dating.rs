//! Speed Dating, from set-up to the podium.

use super::phrases::{I18n, i18n::t_string};
use super::{cards, party};
use crate::dating::{Character, Couple, Pile, PublicView, Refusal, SetupError};
use crate::session::Mark;

/// It follows from public facts, so that it is the same after a reload or an undo.
pub fn suggested_name(i18n: I18n, view: &PublicView, pile: Pile) -> &'static str {
    let names = match pile {
        Pile::Women => t_string!(i18n, dating.women_names),
        Pile::Men => t_string!(i18n, dating.men_names),
    };
    let names: Vec<&str> = names.split(',').map(str::trim).collect();
    names[(view.suitor.id.0 as usize % names.len() + 4 * view.round) % names.len()]
}

pub fn character_note(i18n: I18n, pile: Pile, is_suitor: bool) -> &'static str {
    match (pile, is_suitor) {
        (Pile::Women, false) => t_string!(i18n, dating.a_woman),
        (Pile::Men, false) => t_string!(i18n, dating.a_man),
        (Pile::Women, true) => t_string!(i18n, dating.woman_suitor),
        (Pile::Men, true) => t_string!(i18n, dating.man_suitor),
    }
}

pub fn playing_as(i18n: I18n, character: &Character) -> String {
    let player = &character.player.name;
    match &character.name {
        Some(name) => t_string!(i18n, dating.player_as, player, name),
        None => player.to_string(),
    }
}

pub fn hearts(i18n: I18n, count: usize) -> String {
    t_string!(i18n, dating.hearts, count)
}

pub fn gains(i18n: I18n, view: &PublicView, couple: &Couple) -> String {
    let chosen = t_string!(i18n, dating.heart_for, name = &couple.chosen.player.name);
    if couple.right.is_empty() {
        return chosen;
    }
    let players = view.standings.iter().map(|standing| &standing.player);
    let names = party::names(i18n, players.filter(|player| couple.right.contains(&player.id)));
    format!("{chosen} {}", t_string!(i18n, dating.good_guess, names))
}

pub fn winners(i18n: I18n, view: &PublicView) -> String {
    let best = view.standings.iter().filter(|standing| standing.rank == 1);
    match best.map(|standing| &standing.player).collect::<Vec<_>>() {
        best if best.len() == 1 => t_string!(i18n, dating.one_winner, name = &best[0].name),
        best => t_string!(i18n, dating.shared_win, names = party::names(i18n, best)),
    }
}

pub fn mark(i18n: I18n, mark: Mark) -> String {
    let (Mark::UndidReveal { turn } | Mark::LookedAgain { turn, .. }) = mark;
    t_string!(i18n, dating.undone_in_round, round = turn)
}

pub fn setup_error(i18n: I18n, error: SetupError) -> String {
    match error {
        SetupError::HeadCount(error) => party::head_count_error(i18n, error),
        SetupError::PileTooSmall { pile, has, needs } => {
            t_string!(i18n, dating.pile_too_small, pile = cards::pile(i18n, pile), has, needs)
        }
        SetupError::Inconsistent => t_string!(i18n, common.cannot_deal).into(),
    }
}

pub fn join_refusal(i18n: I18n, refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::AlreadyPlaying => t_string!(i18n, dating.already_playing),
        Refusal::TableFull => t_string!(i18n, dating.table_full),
        Refusal::NotEnoughCards => t_string!(i18n, dating.not_enough_cards),
        _ => t_string!(i18n, dating.join_between_rounds),
    }
}
