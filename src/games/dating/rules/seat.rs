//! One player's hand and score.

use super::pile::DrawPile;
use super::{CardId, HAND, Pile};
use crate::party::Player;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Seat {
    pub player: Player,
    /// The Women, then the Men, oldest first. Discards leave in this order, so saves depend on it.
    pub hand: [Vec<CardId>; 2],
    /// The same as they lie on the screen. A played card keeps its place until the hand is refilled.
    pub places: [Vec<CardId>; 2],
    /// Drawn since the player last played.
    pub unread: Vec<CardId>,
    pub marked: Vec<CardId>,
    /// The character that they had picked, while they pick again.
    pub taken_back: Vec<CardId>,
    /// Whether they last chose a card behind the cover.
    pub used_cover: bool,
    pub score: usize,
    pub was_suitor: bool,
    /// The rounds in which they were a rival.
    pub pitched_in: Vec<usize>,
    pub present: bool,
}

impl Seat {
    pub fn new(player: Player) -> Self {
        Self {
            player,
            hand: Default::default(),
            places: Default::default(),
            unread: Vec::new(),
            marked: Vec::new(),
            taken_back: Vec::new(),
            used_cover: false,
            score: 0,
            was_suitor: false,
            pitched_in: Vec::new(),
            present: true,
        }
    }

    /// Draws one pile back up to six, into the places left empty. Returns the cards drawn.
    pub fn refill(&mut self, pile: Pile, draw_pile: &mut DrawPile) -> Vec<CardId> {
        let (hand, places) = (&mut self.hand[pile as usize], &mut self.places[pile as usize]);
        let drawn: Vec<CardId> = std::iter::from_fn(|| draw_pile.take()).take(HAND - hand.len()).collect();
        let mut newcomers = drawn.iter().copied();
        for (place, card) in places.iter_mut().filter(|card| !hand.contains(card)).zip(&mut newcomers) {
            *place = card;
        }
        places.extend(newcomers);
        hand.extend(&drawn);
        self.unread.extend(&drawn);
        drawn
    }

    pub fn holds(&self, card: CardId) -> bool {
        self.hand.iter().any(|held| held.contains(&card))
    }

    /// The cards still in hand, with their numbers: the Women from 1 to 6, the Men from 7 to 12.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, CardId)> {
        (1..).zip(self.places.concat()).filter(|&(_, card)| self.holds(card))
    }

    /// None in a first hand, where marking all twelve would say nothing.
    pub fn new_cards(&self) -> Vec<CardId> {
        let mut cards = self.places.concat();
        cards.retain(|card| self.unread.contains(card));
        if cards.len() == 2 * HAND { Vec::new() } else { cards }
    }

    pub fn play(&mut self, card: CardId) {
        self.hand.iter_mut().for_each(|held| held.retain(|&other| other != card));
        self.marked.retain(|&marked| marked != card);
        self.unread.clear();
        self.taken_back.clear();
    }

    /// Gives up every card.
    pub fn leave(&mut self) -> [Vec<CardId>; 2] {
        let left = Self {
            present: false,
            score: self.score,
            was_suitor: self.was_suitor,
            pitched_in: self.pitched_in.clone(),
            ..Self::new(self.player.clone())
        };
        std::mem::replace(self, left).hand
    }
}
