//! Speed Dating, from the first pick to the podium.

use super::{characters, in_edition};
use crate::games::dating::{
    Action, Couple, DepartureEffect, Edition, PublicView, Question, Refusal, Speech, TapNotice, Way,
};
use crate::party::{Name, PlayerId};
use crate::session::Mark;
use crate::text::{I18n, LongTexts, party, t_string};

/// A bigger tie is counted instead.
pub const MOST_NAMED: usize = 3;

pub fn game_name(i18n: I18n, edition: Edition) -> &'static str {
    in_edition!(i18n, edition, game_name)
}

/// "2 hearts".
pub fn points(i18n: I18n, edition: Edition, count: usize) -> String {
    in_edition!(i18n, edition, points, count)
}

pub fn who_will_be_chosen(i18n: I18n, view: &PublicView) -> String {
    in_edition!(i18n, view.house_rules.edition, who_will_be_chosen, suitor = characters::suitor(i18n, view))
}

pub fn lineup_guide(i18n: I18n, view: &PublicView) -> String {
    let player = &view.suitor.name;
    if view.question.is_some() {
        t_string!(i18n, dating.question_guide, suitor = characters::suitor(i18n, view))
    } else if view.variant.guesses_by_pointing() {
        t_string!(i18n, dating.lineup_guide, player)
    } else {
        t_string!(i18n, dating.quiet_lineup_guide, player)
    }
}

/// What the speaker is about to do behind the cover.
pub fn cover_purpose(i18n: I18n, view: &PublicView, speaker: PlayerId) -> String {
    let edition = view.house_rules.edition;
    if view.is_ballotage {
        t_string!(i18n, dating.ballotage_of, names = characters::list(i18n, &view.contending()))
    } else if view.suitor.id == speaker {
        in_edition!(i18n, edition, suitor_picks, round = view.round, rounds = view.rounds)
    } else {
        in_edition!(i18n, edition, rival_picks, suitor = characters::suitor(i18n, view))
    }
}

/// On a short evening, who pitches in this round.
pub fn rota(i18n: I18n, view: &PublicView) -> Option<String> {
    let names = party::names(i18n, &view.contenders);
    (view.house_rules.short_evening && !view.is_ballotage).then(|| t_string!(i18n, phones.rivals_are, names))
}

pub fn pitch_title(i18n: I18n, speech: &Speech) -> String {
    let player = &speech.player.name;
    match speech.character.as_ref().filter(|_| speech.told() > 0) {
        Some(character) => {
            t_string!(i18n, dating.player_as, player, name = characters::name(i18n, character))
        }
        None => t_string!(i18n, dating.has_the_floor, name = player),
    }
}

pub fn pitch_guide(i18n: I18n, way: Way, speech: &Speech) -> String {
    if let Some(speaker) = speech.still_talking.as_ref().filter(|_| speech.awaits_name()) {
        return t_string!(i18n, dating.name_guide_after, speaker = &speaker.player.name);
    }
    match way {
        _ if speech.confession => t_string!(i18n, dating.what_i_had_not_told_you),
        _ if speech.awaits_name() => t_string!(i18n, dating.name_guide),
        _ if speech.is_all_told() && speech.follower_opens_hand && !speech.may_follow.is_empty() => {
            t_string!(i18n, dating.overlap_guide)
        }
        _ if speech.is_all_told() && speech.may_follow.len() > 1 => t_string!(i18n, dating.call_guide),
        Way::Phones if !speech.sources.is_empty() => t_string!(i18n, phones.numbers_guide),
        Way::BlindDate if speech.character.is_none() => t_string!(i18n, dating.choose_a_pile),
        Way::BlindDate => t_string!(i18n, dating.blind_guide),
        _ => t_string!(i18n, dating.pitch_guide),
    }
    .into()
}

pub fn begin_as(i18n: I18n, typed: &str) -> String {
    match Name::new(typed) {
        Ok(name) => t_string!(i18n, dating.begin_as, name),
        Err(_) => t_string!(i18n, dating.first_card).into(),
    }
}

/// The main button of a pitch. With no step to take, it says what it is waiting for.
pub fn next_step(i18n: I18n, speech: &Speech) -> String {
    match speech.next_step() {
        None if speech.is_all_told() => t_string!(i18n, dating.next_taps_name).into(),
        None => t_string!(i18n, phones.tap_a_number).into(),
        Some(Action::EndPitch) => t_string!(i18n, dating.end_pitch).into(),
        Some(Action::Volunteer(_)) => {
            t_string!(i18n, dating.next_speaker, name = party::names(i18n, speech.may_follow.first()))
        }
        Some(_) if speech.confession => t_string!(i18n, dating.confess).into(),
        Some(_) => t_string!(i18n, dating.lay_trait).into(),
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
        DepartureEffect::StandIn => t_string!(i18n, dating.stand_in),
    }
}

pub fn leaving_detail(i18n: I18n, effect: Option<DepartureEffect>) -> String {
    t_string!(
        i18n,
        dating.leaving_detail,
        effect = effect.map_or("", |effect| departure_effect(i18n, effect))
    )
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

pub fn join_refusal(i18n: I18n, refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::AlreadyPlaying => t_string!(i18n, dating.already_playing),
        Refusal::TableFull => t_string!(i18n, dating.table_full),
        Refusal::NotEnoughCards => t_string!(i18n, dating.not_enough_cards),
        _ => t_string!(i18n, dating.join_between_rounds),
    }
}

pub fn epilogue(texts: LongTexts, couple: &Couple) -> String {
    texts.row(super::EPILOGUES_FILE, &couple.epilogue.id())
}

pub fn question(texts: LongTexts, question: Question) -> String {
    texts.row(super::QUESTIONS_FILE, &question.id())
}
