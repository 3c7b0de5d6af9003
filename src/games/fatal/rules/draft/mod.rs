//! Answers that are not yet confirmed. These are saved, so their shape is a stored format.

mod covered;
mod old;
mod open;

pub use covered::{CoveredEntry, Kiss, Strike, Unanswered};
pub(super) use old::upgrade;
pub use open::{ButlerProgress, NarrationProgress, OpenEntry};

use super::game::Phase;
use super::{Action, Game, OpenBallot, PointedVote, PublicView, Role, Stage, TapMeaning, Time, Voting};
use crate::draft::{self, Answer};
use crate::party::{PlayerId, ids};

pub type Draft = draft::Draft<OpenEntry, CoveredEntry>;

/// What stood on the screen when an action was confirmed.
pub(super) fn before(action: &Action) -> Draft {
    let open = |open| Draft { open, covered: CoveredEntry::Nothing };
    match action.clone() {
        Action::CardSeen(player) => open(OpenEntry::SteppedUp(player)),
        Action::ScriptEnded => open(OpenEntry::Narration(NarrationProgress::Begun)),
        Action::NameVictim(None) => open(OpenEntry::Butler(ButlerProgress::FirstTop)),
        Action::ConfirmDeath { swapped_with } => {
            Draft { open: OpenEntry::Nothing, covered: CoveredEntry::Swap(Some(swapped_with.into())) }
        }
        Action::Strike { striker, victim } => Draft {
            open: OpenEntry::Butler(ButlerProgress::FirstTop),
            covered: CoveredEntry::Strike(Strike::Landed { striker, victim }),
        },
        Action::ReportDay { victim, kiss } => Draft {
            open: OpenEntry::Butler(ButlerProgress::TurnsOver),
            covered: CoveredEntry::Day {
                victim: Some(victim.into()),
                kiss: Kiss::SetAside(Some(kiss.into())),
            },
        },
        Action::CountHands(hands) => {
            open(OpenEntry::Vote(PointedVote { tap_meaning: TapMeaning::Hand, hands, ..Default::default() }))
        }
        Action::Declare { chosen, tied } => {
            let tap_meaning = if tied.is_empty() { TapMeaning::MostVotes } else { TapMeaning::Tied };
            let (chosen, tied) = (chosen.into(), tied.into());
            open(OpenEntry::Vote(PointedVote { tap_meaning, chosen, tied, ..Default::default() }))
        }
        Action::CastBallot { voter, picks, kiss } => Draft {
            open: OpenEntry::SteppedUp(voter),
            covered: CoveredEntry::Ballot { suspects: picks.into(), kiss: Kiss::SetAside(Some(kiss.into())) },
        },
        Action::NameYoungest(youngest) => open(OpenEntry::Youngest(youngest.into())),
        Action::Guess { ghost, suspects } => {
            Draft { open: OpenEntry::SteppedUp(ghost), covered: CoveredEntry::Guess(suspects.into()) }
        }
        _ => Draft::default(),
    }
}

/// A run-off is entered in the way that the round before it was.
pub(super) fn fresh(game: &Game) -> Draft {
    let was_counted = matches!(&game.phase, Phase::Vote { totals, .. } if !totals.is_empty());
    let mut draft = Draft::default();
    if was_counted && game.voting == Voting::Pointing {
        draft.open = OpenEntry::Vote(PointedVote { tap_meaning: TapMeaning::Hand, ..Default::default() });
    }
    draft
}

/// The draft that this step takes, with as much of the given one as could have been entered on it.
pub(super) fn fit(draft: &Draft, view: &PublicView) -> Draft {
    let open = fit_open(&draft.open, view);
    // Drop what is behind the cover if its holder has left, so that the next person does not see it.
    let has_lost_holder = draft.open.stepped_up().is_some_and(|id| !view.may_step_up().contains(&id));
    let covered =
        fit_covered(if has_lost_holder { &CoveredEntry::Nothing } else { &draft.covered }, &open, view);
    Draft { open, covered }
}

fn fit_open(entry: &OpenEntry, view: &PublicView) -> OpenEntry {
    match (&view.stage, entry) {
        (Stage::Murder { .. }, _) if view.form.has_butler() => OpenEntry::Butler(entry.butler_progress()),
        (Stage::Murder { .. }, &OpenEntry::Narration(progress)) => OpenEntry::Narration(progress),
        (Stage::Pointing { poll, .. }, _) => OpenEntry::Vote(entry.vote().among(poll)),
        (Stage::Youngest { poll, .. }, OpenEntry::Youngest(picks)) => {
            OpenEntry::Youngest(picks.among(&poll.candidates, poll.open_seats))
        }
        (Stage::Youngest { .. }, _) => OpenEntry::Youngest(Default::default()),
        // Do not record the player who was next anyway: undoing that would change nothing on the screen.
        (_, &OpenEntry::SteppedUp(id))
            if view.may_step_up().contains(&id) && Some(id) != view.holder(None) =>
        {
            OpenEntry::SteppedUp(id)
        }
        _ => OpenEntry::Nothing,
    }
}

fn fit_covered(entry: &CoveredEntry, open: &OpenEntry, view: &PublicView) -> CoveredEntry {
    let listed = |list: &[PlayerId]| entry.answer().filter(|answer| answer.is_among(list));
    match (&view.stage, open) {
        // Starting the turn over clears the butler's notes.
        (_, OpenEntry::Butler(ButlerProgress::SettingTheScene)) => CoveredEntry::Nothing,
        (_, OpenEntry::Butler(_)) => {
            let free = ids(&view.free());
            let kissable = view.deck.has(Role::Vamp).then_some(&free[..]);
            match view.time {
                Time::Night => CoveredEntry::Strike(entry.strike().among(&free)),
                Time::Day => {
                    CoveredEntry::Day { victim: listed(&free), kiss: entry.kiss().among(kissable, None) }
                }
            }
        }
        (Stage::Confirming { swap_choices: Some(choices), .. }, _) => CoveredEntry::Swap(listed(choices)),
        (Stage::Discussion | Stage::Verdict { .. }, OpenEntry::SteppedUp(id)) if view.ghosts.contains(id) => {
            CoveredEntry::Guess(entry.suspects().among(&ids(&view.living()), view.assassins_at_large))
        }
        _ => match (&view.open_ballot, view.holder(open.stepped_up())) {
            (Some(OpenBallot { poll, kiss_choices, .. }), Some(voter)) => CoveredEntry::Ballot {
                suspects: entry.suspects().among(&poll.choices_for(voter), poll.open_seats),
                kiss: entry.kiss().among(kiss_choices.as_deref(), Some(Answer::Player(voter))),
            },
            _ => CoveredEntry::Nothing,
        },
    }
}
