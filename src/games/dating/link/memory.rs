//! What the phone page remembers between two scans. It is kept apart from the documents.

use super::PhoneHand;
use crate::games::dating::HandPicks;
use crate::party::Name;
use crate::store::json;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

/// The round and the cards that some marks belong to.
type HandKey = (usize, Vec<String>);

#[derive(Serialize, Deserialize)]
pub struct PhoneMemory {
    version: u32,
    pub name: Name,
    hand: HandKey,
    marks: HandPicks,
    /// The rest of a hand that came in several codes.
    #[serde(default)]
    other_parts: Vec<(HandKey, HandPicks)>,
}

fn identify(round: usize, hand: &PhoneHand) -> HandKey {
    let cards = hand.view.cards.iter();
    (round, cards.map(|card| card.own_text.clone().unwrap_or_else(|| card.id.to_string())).collect())
}

impl PhoneMemory {
    /// It keeps the marks on the other codes of this round.
    pub fn write(before: Option<Self>, round: usize, hand: &PhoneHand, marks: HandPicks) -> String {
        let (name, hand) = (hand.player.name.clone(), identify(round, hand));
        let mut other_parts = before.map(Self::parts).unwrap_or_default();
        other_parts
            .retain(|(other, marks)| other.0 == round && *other != hand && *marks != HandPicks::default());
        json(&Self { version: VERSION, name, hand, marks, other_parts })
    }

    /// `None` if it is damaged or newer: the phone then asks again.
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str::<Self>(text).ok().filter(|memory| memory.version == VERSION)
    }

    pub fn marks_on(self, round: usize, hand: &PhoneHand) -> HandPicks {
        let part = self.parts().into_iter().find(|(other, _)| *other == identify(round, hand));
        part.map(|(_, marks)| marks.fit(&hand.view)).unwrap_or_default()
    }

    fn parts(mut self) -> Vec<(HandKey, HandPicks)> {
        self.other_parts.push((self.hand, self.marks));
        self.other_parts
    }
}
