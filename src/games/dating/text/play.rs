//! Speed Dating, from set-up to the podium.

use super::cards;
use crate::games::dating::{
    Character, Couple, DepartureEffect, Pile, PublicView, Refusal, Remedy, SetupError, Speech, TapNotice, Way,
};
use crate::session::Mark;
use crate::text::{I18n, LongTexts, party, t_string};

/// A bigger tie is counted instead.
pub const MOST_NAMED: usize = 3;

/// It follows from public facts, so that it is the same after a reload or an undo.
pub fn suggested_name(i18n: I18n, view: &PublicView, pile: Pile) -> &'static str {
    let names = match pile {
        Pile::Women => t_string!(i18n, dating.women_names),
        Pile::Men => t_string!(i18n, dating.men_names),
    };
    let names: Vec<&str> = names.split(',').map(str::trim).collect();
    names[(view.suitor.id.0 as usize % names.len() + 4 * view.round) % names.len()]
}

/// Its name, and a line about it.
pub fn way(i18n: I18n, way: Way) -> (&'static str, &'static str) {
    match way {
        Way::Tablet => (t_string!(i18n, dating.on_this_tablet), t_string!(i18n, dating.on_this_tablet_hint)),
        Way::Phones => (t_string!(i18n, phones.on_our_phones), t_string!(i18n, phones.on_our_phones_hint)),
        Way::BlindDate => (t_string!(i18n, dating.blind_date), t_string!(i18n, dating.blind_date_hint)),
    }
}

pub fn character_note(i18n: I18n, character: &Character, is_suitor: bool) -> String {
    match (&character.name, character.pile) {
        (Some(name), _) if is_suitor => t_string!(i18n, dating.named_suitor, name),
        (Some(name), _) => t_string!(i18n, dating.named_rival, name),
        (None, Pile::Women) => t_string!(i18n, dating.a_woman).into(),
        (None, Pile::Men) => t_string!(i18n, dating.a_man).into(),
    }
}

pub fn pitch_guide(i18n: I18n, way: Way, speech: &Speech) -> &'static str {
    match way {
        _ if speech.confession => t_string!(i18n, dating.what_i_had_not_told_you),
        _ if speech.is_all_told() && speech.may_follow.len() > 1 => t_string!(i18n, dating.call_guide),
        Way::Phones if !speech.sources.is_empty() => t_string!(i18n, phones.numbers_guide),
        Way::BlindDate if speech.character.is_none() => t_string!(i18n, dating.choose_a_pile),
        Way::BlindDate => t_string!(i18n, dating.blind_guide),
        _ => t_string!(i18n, dating.pitch_guide),
    }
}

pub fn tap_notice(i18n: I18n, tap_notice: TapNotice) -> &'static str {
    match tap_notice {
        TapNotice::ThreePicked => t_string!(i18n, dating.three_picked),
        TapNotice::ThreeDiscarded => t_string!(i18n, dating.three_discarded),
        TapNotice::ChangedPile => t_string!(i18n, dating.changed_pile),
    }
}

pub fn numbers(numbers: impl Iterator<Item = usize>) -> String {
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(", ")
}

pub fn departure_effect(i18n: I18n, departure_effect: DepartureEffect) -> &'static str {
    match departure_effect {
        DepartureEffect::GameEnds => t_string!(i18n, dating.too_few_left),
        DepartureEffect::RoundVoid => t_string!(i18n, dating.no_suitor_no_round),
        DepartureEffect::BallotageVoid => t_string!(i18n, dating.ballotage_is_void),
        DepartureEffect::GuessesRestart => t_string!(i18n, dating.guesses_restart),
    }
}

pub fn leaving_detail(i18n: I18n, effect: Option<DepartureEffect>) -> String {
    t_string!(
        i18n,
        dating.leaving_detail,
        effect = effect.map_or("", |effect| departure_effect(i18n, effect))
    )
}

pub fn playing_as(i18n: I18n, character: &Character) -> String {
    let player = &character.player.name;
    match &character.name {
        Some(name) => t_string!(i18n, dating.player_as, player, name),
        None => player.to_string(),
    }
}

pub fn winners(i18n: I18n, view: &PublicView) -> String {
    match view.winners()[..] {
        [] => t_string!(i18n, dating.no_winner).into(),
        [winner] => t_string!(i18n, dating.one_winner, name = &winner.name),
        ref best if best.len() > MOST_NAMED => {
            t_string!(i18n, dating.widely_shared_win, players = best.len())
        }
        ref best => t_string!(i18n, dating.shared_win, names = party::names(i18n, best.iter().copied())),
    }
}

pub fn mark(i18n: I18n, mark: Mark) -> String {
    let (Mark::UndidReveal { turn } | Mark::LookedAgain { turn, .. }) = mark;
    t_string!(i18n, dating.undone_in_round, round = turn)
}

pub fn setup_error(i18n: I18n, error: SetupError) -> String {
    match error {
        SetupError::HeadCount(error) => party::head_count_error(i18n, error),
        SetupError::PileTooSmall { pile, has, needs, remedy } => {
            let advice = match remedy {
                Remedy::AllowCheeky => t_string!(i18n, dating.allow_cheeky),
                Remedy::Unhide => t_string!(i18n, dating.unhide_some),
                Remedy::AllowBuiltIn => t_string!(i18n, dating.allow_built_in),
                Remedy::AddCards => t_string!(i18n, dating.add_or_unhide),
            };
            t_string!(i18n, dating.pile_too_small, pile = cards::pile(i18n, pile), has, needs, advice)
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

pub fn epilogue(texts: LongTexts, couple: &Couple) -> String {
    texts.row(super::EPILOGUES_FILE, &couple.epilogue_id())
}
