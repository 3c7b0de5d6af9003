//! What the phone page remembers between two scans. It is kept apart from the documents.

use super::document::json;
use crate::dating::{CoveredEntry, link::PhoneHand};
use crate::party::Name;
use serde::{Deserialize, Serialize};

pub const KEY: &str = "phone";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Memory {
    version: u32,
    pub name: Name,
    /// The round and the cards that the marks belong to.
    hand: (usize, Vec<String>),
    marks: CoveredEntry,
}

fn identify(round: usize, hand: &PhoneHand) -> (usize, Vec<String>) {
    let cards = hand.view.cards.iter();
    (round, cards.map(|card| card.own_text.clone().unwrap_or_else(|| card.id.to_string())).collect())
}

impl Memory {
    pub fn write(round: usize, hand: &PhoneHand, marks: CoveredEntry) -> String {
        json(&Self { version: VERSION, name: hand.player.name.clone(), hand: identify(round, hand), marks })
    }

    /// `None` if it is damaged or newer: the phone then asks again.
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str::<Self>(text).ok().filter(|memory| memory.version == VERSION)
    }

    pub fn marks_on(&self, round: usize, hand: &PhoneHand) -> CoveredEntry {
        if self.hand == identify(round, hand) { self.marks.fit(&hand.view) } else { CoveredEntry::default() }
    }
}
