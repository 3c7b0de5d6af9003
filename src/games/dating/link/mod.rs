//! The hands of a round, in links for the players' phones. docs/phones.md has the format.

mod format;
mod memory;
mod reach;

pub use format::{LinkError, MAX_BYTES, PREFIX, VERSION};
pub use memory::PhoneMemory;
pub use reach::AddressReach;

use super::{Card, CardId, Edition, HAND, HandView, Regions};
use crate::party::{Name, Player};

/// What one link holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Handout {
    /// The tablet's, so that the phones word the cards as the room will see them.
    pub language: String,
    pub regions: Regions,
    pub edition: Edition,
    pub round: usize,
    pub rounds: usize,
    pub suitor: Name,
    /// Those face up when the code was drawn, if they fit.
    pub suitor_traits: Vec<Card>,
    pub hands: Vec<PhoneHand>,
}

/// A hand, or as much of one as fits a link.
#[derive(Clone, Debug, PartialEq)]
pub struct PhoneHand {
    pub player: Player,
    /// On a short evening, this player only listens and guesses in this round.
    pub is_resting: bool,
    pub first_number: usize,
    pub view: HandView,
}

impl PhoneHand {
    pub fn last_number(&self) -> usize {
        self.first_number + self.view.cards.len() - 1
    }

    pub fn number_of(&self, card: CardId) -> Option<usize> {
        self.view.cards.iter().position(|held| held.id == card).map(|at| self.first_number + at)
    }

    pub fn is_whole(&self) -> bool {
        self.view.cards.len() == 2 * HAND
    }

    fn halves(&self) -> [Self; 2] {
        let [mut first, mut second] = [self.clone(), self.clone()];
        second.view.cards = first.view.cards.split_off(self.view.cards.len() / 2);
        second.first_number += first.view.cards.len();
        [first, second]
    }
}

/// One QR code.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Code {
    /// `None` when it is for everyone.
    pub player: Option<Player>,
    pub fragment: String,
}

impl Handout {
    /// One code for the room if it would scan, or else as few for each player as will.
    pub(super) fn codes(&self) -> Vec<Code> {
        let for_the_room = self.fragment_with(self.hands.clone());
        let for_each = || self.hands.iter().flat_map(|hand| self.codes_for(hand)).collect();
        for_the_room.map_or_else(for_each, |fragment| vec![Code { player: None, fragment }])
    }

    fn codes_for(&self, hand: &PhoneHand) -> Vec<Code> {
        match self.fragment_with(vec![hand.clone()]) {
            Some(fragment) => vec![Code { player: Some(hand.player.clone()), fragment }],
            // This ends the halving. It loses nothing, since any one card that the library accepts fits in a
            // code.
            None if hand.view.cards.len() <= 1 => Vec::new(),
            None => hand.halves().iter().flat_map(|half| self.codes_for(half)).collect(),
        }
    }

    fn fragment_with(&self, hands: Vec<PhoneHand>) -> Option<String> {
        let full = Self { hands, ..self.clone() };
        full.write().or_else(|| Self { suitor_traits: Vec::new(), ..full }.write())
    }
}
