//! Playing Fatal Rendez Vous.

use crate::cue::Line;
use crate::games::fatal::script::narration::NightCount;
use crate::games::fatal::{
    Fate, Form, Poll, PrivateRefusal, PublicView, Refusal, Stage, Time, Totals, VoteProblem,
};
use crate::party::{Name, PlayerId};
use crate::text::{I18n, LongTexts, common, narration, t_string};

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
        Some(name) if view.night_watcher().is_some() => t_string!(i18n, fatal.held_by, name),
        Some(name) => t_string!(i18n, fatal.in_charge, name),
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
            t_string!(
                i18n,
                fatal.in_character,
                name,
                persona = super::roles::title_and_quirk(texts, persona).0
            )
        }
        None => name,
    }
}

pub fn fate(i18n: I18n, view: &PublicView, fate: Fate) -> &'static str {
    match fate {
        Fate::Free => t_string!(i18n, fatal.fate_free),
        Fate::Jailed => t_string!(i18n, fatal.fate_jailed),
        Fate::Murdered if view.is_gentle => t_string!(i18n, fatal.fate_caught),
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
    after_seated(i18n, view, &poll.seated, tie)
}

/// Puts who is already chosen, if anyone is, before some words.
pub fn after_seated(i18n: I18n, view: &PublicView, seated: &[PlayerId], words: String) -> String {
    if seated.is_empty() {
        return words;
    }
    format!("{} {words}", t_string!(i18n, fatal.already_chosen, names = names(i18n, view, seated)))
}

/// Empty if the round was not counted.
pub fn votes_in(i18n: I18n, totals: &Totals, player: PlayerId) -> String {
    let total = totals.iter().find(|&&(id, _)| id == player);
    total.map_or(String::new(), |&(_, count)| t_string!(i18n, fatal.had_votes, votes = votes(i18n, count)))
}

/// What a pointed vote is waiting for.
pub fn problem(i18n: I18n, view: &PublicView, problem: VoteProblem, seats: usize) -> String {
    match (problem, seats) {
        (VoteProblem::Leaders, 1) => t_string!(i18n, fatal.tap_the_leader).into(),
        (VoteProblem::Leaders, _) => t_string!(i18n, fatal.tap_both_leaders).into(),
        (VoteProblem::Tied, 1) => t_string!(i18n, fatal.tap_tied_for_first).into(),
        (VoteProblem::Tied, _) => t_string!(i18n, fatal.tap_all_tied).into(),
        (VoteProblem::NoSeatLeft, _) => t_string!(i18n, fatal.no_seat_left).into(),
        (VoteProblem::Hands, _) => t_string!(i18n, fatal.tap_or_type).into(),
        (VoteProblem::TooManyFor(id), _) => {
            t_string!(i18n, fatal.too_many_votes, name = view.name(id), most = view.living().len() - 1)
        }
    }
}

/// A tile's badge, with the kiss if it has that too.
pub fn with_kiss(i18n: I18n, badge: Option<String>, is_kissed: bool) -> Option<String> {
    let kiss = is_kissed.then(|| t_string!(i18n, fatal.kiss_badge).to_owned());
    badge.into_iter().chain(kiss).reduce(|badge, kiss| format!("{badge} + {kiss}"))
}

/// How the room gets ready for a hosted night or day.
pub fn briefing(i18n: I18n, view: &PublicView, time: Time, count: NightCount) -> String {
    let guide = match (time, view.form) {
        (Time::Day, _) => return t_string!(i18n, fatal.day_guide).into(),
        (Time::Night, Form::Table) => t_string!(i18n, fatal.table_night_guide),
        (Time::Night, _) => t_string!(i18n, fatal.mansion_night_guide),
    };
    let chairs = first_night_guide(i18n, view);
    let silence = view.deck.has_early_shout().then(|| t_string!(i18n, fatal.counts_in_silence));
    let may_pass = view.night_may_pass().then(|| t_string!(i18n, fatal.night_may_pass));
    let ending = match view.night_watcher() {
        Some(watcher) => watchers_part(i18n, &watcher.name, count),
        None => t_string!(i18n, fatal.shout_ends_the_night).into(),
    };
    [Some(guide), chairs, silence, may_pass, Some(&ending)]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join("\n")
}

/// What a mansion needs before its first night.
pub fn first_night_guide(i18n: I18n, view: &PublicView) -> Option<&'static str> {
    let is_first = view.form != Form::Table && view.turn == 1 && matches!(view.stage, Stage::Murder { .. });
    is_first.then(|| t_string!(i18n, fatal.put_out_chairs))
}

/// The host's lines as one caption, which a human butler is asked to say.
pub fn spoken(i18n: I18n, view: &PublicView, lines: &[Line]) -> String {
    let words = lines.iter().map(|&line| narration::line(i18n, line)).collect::<Vec<_>>().join(" ");
    to_say(i18n, view, words)
}

pub fn to_say(i18n: I18n, view: &PublicView, words: String) -> String {
    if view.form.has_butler() { t_string!(i18n, fatal.butler_says, words) } else { words }
}

pub fn watchers_part(i18n: I18n, name: &Name, count: NightCount) -> String {
    match count {
        NightCount::Aloud => t_string!(i18n, fatal.paces_the_night, name),
        NightCount::OnFingers => t_string!(i18n, fatal.ends_the_night, name),
    }
}

pub fn begin(i18n: I18n, time: Time, is_muted: bool) -> &'static str {
    match time {
        _ if is_muted => t_string!(i18n, fatal.begin_without_sound),
        Time::Night => t_string!(i18n, fatal.begin_night),
        Time::Day => t_string!(i18n, fatal.begin_day),
    }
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
