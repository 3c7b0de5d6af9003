//! Going home, and a change of host during a game that was dealt with a human butler.

use super::action::check_listed;
use super::game::Phase;
use super::{Ending, Fate, Form, Game, Host, PublicView, Refusal, Side, Stage, StoryEvent};
use crate::party::{PlayerId, ids};

/// What the room must be told of a departure, beyond who has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DepartureEffect {
    VoteRestarts,
    TabletHosts,
}

impl PublicView {
    pub fn is_butler(&self, id: PlayerId) -> bool {
        self.butler.as_ref().is_some_and(|butler| butler.id == id)
    }

    pub fn effect_of_leaving(&self, id: PlayerId) -> Option<DepartureEffect> {
        let is_voting = match self.stage {
            Stage::Pointing { .. }
            | Stage::Ballot { .. }
            | Stage::Plea { .. }
            | Stage::Youngest { .. }
            | Stage::Sentence { .. } => true,
            _ => self.open_ballot.as_ref().is_some_and(|ballot| ballot.waiting.len() < self.living().len()),
        };
        match self.seat(id) {
            _ if self.is_butler(id) => Some(DepartureEffect::TabletHosts),
            Some(seat) if seat.fate.is_alive() && is_voting => Some(DepartureEffect::VoteRestarts),
            _ => None,
        }
    }
}

impl Game {
    pub(super) fn go_home(&mut self, player: PlayerId) -> Result<(), Refusal> {
        check_listed(&[player], &ids(&self.public_view().may_leave()))?;
        self.record(StoryEvent::WentHome(player));
        self.this_turn().departures.push(player);
        if self.is_butler(player) {
            self.let_the_tablet_host();
        }
        if self.dealt_butler.as_ref().is_some_and(|butler| butler.id == player) {
            return Ok(());
        }
        self.seat_mut(player).has_left = true;
        if !self.seat(player).fate.is_alive() {
            return Ok(());
        }
        let at_table = self.form == Form::Table;
        let seat = self.seat_mut(player);
        seat.fate = Fate::WentHome;
        seat.shown |= at_table;
        let side = seat.role.side();
        match self.phase {
            Phase::Deal { ref seen } => self.deal_on(seen.clone()),
            Phase::Confirming { .. } => self.phase = Phase::Naming,
            Phase::Struck { .. } => self.phase = Phase::Murder { again: true },
            Phase::Testimony | Phase::Discussion { .. } if self.living().len() == 2 => self.open_vote(),
            // Drop every ballot: dropping only those that name the leaver would show whose they are.
            Phase::Discussion { ref mut ballots } => ballots.clear(),
            Phase::Vote { .. } | Phase::Plea { .. } | Phase::Youngest { .. } | Phase::Sentence { .. } => {
                self.open_vote()
            }
            _ => {}
        }
        if side == Side::Assassins && !at_table {
            self.phase = Phase::Over { winner: None, ending: Ending::Departure(player) };
        } else {
            self.end_if_a_side_is_gone(Ending::Departure(player));
        }
        Ok(())
    }

    /// The butler sees every card, so a living player never can be one.
    pub(super) fn possible_butlers(&self) -> Vec<PlayerId> {
        let mut possible = self.players_where(|seat| !seat.fate.is_alive() && !seat.has_left);
        possible.retain(|&id| self.dealt_butler.is_some() && !self.is_butler(id));
        possible
    }

    /// `None` hands over to the tablet.
    pub(super) fn hand_over(&mut self, successor: Option<PlayerId>) -> Result<(), Refusal> {
        match successor {
            None if self.butler.is_none() => return Err(Refusal::NotNow),
            None => self.let_the_tablet_host(),
            Some(id) => {
                check_listed(&[id], &self.possible_butlers())?;
                self.seat_mut(id).may_guess = false;
                (self.form, self.butler) = (Form::Mansion(Host::Butler), Some(self.seat(id).player.clone()));
            }
        }
        Ok(())
    }

    fn let_the_tablet_host(&mut self) {
        (self.form, self.butler) = (Form::Mansion(Host::Tablet), None);
        self.this_turn().has_new_host = true;
        // The strike has landed, and the tablet learns of a murder from the room.
        if let Phase::Struck { .. } = self.phase {
            self.phase = Phase::Naming;
        }
    }

    pub(super) fn is_butler(&self, id: PlayerId) -> bool {
        self.butler.as_ref().is_some_and(|butler| butler.id == id)
    }
}
