//! What the room has seen of a game of Fatal Rendez Vous.

use super::play::{fate, names, totals};
use super::roles;
use crate::games::fatal::{Fate, Form, Outcome, PublicSeat, PublicView, TurnRecord};
use crate::party::PlayerId;
use crate::text::{I18n, t_string};

pub fn outcome(i18n: I18n, outcome: Outcome, name: impl Fn(PlayerId) -> String) -> String {
    match outcome {
        Outcome::Died(id) => t_string!(i18n, fatal.was_murdered, name = name(id)),
        Outcome::Revived(id) => t_string!(i18n, fatal.comes_back, name = name(id)),
        Outcome::NobodyDied => t_string!(i18n, fatal.nobody_died).into(),
    }
}

pub fn testimony(i18n: I18n, view: &PublicView, named: &[PlayerId]) -> String {
    t_string!(i18n, fatal.testimony, names = names(i18n, view, named))
}

pub fn foul(i18n: I18n, view: &PublicView, named: PlayerId) -> String {
    t_string!(i18n, fatal.impossible_victim, name = view.name(named))
}

/// Under a name: the card if it has been seen, then the fate or the votes on each counted turn.
pub fn note(i18n: I18n, seat: &PublicSeat, history: &[TurnRecord]) -> String {
    let counted = history.iter().filter(|record| !record.condemned.is_empty());
    let votes: Vec<usize> = counted.filter_map(|record| record.votes_against(seat.player.id)).collect();
    let listed = votes.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    let standing = match seat.fate {
        _ if seat.has_left => Some(fate(i18n, Fate::WentHome).into()),
        Fate::Free => {
            votes.iter().any(|&count| count > 0).then(|| t_string!(i18n, fatal.past_votes, votes = listed))
        }
        other => Some(fate(i18n, other).into()),
    };
    let card = seat.shown_card.map(|role| t_string!(i18n, fatal.shown_card, role = roles::name(i18n, role)));
    card.into_iter().chain(standing).collect::<Vec<_>>().join(" · ")
}

pub fn turn_in_words(i18n: I18n, view: &PublicView, record: &TurnRecord) -> Vec<String> {
    let mut facts: Vec<String> = record.fouls.iter().map(|&named| foul(i18n, view, named)).collect();
    facts.extend(record.outcome.map(|news| outcome(i18n, news, |id| view.name(id))));
    facts.extend((!record.testimony.is_empty()).then(|| testimony(i18n, view, &record.testimony)));
    facts.extend((!record.totals.is_empty()).then(|| totals(i18n, view, &record.totals)));
    let names = names(i18n, view, &record.condemned);
    facts.extend((!record.condemned.is_empty()).then(|| match view.form {
        Form::Table => t_string!(i18n, fatal.card_of_player, name = names),
        Form::Mansion(_) => t_string!(i18n, fatal.jailed_pair, names),
    }));
    facts
}
