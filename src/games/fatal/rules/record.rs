use super::{Asked, Outcome, Totals};
use crate::party::PlayerId;

/// What the room has seen of one turn, so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TurnRecord {
    /// Who was confirmed as the victim in public, and could not be.
    pub fouls: Vec<PlayerId>,
    pub outcome: Option<Outcome>,
    /// Whom the witness named.
    pub testimony: Vec<PlayerId>,
    pub questions: Vec<Asked>,
    pub vote: VoteRecord,
    /// Jailed, or sacrificed.
    pub condemned: Vec<PlayerId>,
    pub departures: Vec<PlayerId>,
    /// The tablet has taken over from a human butler.
    pub has_new_host: bool,
}

/// It is emptied when a vote starts again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct VoteRecord {
    /// How many ballots had been cast when the discussion ended.
    pub early_ballots: usize,
    /// Of the first round, if it was counted.
    pub totals: Totals,
    /// The candidates of any run-off.
    pub run_off: Vec<PlayerId>,
    pub run_off_totals: Totals,
    pub tie_break: Option<TieBreak>,
}

/// Who was chosen when votes could not decide.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TieBreak {
    Youngest(Vec<PlayerId>),
    Drawn(Vec<PlayerId>),
}

impl TurnRecord {
    /// `None` if this turn's vote was not counted, or the player was not in it.
    pub fn votes_against(&self, player: PlayerId) -> Option<usize> {
        self.vote.totals.iter().find(|&&(id, _)| id == player).map(|&(_, votes)| votes)
    }
}
