//! The witness, a house rule: a few living players are named, and at least one is an Assassin.

use super::{Game, Role, WEEKEND_TURNS};
use crate::party::PlayerId;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

/// What chance decided for one turn's testimony. It is drawn at the deal, so undo cannot draw again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WitnessDraw {
    /// How many are named.
    pub size: usize,
    /// Who is named first, among the Assassins and among the others.
    pub order: Vec<PlayerId>,
    /// Settles whether both Assassins are named.
    pub ticket: u32,
}

impl WitnessDraw {
    pub(super) fn new(players: &[PlayerId], size: usize, chance: &mut impl Rng) -> Self {
        let mut order = players.to_vec();
        order.shuffle(chance);
        Self { size, order, ticket: chance.random() }
    }

    /// Names given over the whole weekend, chosen with `scripts/witness`. One size for all five turns
    /// is too coarse a step: no such size is fair at 17 to 19 cards, or at 27 and 28.
    pub fn names_for(cards_dealt: usize) -> usize {
        match cards_dealt {
            ..=9 => 23,
            11 | 12 => 19,
            10 | 13 | 14 => 20,
            15 | 16 => 21,
            17 | 18 => 22,
            19 | 20 => 23,
            21 => 24,
            22 | 23 => 25,
            24 | 25 => 26,
            26 | 27 => 27,
            28 | 29 => 28,
            30 | 31 => 29,
            _ => 30,
        }
    }

    /// Shares the names out between the turns, the larger groups first.
    pub fn sizes(names: usize) -> impl Iterator<Item = usize> {
        (0..WEEKEND_TURNS).rev().map(move |turns_left| (names + turns_left) / WEEKEND_TURNS)
    }
}

impl Game {
    /// This turn's group, in seating order. Every group that holds an Assassin is equally likely.
    pub(super) fn testimony(&self) -> Vec<PlayerId> {
        let Some(draw) = self.witness.get(self.turn - 1) else { return Vec::new() };
        let mut living = self.living();
        let in_order = draw.order.iter().copied().filter(|id| living.contains(id));
        let (guilty, innocent): (Vec<_>, Vec<_>) =
            in_order.partition(|&id| self.seat(id).role == Role::Assassin);
        let size = draw.size.min(living.len());
        // Weigh the two kinds of group by how many of each exist, so that every group is as likely.
        let (with_both, with_one) = (size - 1, 2 * (living.len() - size));
        let assassins = if draw.ticket as usize % (with_both + with_one) < with_both { 2 } else { 1 };
        let named: Vec<_> = guilty.iter().take(assassins).chain(&innocent).take(size).collect();
        living.retain(|id| named.contains(&id));
        living
    }
}
