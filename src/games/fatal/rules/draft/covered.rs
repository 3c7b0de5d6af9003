use crate::draft::{self, Answer, Entry, Picks};
use crate::games::fatal::rules::{Action, PublicView};
use crate::party::PlayerId;
use serde::{Deserialize, Serialize};

/// What has been entered behind a cover.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum CoveredEntry {
    #[default]
    Nothing,
    /// A human butler's note of a night.
    Strike(Strike),
    /// A human butler's note of a day.
    Day { victim: Option<Answer>, kiss: Kiss },
    /// Whom a night's victim swapped cards with.
    Swap(Option<Answer>),
    /// `suspects` has the first choice first.
    Ballot { suspects: Picks, kiss: Kiss },
    /// A ghost's suspects.
    Guess(Picks),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strike {
    Unseen,
    By(PlayerId),
    Landed { striker: PlayerId, victim: PlayerId },
}

/// The question about the Vamp's kiss, which shares one grid of names with the question before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kiss {
    /// This step does not ask it.
    NotAsked,
    /// The grid is on the other question.
    SetAside(Option<Answer>),
    Asking(Option<Answer>),
}

/// Why a covered entry cannot be confirmed yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unanswered {
    FirstQuestion,
    /// The grid must turn to the kiss.
    KissNotShown,
    Kiss,
}

impl CoveredEntry {
    /// A tap on a tile. The grid stays on its question, so that another tap corrects this one.
    pub fn tap(&mut self, tapped: Answer, view: &PublicView) {
        let wanted = suspects_wanted(self, view);
        match (self, tapped) {
            (
                Self::Day { kiss: Kiss::Asking(answer), .. }
                | Self::Ballot { kiss: Kiss::Asking(answer), .. },
                _,
            )
            | (Self::Day { victim: answer, .. } | Self::Swap(answer), _) => draft::toggle(answer, tapped),
            (Self::Ballot { suspects, .. } | Self::Guess(suspects), Answer::Player(id)) => {
                suspects.toggle(id, wanted);
            }
            _ => {}
        }
    }

    /// The first name is the striker, and another tap on it starts afresh. A tap on an Assassin corrects
    /// the striker, and a tap on anyone else names the victim.
    pub fn tap_strike(&mut self, id: PlayerId, is_assassin: bool) {
        let Self::Strike(strike) = self else { return };
        *strike = match *strike {
            Strike::By(striker) | Strike::Landed { striker, .. } if striker == id => Strike::Unseen,
            Strike::Landed { victim, .. } if is_assassin => Strike::Landed { striker: id, victim },
            Strike::By(striker) | Strike::Landed { striker, .. } if !is_assassin => {
                Strike::Landed { striker, victim: id }
            }
            _ => Strike::By(id),
        };
    }

    /// Turns the grid to the kiss, or back to the first question.
    pub fn show_kiss(&mut self, is_shown: bool) {
        if let Self::Day { kiss, .. } | Self::Ballot { kiss, .. } = self {
            *kiss = kiss.with(kiss.answer(), is_shown);
        }
    }

    /// What confirming would do. `holder` is whoever has the tablet.
    pub fn action(&self, view: &PublicView, holder: Option<PlayerId>) -> Result<Action, Unanswered> {
        let is_complete = |suspects: &Picks| suspects.len() == suspects_wanted(self, view);
        Ok(match (self, holder) {
            (&Self::Strike(Strike::Landed { striker, victim }), _) => Action::Strike { striker, victim },
            (&Self::Day { victim: Some(victim), kiss }, _) => {
                Action::ReportDay { victim: victim.player(), kiss: kiss.confirmed()? }
            }
            (&Self::Swap(Some(answer)), _) => Action::ConfirmDeath { swapped_with: answer.player() },
            (Self::Ballot { suspects, kiss }, Some(voter)) if is_complete(suspects) => {
                Action::CastBallot { voter, picks: suspects.to_vec(), kiss: kiss.confirmed()? }
            }
            (Self::Guess(suspects), Some(ghost)) if is_complete(suspects) => {
                Action::Guess { ghost, suspects: suspects.to_vec() }
            }
            _ => return Err(Unanswered::FirstQuestion),
        })
    }

