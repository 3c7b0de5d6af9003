//! Ghosts' guesses, a house rule. A guess changes nothing, and is revealed at the end.

use super::action::check_listed;
use super::game::Phase;
use super::{ButlerProgress, Game, NarrationProgress, OpenEntry, Poll, Refusal, Role, Time};
use crate::party::PlayerId;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Guess {
    pub ghost: PlayerId,
    pub suspects: Vec<PlayerId>,
    /// How many were Assassins then. `None` for a ghost who had been one, and so knew.
    pub right: Option<usize>,
}

impl Game {
    /// The dead who have neither guessed nor had a night to watch.
    pub(super) fn ghosts(&self) -> Vec<PlayerId> {
        self.players_where(|seat| self.has_ghosts && seat.may_guess && !seat.has_watched && !seat.has_left)
    }

    /// The dead, once eyes have closed on this night, and one who has become the butler.
    pub(super) fn watching_dead(&self, entry: &OpenEntry) -> Vec<PlayerId> {
        let has_fallen = match self.phase {
            Phase::Murder { again } => {
                again
                    || *entry == OpenEntry::Narration(NarrationProgress::EyesClosed)
                    || entry.butler_progress() != ButlerProgress::SettingTheScene
            }
            Phase::Naming | Phase::Confirming { .. } | Phase::Foul(_) | Phase::Struck { .. } => true,
            _ => false,
        };
        let is_watched = self.has_ghosts && has_fallen && self.time() == Time::Night;
        self.players_where(|seat| (is_watched && !seat.fate.is_alive()) || self.is_butler(seat.player.id))
    }

    pub(super) fn guess(&mut self, ghost: PlayerId, suspects: &[PlayerId]) -> Result<(), Refusal> {
        check_listed(&[ghost], &self.ghosts())?;
        let poll = Poll::first(self.living(), self.assassins_at_large());
        poll.check_picks(suspects, &poll.candidates)?;
        let right = suspects.iter().filter(|&&id| self.seat(id).role == Role::Assassin).count();
        let knew = self.events.iter().any(|(_, event)| event.is_swap_by(ghost));
        self.seat_mut(ghost).may_guess = false;
        self.guesses.push(Guess { ghost, suspects: suspects.to_vec(), right: (!knew).then_some(right) });
        Ok(())
    }
}
