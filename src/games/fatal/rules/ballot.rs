//! The voting procedure, which knows nothing of roles.

use super::Refusal;
use super::action::check_listed;
use crate::party::{PlayerId, all_different};
use std::cmp::Ordering;

/// Votes for each candidate, most first.
pub type Totals = Vec<(PlayerId, usize)>;

/// One round of a vote.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Poll {
    /// Condemned by an earlier round.
    pub seated: Vec<PlayerId>,
    pub candidates: Vec<PlayerId>,
    /// Also the number of hands that each voter has.
    pub open_seats: usize,
    pub is_run_off: bool,
}

pub(super) enum VoteResult {
    Decided(Vec<PlayerId>),
    RunOff(Poll),
    Youngest(Poll),
}

impl Poll {
    pub fn first(candidates: Vec<PlayerId>, seats: usize) -> Self {
        Self { seated: Vec::new(), candidates, open_seats: seats, is_run_off: false }
    }

    pub fn choices_for(&self, voter: PlayerId) -> Vec<PlayerId> {
        self.candidates.iter().copied().filter(|&id| id != voter).collect()
    }

    /// Whether a run-off has few enough candidates for each to plead, under that house rule.
    pub fn has_pleas(&self) -> bool {
        self.candidates.len() <= 4
    }

    /// Whether naming this many as clear of the cut, and this many as tied at it, settles the round.
    pub fn can_declare(&self, chosen: usize, tied: usize) -> bool {
        match self.open_seats.checked_sub(chosen) {
            None => false,
            Some(0) => tied == 0,
            Some(open) => tied >= open.max(2),
        }
    }

    pub(super) fn check_picks(&self, picks: &[PlayerId], list: &[PlayerId]) -> Result<(), Refusal> {
        if picks.len() != self.open_seats || !all_different(picks) {
            return Err(Refusal::WrongNumber);
        }
        check_listed(picks, list)
    }

    /// Most votes first.
    pub(super) fn totals(&self, hands: &[PlayerId]) -> Totals {
        let votes = |id| hands.iter().filter(|&&hand| hand == id).count();
        let mut totals: Totals = self.candidates.iter().map(|&id| (id, votes(id))).collect();
        totals.sort_by_cached_key(|&(_, votes)| hands.len() - votes);
        totals
    }

    pub(super) fn count(&self, totals: &Totals) -> VoteResult {
        let cut = totals.get(self.open_seats - 1).map_or(0, |&(_, votes)| votes);
        let with =
            |order| totals.iter().filter(|(_, votes)| votes.cmp(&cut) == order).map(|&(id, _)| id).collect();
        self.settle(with(Ordering::Greater), with(Ordering::Equal))
    }

    pub(super) fn declare(&self, chosen: &[PlayerId], tied: &[PlayerId]) -> Result<VoteResult, Refusal> {
        let named = [chosen, tied].concat();
        if !self.can_declare(chosen.len(), tied.len()) || !all_different(&named) {
            return Err(Refusal::WrongNumber);
        }
        check_listed(&named, &self.candidates)?;
        Ok(self.settle(chosen.to_vec(), tied.to_vec()))
    }

    fn settle(&self, clear: Vec<PlayerId>, tied: Vec<PlayerId>) -> VoteResult {
        let open_seats = self.open_seats - clear.len();
        let seated = [self.seated.clone(), clear].concat();
        if tied.len() <= open_seats {
            return VoteResult::Decided([seated, tied].concat());
        }
        let poll = Self { seated, candidates: tied, open_seats, is_run_off: true };
        if self.is_run_off { VoteResult::Youngest(poll) } else { VoteResult::RunOff(poll) }
    }
}

/// The hands of a charmed voter: the Vamp's, except where that would be a self-vote.
pub(super) fn charmed_picks(voter: PlayerId, own: &[PlayerId], vamps: &[PlayerId]) -> Vec<PlayerId> {
    let fallback = own.iter().copied().find(|pick| !vamps.contains(pick));
    vamps.iter().filter_map(|&pick| if pick == voter { fallback } else { Some(pick) }).collect()
}
