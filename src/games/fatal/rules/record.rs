use super::{Outcome, Totals};
use crate::party::PlayerId;

/// What the room has seen of one turn, so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TurnRecord {
    /// Who was confirmed as the victim in public, and could not be.
    pub fouls: Vec<PlayerId>,
    pub outcome: Option<Outcome>,
    /// Whom the witness named.
    pub testimony: Vec<PlayerId>,
    /// Of the first round, if it was counted.
    pub totals: Totals,
    /// Jailed, or sacrificed.
    pub condemned: Vec<PlayerId>,
}

impl TurnRecord {
    /// `None` if this turn's vote was not counted, or the player was not in it.
    pub fn votes_against(&self, player: PlayerId) -> Option<usize> {
        self.totals.iter().find(|&&(id, _)| id == player).map(|&(_, votes)| votes)
    }
}
