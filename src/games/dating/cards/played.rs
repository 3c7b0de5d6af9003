use serde::{Deserialize, Serialize};

/// How much has been played on this device. A game takes up the questions, the names and the host's lines
/// where the last one left them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub games: u16,
    pub rounds: u16,
}

impl Played {
    pub(super) fn add_game(&mut self, rounds: usize) {
        self.games = self.games.wrapping_add(1);
        self.rounds = self.rounds.wrapping_add(rounds as u16);
    }

    /// Those of earlier games, and those of this game before `round`.
    pub fn rounds_before(self, round: usize) -> usize {
        usize::from(self.rounds) + round - 1
    }
}
