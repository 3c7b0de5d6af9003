//! The short evening: who pitches in a round.

use super::Game;
use crate::party::PlayerId;

/// An occasion with house rules has the short evening from this head count.
pub const SHORT_EVENING_FROM: usize = 7;
pub const RIVALS_ON_ROTA: usize = 3;
/// With fewer, the suitor would have no choice to make.
pub(super) const FEWEST_RIVALS: usize = 2;

impl Game {
    /// Everyone but the suitor.
    pub(super) fn guessers(&self) -> Vec<PlayerId> {
        self.present().into_iter().filter(|&id| id != self.suitor).collect()
    }

    /// Those who pitch to the suitor in this round.
    pub(super) fn rivals(&self) -> Vec<PlayerId> {
        let pitches = |id: &PlayerId| !self.house_rules.short_evening || self.rota.contains(id);
        self.guessers().into_iter().filter(pitches).collect()
    }

    /// Adds those whose turn it is, until the round has this many rivals. Returns whether it added any.
    pub(super) fn fill_rota(&mut self, rivals: usize) -> bool {
        let (on_rota, next_suitor) = (self.rivals(), self.next_suitor());
        let mut resting = self.guessers();
        resting.retain(|id| !on_rota.contains(id));
        // Among equals the next suitor goes first, since they cannot pitch in the next round.
        resting.sort_by_cached_key(|&id| {
            let pitched_in = &self.seat(id).pitched_in;
            let seats_on =
                (self.position(id) + self.seats.len() - self.position(self.suitor)) % self.seats.len();
            (pitched_in.len(), Some(id) != next_suitor, pitched_in.last().copied(), seats_on)
        });
        resting.truncate(rivals.saturating_sub(on_rota.len()));
        self.rota.extend(&resting);
        !resting.is_empty()
    }
}
