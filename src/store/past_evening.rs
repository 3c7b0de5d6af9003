//! Evenings that are over. Each has a summary in the bulk store, so that listing them replays no game.

use super::awards::{Award, AwardKind};
use super::bulk::{BulkChanges, BulkKey};
use super::document::{Envelope, ReadError, Stored, VERSION, json, open};
use super::entries::Entries;
use super::evening::Evening;
use super::scores::{self, Tally};
use crate::party::{MergedNames, Player};
use crate::session::AnySession;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// `None` if all of it was played before dates were kept.
    pub began_ms: Option<u64>,
    pub games: usize,
    tallies: Vec<Tally>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PastEvening {
    pub number: u64,
    pub summary: Result<Summary, ReadError>,
}

impl Summary {
    pub(super) fn of(games: &[&dyn AnySession], began_ms: Option<u64>) -> Self {
        Self { began_ms, games: games.len(), tallies: scores::tallies(games.iter().copied()) }
    }

    /// Nobody, if nobody stood out.
    pub fn champions(&self, merged_names: &MergedNames) -> Vec<Player> {
        let scores: Vec<_> =
            scores::ranked(self.tallies.clone(), merged_names).into_iter().map(|tally| tally.score).collect();
        Award::to_the_best(AwardKind::Champion, &scores).map_or(Vec::new(), |award| award.winners)
    }

    fn read(text: &str) -> Result<Self, ReadError> {
        Ok(serde_json::from_str(open(text)?.1)?)
    }
}

impl PastEvening {
    pub(super) fn store(number: u64, evening: &Evening) -> BulkChanges {
        let games: Vec<_> = evening.games.iter().map(|game| &**game).collect();
        let summary = Summary::of(&games, evening.deals.map(|deals| deals.first_ms));
        vec![
            (BulkKey::Summary(number), Some(json(&Envelope { version: VERSION, data: summary }))),
            (BulkKey::Games(number), Some(evening.to_document())),
        ]
    }

    /// Oldest first.
    pub fn all_in(found: &Entries) -> Vec<Self> {
        let read = |(key, text): &(String, String)| match BulkKey::parse(key)? {
            BulkKey::Summary(number) => Some(Self { number, summary: Summary::read(text) }),
            _ => None,
        };
        let mut evenings: Vec<Self> = found.0.iter().filter_map(read).collect();
        evenings.sort_by_cached_key(|evening| evening.number);
        evenings
    }

    pub fn games_in(number: u64, found: &Entries) -> Result<Evening, ReadError> {
        Evening::from_document(found.get(&BulkKey::Games(number).to_string()).ok_or(ReadError::Damaged)?)
    }

    pub fn delete(number: u64) -> BulkChanges {
        vec![(BulkKey::Summary(number), None), (BulkKey::Games(number), None)]
    }
}

/// Each person's record over these evenings, which come oldest first.
pub fn records<'a>(evenings: impl Iterator<Item = &'a Summary>, merged_names: &MergedNames) -> Vec<Tally> {
    let (mut tallies, mut games_before) = (Vec::new(), 0_usize);
    for evening in evenings {
        for mut tally in evening.tallies.iter().cloned() {
            tally.games.iter_mut().for_each(|game| *game = game.saturating_add(games_before));
            tallies.push(tally);
        }
        games_before = games_before.saturating_add(evening.games);
    }
    scores::ranked(tallies, merged_names)
}
