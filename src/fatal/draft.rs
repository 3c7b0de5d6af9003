//! Entries that are not yet confirmed. These are saved, so their shape is a stored format.

use super::{Action, Game, Poll, Stage};
use crate::draft::{self, Answer, Entry, Picks};
use crate::party::{PlayerId, ids};
use serde::{Deserialize, Serialize};

pub type Draft = draft::Draft<OpenEntry, CoveredEntry>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OpenEntry {
    pub cue: ButlerCue,
    pub vote: PointedVote,
    pub youngest: Picks,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CoveredEntry {
    /// Who struck, then who was touched.
    pub strike: Picks,
    pub winked_at: Option<Answer>,
    pub kissed: Option<Answer>,
    pub swapped_with: Option<Answer>,
    /// A secret ballot, first choice first.
    pub suspects: Picks,
}

/// How far a human butler has taken the turn. A night has only the first "Top!".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ButlerCue {
    #[default]
    SettingTheScene,
    FirstTop,
    SecondTop,
    TurnsOver,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PointedVote {
    pub tally: Tally,
    pub chosen: Picks,
    pub tied: Picks,
    pub hands: Vec<PlayerId>,
}

/// What a tap on a name says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tally {
    #[default]
    MostVotes,
    Tied,
    Hand,
}

impl PointedVote {
    pub fn tap(&mut self, id: PlayerId, poll: &Poll) {
        match self.tally {
            Tally::MostVotes => {
                self.tied.remove(id);
                self.chosen.toggle(id, poll.open_seats);
            }
            Tally::Tied => {
                self.chosen.remove(id);
                self.tied.toggle(id, usize::MAX);
            }
            Tally::Hand => self.hands.push(id),
        }
    }

    /// `None` until enough has been entered.
    pub fn action(&self, poll: &Poll) -> Option<Action> {
        match self.tally {
            Tally::Hand => (!self.hands.is_empty()).then(|| Action::CountHands(self.hands.clone())),
            Tally::MostVotes | Tally::Tied => poll
                .can_declare(self.chosen.len(), self.tied.len())
                .then(|| Action::Declare { chosen: self.chosen.to_vec(), tied: self.tied.to_vec() }),
        }
    }

    /// What is out of sight under another tally is brought back into view, not taken unseen.
    fn take_back(&mut self) -> bool {
        let (counted, declared) = (!self.hands.is_empty(), !self.chosen.is_empty() || !self.tied.is_empty());
        match self.tally {
            Tally::Hand if counted => _ = self.hands.pop(),
            Tally::Hand if declared => self.tally = Tally::MostVotes,
            Tally::MostVotes if declared => _ = self.chosen.take_back() || self.tied.take_back(),
            Tally::Tied if declared => _ = self.tied.take_back() || self.chosen.take_back(),
            _ if counted => self.tally = Tally::Hand,
            _ => return false,
        }
        true
    }
}

impl Entry for OpenEntry {
    fn take_back(&mut self) -> bool {
        self.cue = match self.cue {
            ButlerCue::SettingTheScene => return self.vote.take_back() || self.youngest.take_back(),
            ButlerCue::FirstTop => ButlerCue::SettingTheScene,
            ButlerCue::SecondTop => ButlerCue::FirstTop,
            ButlerCue::TurnsOver => ButlerCue::SecondTop,
        };
        true
    }
}

impl CoveredEntry {
    /// The first name is the striker, and a tap on it starts afresh. Any other is the victim.
    pub fn tap_strike(&mut self, id: PlayerId) {
        self.strike = match self.strike[..] {
            [] => vec![id],
            [striker, ..] if striker == id => Vec::new(),
            [striker, ..] => vec![striker, id],
        }
        .into();
    }
}

impl Entry for CoveredEntry {
    fn take_back(&mut self) -> bool {
        let mut answers = [&mut self.kissed, &mut self.winked_at, &mut self.swapped_with];
        answers.iter_mut().any(|answer| answer.take().is_some())
            || self.suspects.take_back()
            || self.strike.take_back()
    }
}

impl Action {
    /// What stood on the screen when this was confirmed.
    pub fn draft(&self) -> Draft {
        let Draft { mut open, mut covered } = Draft::default();
        match self.clone() {
            Self::ConfirmDeath { swapped_with } => covered.swapped_with = Some(swapped_with.into()),
            Self::NameVictim(None) => open.cue = ButlerCue::FirstTop,
            Self::Strike { striker, victim } => {
                open.cue = ButlerCue::FirstTop;
                covered.strike = vec![striker, victim].into();
            }
            Self::ReportDay { victim, kiss } => {
                open.cue = ButlerCue::TurnsOver;
                covered.winked_at = Some(victim.into());
                covered.kissed = kiss.map(Answer::Player);
            }
            Self::CountHands(hands) => open.vote = PointedVote { tally: Tally::Hand, hands, ..open.vote },
            Self::Declare { chosen, tied } => {
                let tally = if tied.is_empty() { Tally::MostVotes } else { Tally::Tied };
                open.vote = PointedVote { tally, chosen: chosen.into(), tied: tied.into(), ..open.vote };
            }
            Self::CastBallot { picks, kiss, .. } => {
                covered.suspects = picks.into();
                covered.kissed = Some(kiss.into());
            }
            Self::NameYoungest(youngest) => open.youngest = youngest.into(),
            _ => {}
        }
        Draft { open, covered }
    }

    /// Whether this can happen in the middle of a step.
    pub fn interrupts(&self) -> bool {
        matches!(self, Self::GoHome(_))
    }
}

impl Game {
    pub fn is_at_same_step(&self, other: &Self) -> bool {
        self.turn() == other.turn() && self.public_view().stage == other.public_view().stage
    }

    /// As much of a draft as could have been entered on this step.
    pub fn fit(&self, draft: &Draft) -> Draft {
        let view = self.public_view();
        let listed = |answer: Option<Answer>, list: Option<&[PlayerId]>| {
            answer.filter(|answer| list.is_some_and(|list| answer.is_among(list)))
        };
        let Draft { mut open, mut covered } = Draft::default();
        match &view.stage {
            Stage::Murder { .. } if view.form.has_butler() => {
                let free = ids(&view.free());
                open.cue = draft.open.cue;
                // Without its striker, the victim would take that part.
                if draft.covered.strike.first().is_some_and(|striker| free.contains(striker)) {
                    covered.strike = draft.covered.strike.among(&free, 2);
                }
                covered.winked_at = listed(draft.covered.winked_at, Some(&free));
                covered.kissed = listed(draft.covered.kissed, Some(&free));
            }
            Stage::Confirming { swap_choices, .. } => {
                covered.swapped_with = listed(draft.covered.swapped_with, swap_choices.as_deref());
            }
            Stage::Pointing { poll, .. } => {
                let vote = &draft.open.vote;
                open.vote = PointedVote {
                    tally: vote.tally,
                    chosen: vote.chosen.among(&poll.candidates, poll.open_seats),
                    tied: vote.tied.among(&poll.candidates, usize::MAX),
                    hands: vote.hands.iter().copied().filter(|id| poll.candidates.contains(id)).collect(),
                };
            }
            Stage::Ballot { poll, voter, kiss_choices, .. } => {
                covered.suspects = draft.covered.suspects.among(&poll.choices_for(voter.id), poll.open_seats);
                covered.kissed = listed(draft.covered.kissed, kiss_choices.as_deref());
            }
            Stage::Youngest { poll, .. } => {
                open.youngest = draft.open.youngest.among(&poll.candidates, poll.open_seats);
            }
            _ => {}
        }
        Draft { open, covered }
    }
}