    /// The day's victim, or the other half of a swap.
    pub fn answer(&self) -> Option<Answer> {
        if let Self::Day { victim: answer, .. } | Self::Swap(answer) = self { *answer } else { None }
    }

    pub fn strike(&self) -> Strike {
        if let &Self::Strike(strike) = self { strike } else { Strike::Unseen }
    }

    pub fn suspects(&self) -> Picks {
        if let Self::Ballot { suspects, .. } | Self::Guess(suspects) = self {
            suspects.clone()
        } else {
            Picks::default()
        }
    }

    pub fn kiss(&self) -> Kiss {
        if let Self::Day { kiss, .. } | Self::Ballot { kiss, .. } = self { *kiss } else { Kiss::NotAsked }
    }
}

fn suspects_wanted(entry: &CoveredEntry, view: &PublicView) -> usize {
    match (entry, &view.open_ballot) {
        (CoveredEntry::Ballot { .. }, Some(ballot)) => ballot.poll.open_seats,
        _ => view.assassins_at_large,
    }
}

impl Strike {
    /// Without its striker a strike is dropped whole, or the victim would take that part.
    pub(super) fn among(self, list: &[PlayerId]) -> Self {
        match self {
            Self::By(striker) | Self::Landed { striker, .. } if !list.contains(&striker) => Self::Unseen,
            Self::Landed { striker, victim } if victim == striker || !list.contains(&victim) => {
                Self::By(striker)
            }
            _ => self,
        }
    }
}

impl Kiss {
    pub fn answer(self) -> Option<Answer> {
        if let Self::SetAside(answer) | Self::Asking(answer) = self { answer } else { None }
    }

    pub fn is_shown(self) -> bool {
        matches!(self, Self::Asking(_))
    }

    fn with(self, answer: Option<Answer>, is_shown: bool) -> Self {
        match self {
            Self::NotAsked => self,
            _ if is_shown => Self::Asking(answer),
            _ => Self::SetAside(answer),
        }
    }

    fn confirmed(self) -> Result<Option<PlayerId>, Unanswered> {
        match self {
            Self::SetAside(None) => Err(Unanswered::KissNotShown),
            Self::Asking(None) => Err(Unanswered::Kiss),
            _ => Ok(self.answer().and_then(Answer::player)),
        }
    }

    /// `choices` is `None` on a step that does not ask about the kiss.
    pub(super) fn among(self, choices: Option<&[PlayerId]>, barred: Option<Answer>) -> Self {
        let Some(choices) = choices else { return Self::NotAsked };
        let answer = self.answer().filter(|&answer| answer.is_among(choices) && Some(answer) != barred);
        Self::SetAside(None).with(answer, self.is_shown())
    }

    /// The grid turns to whichever question loses its answer.
    fn take_back(&mut self) -> bool {
        let had_answer = self.answer().is_some();
        *self = self.with(None, had_answer);
        had_answer
    }
}

impl Entry for CoveredEntry {
    fn take_back(&mut self) -> bool {
        match self {
            Self::Nothing | Self::Strike(Strike::Unseen) => false,
            Self::Strike(strike) => {
                *strike = if let Strike::Landed { striker, .. } = *strike {
                    Strike::By(striker)
                } else {
                    Strike::Unseen
                };
                true
            }
            Self::Day { victim, kiss } => kiss.take_back() || victim.take().is_some(),
            Self::Swap(answer) => answer.take().is_some(),
            Self::Ballot { suspects, kiss } => kiss.take_back() || suspects.take_back(),
            Self::Guess(suspects) => suspects.take_back(),
        }
    }
}
