//! A device that has hosted many evenings.

use crate::steps::Step;
use rendez_vous::store::{Data, Document, Entries, ReadError, backup};

/// The evening of Friday 3 January 2020. The others follow a week apart.
const FIRST_MS: u64 = 1_578_081_600_000;
const WEEK_MS: u64 = 7 * 24 * 3_600_000;
/// After this many, the same games come round again.
const DIFFERENT_GAMES: usize = 3;

pub fn backup(
    mut data: Data,
    evenings: &[usize],
    mut play: impl FnMut() -> Vec<Step>,
) -> Result<String, ReadError> {
    let endings: Vec<Step> = (0..DIFFERENT_GAMES).filter_map(|_| play().pop()).collect();
    let (mut endings, mut bulk) = (endings.iter().cycle(), Entries::default());
    for (week, &games) in (0..).zip(evenings) {
        for (key, text) in data.note_deal(FIRST_MS + week * WEEK_MS) {
            bulk.set(&key.to_string(), text);
        }
        for ending in endings.by_ref().take(games) {
            data.read(Document::Game, &ending.storage[Document::Game.key()])?;
            assert!(!data.has_running_game(), "the last step of a game is its ending");
            data.put_game_away();
        }
    }
    Ok(backup::write(&data, Some(&bulk)))
}
