use super::document::{Document, ReadError, Stored};
use super::migration;
use crate::session::AnySession;
use serde::{Deserialize, Serialize};

/// A deal that comes this long after the last begins a new evening.
pub const HOURS_BETWEEN_EVENINGS: u64 = 8;

/// The evening under way, or a past one.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Evening {
    /// Finished games, oldest first.
    pub(super) games: Vec<Box<dyn AnySession>>,
    /// How many came before them, and were dropped by a release that kept only twenty.
    pub(super) dropped: u16,
    /// `None` until a deal. Earlier releases kept no dates.
    pub(super) deals: Option<DealTimes>,
    pub(super) earlier: EarlierEvenings,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct DealTimes {
    pub first_ms: u64,
    pub last_ms: u64,
}

/// What must be known of the evenings before this one without reading them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct EarlierEvenings {
    pub last_number: u64,
    /// No player in them has a higher id.
    pub last_id: u32,
}

impl Evening {
    pub fn games(&self) -> &[Box<dyn AnySession>] {
        &self.games
    }

    pub fn dropped(&self) -> usize {
        self.dropped.into()
    }

    pub(super) fn is_over_by(&self, now: u64) -> bool {
        self.deals
            .is_some_and(|deals| now.saturating_sub(deals.last_ms) >= HOURS_BETWEEN_EVENINGS * 3_600_000)
    }

    pub(super) fn note_deal(&mut self, now: u64) {
        self.deals =
            Some(DealTimes { first_ms: self.deals.map_or(now, |deals| deals.first_ms), last_ms: now });
    }
}

impl Stored for Evening {
    const DOCUMENT: Document = Document::Evening;

    fn from_json(version: u32, json: &str) -> Result<Self, ReadError> {
        migration::evening(version, json)
    }

    fn is_sound(&self) -> bool {
        self.games.iter().all(|game| game.is_over())
    }
}
