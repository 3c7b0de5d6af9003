//! Joining and leaving.

use super::{Game, HAND, MAX_PLAYERS, PublicView, Refusal, Stage, TRAITS, Way};
use super::{action::require, game::Phase, seat::Seat, setup::MIN_PLAYERS};
use crate::party::{Player, PlayerId};

/// What a departure does to those who stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upset {
    GameEnds,
    RoundVoid,
    BallotageVoid,
    GuessesRestart,
}

impl PublicView {
    pub fn upset_by_leaving(&self, player: PlayerId) -> Option<Upset> {
        let is_finalist = self.is_ballotage && self.contenders.iter().any(|finalist| finalist.id == player);
        match self.stage {
            _ if self.present().len() <= MIN_PLAYERS => Some(Upset::GameEnds),
            Stage::BetweenRounds { .. } => None,
            _ if player == self.suitor.id => Some(Upset::RoundVoid),
            _ if is_finalist => Some(Upset::BallotageVoid),
            Stage::Guessing(_) | Stage::Choosing { .. } if self.variant.guesses_in_secret() => {
                Some(Upset::GuessesRestart)
            }
            _ => None,
        }
    }
}

impl Game {
    /// True from the scores until the next suitor has picked.
    pub(super) fn is_between_rounds(&self) -> bool {
        self.phase != Phase::Over && self.parts.is_empty()
    }

    pub(super) fn join(&mut self, player: &Player) -> Result<(), Refusal> {
        require(self.is_between_rounds(), Refusal::NotNow)?;
        let clashes = |seat: &Seat| {
            if seat.player.id == player.id { seat.present } else { seat.player.name.reads_as(&player.name) }
        };
        require(!self.seats.iter().any(clashes), Refusal::AlreadyPlaying)?;
        let players = self.present().len() + 1;
        require(players <= MAX_PLAYERS, Refusal::TableFull)?;
        require(self.stocks.iter().all(|stock| stock.size >= HAND * players), Refusal::NotEnoughCards)?;
        self.seat_player(player);
        Ok(())
    }

    /// Someone who comes back keeps their score, and is not suitor twice.
    pub(super) fn seat_player(&mut self, player: &Player) {
        match self.seats.iter_mut().find(|seat| seat.player.id == player.id) {
            Some(seat) => seat.present = true,
            None => self.seats.push(Seat::new(player.clone())),
        }
        self.refill_hands();
    }

    pub(super) fn leave(&mut self, player: PlayerId) -> Result<(), Refusal> {
        require(self.present().contains(&player), Refusal::NotEligible)?;
        let was_finalist = self.finalists.is_some_and(|finalists| finalists.contains(&player));
        if was_finalist {
            self.void_ballotage();
        }
        self.hand_in_cards(player);
        match self.phase {
            _ if self.present().len() < MIN_PLAYERS => {
                self.end_round(true);
                self.phase = Phase::Over;
            }
            Phase::BetweenRounds { .. } => {}
            _ if player == self.suitor => self.end_round(true),
            _ if was_finalist => self.move_on(),
            Phase::Floor => self.move_on(),
            Phase::Picking(holder) | Phase::Pitching(holder) if holder == player => self.move_on(),
            // Whether or not anyone had named the leaver, which is a secret.
            Phase::Guessing(_) | Phase::Choosing(_) => self.start_choosing(),
            _ => {}
        }
        Ok(())
    }

    fn void_ballotage(&mut self) {
        self.finalists = None;
        for at in 0..self.parts.len() {
            let part = &mut self.parts[at];
            let (player, pile, fourth) = (part.player, part.pile, part.cards.split_off(TRAITS));
            part.laid = TRAITS;
            match self.variant.way {
                Way::BlindDate => self.stocks[pile as usize].discards.extend(fourth),
                _ => self.seat_mut(player).hand[pile as usize].extend(fourth),
            }
        }
    }

    fn hand_in_cards(&mut self, player: PlayerId) {
        let mut cards = self.seat_mut(player).leave();
        if let Some(at) = self.parts.iter().position(|part| part.player == player) {
            let part = self.parts.remove(at);
            cards[part.pile as usize].extend(part.cards);
        }
        for (stock, cards) in self.stocks.iter_mut().zip(cards) {
            stock.discards.extend(cards);
        }
    }
}
