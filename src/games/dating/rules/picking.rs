//! Building a character behind the cover.

use super::action::require;
use super::game::Phase;
use super::{CardId, Game, MAX_DISCARDS, Pile, Refusal, TRAITS};
use crate::party::{Name, PlayerId, all_different};

impl Game {
    /// There are no discards after the last round.
    pub(super) fn discards_allowed(&self) -> usize {
        if self.next_suitor().is_some() { MAX_DISCARDS } else { 0 }
    }

    /// Whether this player's pick is final, and waits until every rival has made theirs.
    pub(super) fn locks_in(&self, player: PlayerId) -> bool {
        self.variant.lock_in && player != self.suitor
    }

    pub(super) fn pick(
        &mut self,
        player: PlayerId,
        cards: &[CardId],
        name: Option<Name>,
        discards: &[CardId],
    ) -> Result<(), Refusal> {
        let hand = &self.seat(player).hand;
        let pile =
            Pile::BOTH.into_iter().find(|&pile| cards.iter().all(|card| hand[pile as usize].contains(card)));
        let pile =
            pile.filter(|_| cards.len() == TRAITS && all_different(cards)).ok_or(Refusal::NotACharacter)?;
        let spare = |card| hand.iter().any(|held| held.contains(card)) && !cards.contains(card);
        let few_enough = discards.len() <= self.discards_allowed();
        require(few_enough && all_different(discards) && discards.iter().all(spare), Refusal::BadDiscards)?;

        let seat = self.seat_mut(player);
        cards.iter().for_each(|&card| seat.play(card));
        seat.marked = discards.to_vec();
        seat.used_cover = true;
        self.add_character(player, name, pile, cards.to_vec());
        if self.locks_in(player) {
            self.move_on();
        } else {
            self.phase = Phase::Pitching(player);
        }
        Ok(())
    }

    /// The three newest cards of a pile, which are the likeliest to be unread. The piles take turns, since the
    /// room sees which it is, and that must say nothing of the hand.
    pub(super) fn pick_unread(&mut self, player: PlayerId, discards: &[CardId]) -> Result<(), Refusal> {
        let pile = (self.round + self.parts.len()) % Pile::BOTH.len();
        let newest = self.seat(player).hand[pile].iter().rev().filter(|card| !discards.contains(card));
        let cards: Vec<CardId> = newest.take(TRAITS).copied().collect();
        self.pick(player, &cards, None, discards)
    }

    pub(super) fn may_pick_again(&self, player: PlayerId) -> bool {
        !self.locks_in(player) && self.part(player).is_some_and(|part| part.laid == 0)
    }

    pub(super) fn pick_again(&mut self, player: PlayerId) -> Result<(), Refusal> {
        require(self.may_pick_again(player), Refusal::NotNow)?;
        let part = self.take_character(player).ok_or(Refusal::NotNow)?;
        let seat = self.seat_mut(player);
        seat.hand[part.pile as usize].extend(&part.cards);
        seat.taken_back = part.cards;
        self.phase = Phase::Picking(player);
        Ok(())
    }
}
