//! A pointed vote, as far as it has been entered. It is saved, so its shape is a stored format.

use super::{Action, Poll};
use crate::draft::Picks;
use crate::party::PlayerId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PointedVote {
    #[serde(rename = "tally")]
    pub tap_meaning: TapMeaning,
    pub chosen: Picks,
    pub tied: Picks,
    pub hands: Vec<PlayerId>,
    /// Whose total the digits set: the last name tapped.
    pub counting: Option<PlayerId>,
    /// That total was typed, so a second digit extends it.
    pub is_typed: bool,
}

/// What a tap on a name says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TapMeaning {
    #[default]
    MostVotes,
    Tied,
    Hand,
}

/// Why what has been entered cannot be confirmed yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VoteProblem {
    Leaders,
    Tied,
    /// The leaders fill every seat, so a tie has none to be for.
    NoSeatLeft,
    Hands,
    /// More votes than there are other voters.
    TooManyFor(PlayerId),
}

impl PointedVote {
    pub fn hands_at(&self, id: PlayerId) -> usize {
        self.hands.iter().filter(|&&hand| hand == id).count()
    }

    pub fn tap(&mut self, id: PlayerId, poll: &Poll) {
        match self.tap_meaning {
            TapMeaning::MostVotes => {
                self.tied.remove(id);
                self.chosen.toggle(id, poll.open_seats);
            }
            TapMeaning::Tied => {
                self.chosen.remove(id);
                self.tied.toggle(id, usize::MAX);
            }
            TapMeaning::Hand => {
                self.hands.push(id);
                (self.counting, self.is_typed) = (Some(id), false);
            }
        }
    }

    /// Sets the total of the last name tapped. Where a total can have two digits, a second one extends it
    /// even past what is possible, so that the screen says so. Any other digit starts afresh.
    pub fn type_digit(&mut self, digit: usize, voters: usize) {
        let Some(id) = self.counting else { return };
        let typed = self.hands_at(id);
        let extended = (self.is_typed && typed < 10 && voters > 10).then_some(10 * typed + digit);
        self.hands.retain(|&hand| hand != id);
        self.hands.extend(std::iter::repeat_n(id, extended.unwrap_or(digit)));
        self.is_typed = true;
    }

    pub fn action(&self, poll: &Poll, voters: usize) -> Result<Action, VoteProblem> {
        if self.tap_meaning == TapMeaning::Hand {
            return match poll.candidates.iter().find(|&&id| self.hands_at(id) >= voters) {
                Some(&id) => Err(VoteProblem::TooManyFor(id)),
                None if self.hands.is_empty() => Err(VoteProblem::Hands),
                None => Ok(Action::CountHands(self.hands.clone())),
            };
        }
        match (self.chosen.len(), self.tied.len()) {
            (chosen, tied) if poll.can_declare(chosen, tied) => {
                Ok(Action::Declare { chosen: self.chosen.to_vec(), tied: self.tied.to_vec() })
            }
            (chosen, _) if chosen >= poll.open_seats => Err(VoteProblem::NoSeatLeft),
            (_, 0) if self.tap_meaning == TapMeaning::MostVotes => Err(VoteProblem::Leaders),
            _ => Err(VoteProblem::Tied),
        }
    }

    pub(super) fn among(&self, poll: &Poll) -> Self {
        let is_candidate = |id: &PlayerId| poll.candidates.contains(id);
        Self {
            chosen: self.chosen.among(&poll.candidates, poll.open_seats),
            tied: self.tied.among(&poll.candidates, usize::MAX),
            hands: self.hands.iter().copied().filter(is_candidate).collect(),
            counting: self.counting.filter(is_candidate),
            ..*self
        }
    }

    /// What is out of sight under another tally is brought back into view, not taken unseen.
    pub(super) fn take_back(&mut self) -> bool {
        let (counted, declared) = (!self.hands.is_empty(), !self.chosen.is_empty() || !self.tied.is_empty());
        match self.tap_meaning {
            TapMeaning::Hand if counted => {
                match self.counting.filter(|_| self.is_typed) {
                    Some(typed) => self.hands.retain(|&hand| hand != typed),
                    None => _ = self.hands.pop(),
                }
                (self.counting, self.is_typed) = (self.hands.last().copied(), false);
            }
            TapMeaning::Hand if declared => self.tap_meaning = TapMeaning::MostVotes,
            TapMeaning::MostVotes if declared => _ = self.chosen.take_back() || self.tied.take_back(),
            TapMeaning::Tied if declared => _ = self.tied.take_back() || self.chosen.take_back(),
            _ if counted => self.tap_meaning = TapMeaning::Hand,
            _ => return false,
        }
        true
    }
}
