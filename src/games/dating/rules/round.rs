//! One round, from the suitor's pick to the scores.

use super::action::require;
use super::game::Phase;
use super::{CardId, Couple, Game, RIVALS_ON_ROTA, Refusal, TRAITS, Way};
use crate::party::{Name, PlayerId, all_different};

impl Game {
    pub(super) fn begin_round(&mut self, suitor: PlayerId) {
        self.round += 1;
        self.suitor = suitor;
        self.seat_mut(suitor).was_suitor = true;
        self.rota.clear();
        self.fill_rota(RIVALS_ON_ROTA);
        self.phase = if self.variant.way == Way::Phones { Phase::Scanning } else { Phase::Picking(suitor) };
    }

    pub(super) fn next_suitor(&self) -> Option<PlayerId> {
        let (before, after) = self.seats.split_at(self.position(self.suitor));
        after.iter().chain(before).find(|seat| seat.present && !seat.was_suitor).map(|seat| seat.player.id)
    }

    pub(super) fn lay_trait(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let is_suitor = player == self.suitor;
        let part = self.part_mut(player);
        require(part.laid < part.cards.len(), Refusal::NotNow)?;
        require(part.name.is_some() || !is_suitor, Refusal::SuitorNeedsName)?;
        part.laid += 1;
        Ok(())
    }

    pub(super) fn introduce(&mut self, player: PlayerId, name: &Name) -> Result<(), Refusal> {
        let part = self.part_mut(player);
        require(part.laid == 0, Refusal::NotNow)?;
        part.name = Some(name.clone());
        self.lay_trait(player)
    }

    pub(super) fn has_spoken(&self, player: PlayerId) -> bool {
        self.part(player).is_some_and(|part| part.face_down() == 0)
    }

    pub(super) fn yet_to_speak(&self) -> Vec<PlayerId> {
        self.rivals().into_iter().filter(|&id| !self.has_spoken(id)).collect()
    }

    /// Who can be called when this speaker ends, from their left. Nobody, if the rules say who is next.
    pub(super) fn may_follow(&self, speaker: PlayerId) -> Vec<PlayerId> {
        let mut waiting = self.yet_to_speak();
        let must_lock_in = self.variant.lock_in && waiting.iter().any(|&id| self.part(id).is_none());
        waiting.retain(|&id| id != speaker && !must_lock_in);
        let seated_before = waiting.iter().filter(|&&id| self.position(id) < self.position(speaker)).count();
        waiting.rotate_left(seated_before);
        waiting
    }

    /// Hands the tablet to whoever the round is waiting for.
    pub(super) fn move_on(&mut self) {
        if let Some([first, second]) = self.finalists {
            let has_three = |&id: &PlayerId| self.part(id).is_some_and(|part| part.cards.len() == TRAITS);
            let next = [self.suitor, first, second].into_iter().find(has_three);
            self.phase = next.map_or(Phase::Lineup, Phase::FourthCard);
            return;
        }
        let waiting = self.yet_to_speak();
        let must_lock_in = waiting.iter().find(|&&id| self.variant.lock_in && self.part(id).is_none());
        match (must_lock_in, &waiting[..]) {
            (Some(&player), _) => self.phase = Phase::Picking(player),
            (None, []) => self.phase = Phase::Lineup,
            (None, &[last]) => self.give_floor(last),
            (None, _) => self.phase = Phase::ChoosingSpeaker,
        }
    }

    pub(super) fn give_floor(&mut self, player: PlayerId) {
        self.phase = match self.take_character(player) {
            Some(part) => {
                self.parts.push(part);
                Phase::Pitching(player)
            }
            None => Phase::Picking(player),
        };
    }

    pub(super) fn call_ballotage(&mut self, finalists: [PlayerId; 2]) -> Result<(), Refusal> {
        let rivals = self.rivals();
        require(
            all_different(&finalists) && finalists.iter().all(|id| rivals.contains(id)),
            Refusal::NotEligible,
        )?;
        self.finalists = Some(finalists);
        self.move_on();
        Ok(())
    }

    pub(super) fn add_fourth_card(&mut self, player: PlayerId, card: CardId) -> Result<(), Refusal> {
        let pile = self.part_mut(player).pile as usize;
        let seat = self.seat_mut(player);
        require(seat.hand[pile].contains(&card), Refusal::NotACharacter)?;
        seat.play(card);
        seat.used_cover = true;
        self.part_mut(player).cards.push(card);
        self.phase = Phase::Pitching(player);
        Ok(())
    }

    /// Who can be chosen or named.
    pub(super) fn contenders(&self) -> Vec<PlayerId> {
        self.finalists.map_or_else(|| self.rivals(), Vec::from)
    }

    pub(super) fn start_choosing(&mut self) {
        self.phase = if self.variant.guesses_in_secret() {
            Phase::Guessing(Vec::new())
        } else {
            Phase::Choosing(Vec::new())
        };
    }

    pub(super) fn guess(&mut self, mut guesses: Vec<PlayerId>, guess: PlayerId) -> Result<(), Refusal> {
        require(self.contenders().contains(&guess), Refusal::NotEligible)?;
        guesses.push(guess);
        self.phase = if guesses.len() < self.guessers().len() {
            Phase::Guessing(guesses)
        } else {
            Phase::Choosing(guesses)
        };
        Ok(())
    }

    pub(super) fn choose(
        &mut self,
        winner: PlayerId,
        pointed: &[PlayerId],
        guesses: &[PlayerId],
    ) -> Result<(), Refusal> {
        let guessers = self.guessers();
        let may_point = |id| guessers.contains(id) && self.variant.guesses_by_pointing();
        require(
            self.contenders().contains(&winner) && all_different(pointed) && pointed.iter().all(may_point),
            Refusal::NotEligible,
        )?;
        let (Some(suitor), Some(chosen)) = (self.character(self.suitor), self.character(winner)) else {
            return Err(Refusal::NotNow);
        };
        let guessed =
            guessers.iter().zip(guesses).filter(|&(_, &guess)| guess == winner).map(|(&guesser, _)| guesser);
        let right: Vec<PlayerId> = guessed.chain(pointed.iter().copied()).collect();
        for &scorer in right.iter().chain([&winner]) {
            self.seat_mut(scorer).score += 1;
        }
        self.couples.push(Couple::new(suitor, chosen, right, self.house_rules.edition, &self.couples));
        self.end_round(false);
        Ok(())
    }

    pub(super) fn end_round(&mut self, void: bool) {
        self.finalists = None;
        for part in std::mem::take(&mut self.parts) {
            let pitched_in = (part.player != self.suitor && part.laid > 0).then_some(self.round);
            self.seat_mut(part.player).pitched_in.extend(pitched_in);
            self.costumes_worn.push(part.costume);
            self.draw_piles[part.pile as usize].discards.extend(part.cards);
        }
        let may_discard = self.discards_allowed() > 0;
        for seat in &mut self.seats {
            seat.taken_back.clear();
            let marked = std::mem::take(&mut seat.marked);
            for (hand, draw_pile) in seat.hand.iter_mut().zip(&mut self.draw_piles) {
                draw_pile.discards.extend(hand.extract_if(.., |card| may_discard && marked.contains(card)));
            }
        }
        self.refill_hands();
        self.phase = Phase::BetweenRounds { void };
    }
}
