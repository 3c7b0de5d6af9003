//! What the room has seen of a game of Fatal Rendez Vous.

use super::play::{fate, names, totals};
use super::roles;
use crate::games::fatal::{Fate, Form, Outcome, PublicSeat, PublicView, TieBreak, TurnRecord};
use crate::party::{Name, PlayerId, ems};
use crate::text::{I18n, t_string};

pub fn outcome(i18n: I18n, view: &PublicView, outcome: Outcome, name: impl Fn(PlayerId) -> String) -> String {
    match outcome {
        Outcome::Died(id) if view.is_gentle => t_string!(i18n, fatal.was_caught, name = name(id)),
        Outcome::Died(id) => t_string!(i18n, fatal.was_murdered, name = name(id)),
        Outcome::Revived(id) => t_string!(i18n, fatal.comes_back, name = name(id)),
        Outcome::NobodyDied if view.is_gentle => t_string!(i18n, fatal.nobody_was_caught).into(),
        Outcome::NobodyDied => t_string!(i18n, fatal.nobody_died).into(),
    }
}

pub fn testimony(i18n: I18n, view: &PublicView, named: &[PlayerId]) -> String {
    t_string!(i18n, fatal.testimony, names = names(i18n, view, named))
}

pub fn foul(i18n: I18n, view: &PublicView, named: PlayerId) -> String {
    t_string!(i18n, fatal.impossible_victim, name = view.name(named))
}

/// In the strip of turns, where a long name leaves no room for more.
pub fn condemned(i18n: I18n, form: Form, name: &Name) -> String {
    const WIDEST_NAME_EMS: f32 = 8.0;
    let fate = match form {
        _ if ems(name.as_str()) > WIDEST_NAME_EMS => return name.to_string(),
        Form::Table => t_string!(i18n, fatal.fate_sacrificed),
        Form::Mansion(_) => t_string!(i18n, fatal.was_jailed),
    };
    t_string!(i18n, fatal.name_and_fate, name, fate)
}

/// Under a name, where there is room for one fact. The record in words has the rest.
pub fn note(i18n: I18n, view: &PublicView, seat: &PublicSeat) -> String {
    let counted = view.history.iter().filter(|record| !record.condemned.is_empty());
    let votes: Vec<usize> = counted.filter_map(|record| record.votes_against(seat.player.id)).collect();
    match (seat.fate, seat.shown_card) {
        (Fate::Free | Fate::Sacrificed | Fate::WentHome, Some(role)) => roles::name(i18n, &view.deck, role),
        (Fate::Free, None) if votes.iter().all(|&count| count == 0) => String::new(),
        (Fate::Free, None) => {
            t_string!(
                i18n,
                fatal.past_votes,
                votes = votes.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
            )
        }
        (other, _) => fate(i18n, view, other).into(),
    }
}

pub fn turn_in_words(i18n: I18n, view: &PublicView, record: &TurnRecord) -> Vec<String> {
    let (vote, names) = (&record.vote, |ids: &[PlayerId]| names(i18n, view, ids));
    let mut facts: Vec<String> = record.fouls.iter().map(|&named| foul(i18n, view, named)).collect();
    facts.extend(record.outcome.map(|news| outcome(i18n, view, news, |id| view.name(id))));
    facts.extend((!record.testimony.is_empty()).then(|| testimony(i18n, view, &record.testimony)));
    facts.extend((!vote.totals.is_empty()).then(|| totals(i18n, view, &vote.totals)));
    facts.extend(
        (!vote.run_off.is_empty())
            .then(|| t_string!(i18n, fatal.went_to_a_run_off, names = names(&vote.run_off))),
    );
    facts.extend((!vote.run_off_totals.is_empty()).then(|| totals(i18n, view, &vote.run_off_totals)));
    facts.extend(vote.tie_break.as_ref().map(|tie_break| match tie_break {
        TieBreak::Youngest(chosen) => t_string!(i18n, fatal.chosen_as_youngest, names = names(chosen)),
        TieBreak::Drawn(chosen) => t_string!(i18n, fatal.chosen_by_lot, names = names(chosen)),
    }));
    facts.extend((!record.condemned.is_empty()).then(|| match view.form {
        Form::Table => t_string!(i18n, fatal.card_of_player, name = names(&record.condemned)),
        Form::Mansion(_) => t_string!(i18n, fatal.jailed_pair, names = names(&record.condemned)),
    }));
    facts.extend(record.departures.iter().map(|&id| t_string!(i18n, story.left, name = view.name(id))));
    facts
}
