//! Joining and leaving.

use super::action::require;
use super::game::Phase;
use super::rota::FEWEST_RIVALS;
use super::seat::Seat;
use super::setup::MIN_PLAYERS;
use super::{Game, HAND, MAX_PLAYERS, PublicView, Refusal, Stage, TRAITS, Way};
use crate::party::{Player, PlayerId};

/// What a departure does to those who stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DepartureEffect {
    GameEnds,
    RoundVoid,
    BallotageVoid,
    GuessesRestart,
    /// On a short evening, someone who was resting pitches in their place.
    StandIn,
}

impl PublicView {
    pub fn effect_of_leaving(&self, player: PlayerId) -> Option<DepartureEffect> {
        let is_finalist = self.is_ballotage && self.contenders.iter().any(|finalist| finalist.id == player);
        match self.stage {
            _ if self.present().len() <= MIN_PLAYERS => Some(DepartureEffect::GameEnds),
            Stage::BetweenRounds { .. } => None,
            _ if player == self.suitor.id => Some(DepartureEffect::RoundVoid),
            _ if self.rivals.len() <= FEWEST_RIVALS && self.rivals.contains(&player) => {
                Some(DepartureEffect::StandIn)
            }
            _ if is_finalist => Some(DepartureEffect::BallotageVoid),
            Stage::Guessing(_) | Stage::Choosing { .. } if self.variant.guesses_in_secret() => {
                Some(DepartureEffect::GuessesRestart)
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
        require(
            self.draw_piles.iter().all(|draw_pile| draw_pile.size >= HAND * players),
            Refusal::NotEnoughCards,
        )?;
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
        self.rota.retain(|&rival| rival != player);
        let has_stand_in = self.fill_rota(FEWEST_RIVALS);
        match self.phase {
            _ if self.present().len() < MIN_PLAYERS => {
                self.end_round(true);
                self.phase = Phase::Over;
            }
            Phase::BetweenRounds { .. } => {}
            _ if player == self.suitor => self.end_round(true),
            _ if was_finalist => self.move_on(),
            Phase::ChoosingSpeaker => self.move_on(),
            Phase::Picking(holder) | Phase::Pitching(holder) if holder == player => self.move_on(),
            Phase::Lineup | Phase::Guessing(_) | Phase::Choosing(_) if has_stand_in => self.move_on(),
            // Always restart the guesses. Doing so only if someone had named the leaver would reveal a secret
            // guess.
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
                Way::BlindDate => self.draw_piles[pile as usize].discards.extend(fourth),
                _ => self.seat_mut(player).hand[pile as usize].extend(fourth),
            }
        }
    }

    fn hand_in_cards(&mut self, player: PlayerId) {
        let mut cards = self.seat_mut(player).leave();
        if let Some(part) = self.take_character(player) {
            cards[part.pile as usize].extend(part.cards);
        }
        for (draw_pile, cards) in self.draw_piles.iter_mut().zip(cards) {
            draw_pile.discards.extend(cards);
        }
    }
}
