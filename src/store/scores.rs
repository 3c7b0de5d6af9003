//! What each person has scored, over one game, an evening or all of them.

use crate::party::{MergedNames, Player, unicode};
use crate::session::AnySession;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub player: Player,
    pub played: usize,
    pub wins: usize,
    pub points: usize,
    /// Assassins named as a ghost.
    pub right_guesses: usize,
    /// Times jailed or sacrificed, in games spent wholly on the guests' side.
    pub wrongly_condemned: usize,
    /// Run-offs faced in those games. Votes would not do, since a room need not count them.
    pub wrongly_accused: usize,
    /// Games in which they were the first to be murdered.
    pub first_falls: usize,
    /// Votes survived as an Assassin before any fell on them.
    pub escapes: usize,
}

impl Score {
    /// One game played, with nothing else to count.
    pub fn of_one_game(player: Player, has_won: bool) -> Self {
        let wins = has_won.into();
        Self {
            player,
            played: 1,
            wins,
            points: 0,
            right_guesses: 0,
            wrongly_condemned: 0,
            wrongly_accused: 0,
            first_falls: 0,
            escapes: 0,
        }
    }

    /// Adds an earlier score of the same person.
    fn absorb(&mut self, before: &Self) {
        let add = |count: &mut usize, more| *count = count.saturating_add(more);
        add(&mut self.played, before.played);
        add(&mut self.wins, before.wins);
        add(&mut self.points, before.points);
        add(&mut self.right_guesses, before.right_guesses);
        add(&mut self.wrongly_condemned, before.wrongly_condemned);
        add(&mut self.wrongly_accused, before.wrongly_accused);
        add(&mut self.first_falls, before.first_falls);
        add(&mut self.escapes, before.escapes);
    }
}

/// A score, with the numbers of the games that it counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub score: Score,
    pub(super) games: Vec<usize>,
}

impl Tally {
    /// Two who have sat in one game are two people.
    pub fn has_met(&self, other: &Self) -> bool {
        self.games.iter().any(|game| other.games.contains(game))
    }
}

/// One for each id. The games come oldest first, so that a player ends up under their latest name.
pub(super) fn tallies<'a>(games: impl Iterator<Item = &'a dyn AnySession>) -> Vec<Tally> {
    let of_game = |(at, game): (usize, &dyn AnySession)| {
        game.scores().into_iter().map(move |score| Tally { score, games: vec![at] })
    };
    by_id(games.enumerate().flat_map(of_game).collect())
}

/// One for each person, by wins and then points. The tallies come oldest first.
pub(super) fn ranked(tallies: Vec<Tally>, merged_names: &MergedNames) -> Vec<Tally> {
    // Merged names go first, so that a person ends up with the portrait of the name that was kept.
    let (mut renamed, others): (Vec<_>, Vec<_>) = by_id(tallies)
        .into_iter()
        .partition(|tally| merged_names.counted_under(&tally.score.player.name).is_some());
    for Player { name, .. } in renamed.iter_mut().map(|tally| &mut tally.score.player) {
        *name = merged_names.counted_under(name).unwrap_or(name).clone();
    }
    renamed.extend(others);
    // Someone removed and added again has a new id.
    let mut board = joined(renamed, |player| unicode::folded(player.name.as_str()));
    let results: Vec<_> = board.iter().map(|tally| (tally.score.wins, tally.score.points)).collect();
    let people_ahead = |Tally { score, .. }: &Tally| {
        results.iter().filter(|&&other| other > (score.wins, score.points)).count()
    };
    board.sort_by_cached_key(people_ahead);
    board
}

pub fn scoreboard<'a>(
    games: impl Iterator<Item = &'a dyn AnySession>,
    merged_names: &MergedNames,
) -> Vec<Score> {
    ranked(tallies(games), merged_names).into_iter().map(|tally| tally.score).collect()
}

fn by_id(tallies: Vec<Tally>) -> Vec<Tally> {
    joined(tallies, |player| player.id.0.to_string())
}

/// Adds up those of one key, unless they have met.
fn joined(tallies: Vec<Tally>, key_of: fn(&Player) -> String) -> Vec<Tally> {
    let mut board: Vec<(String, Tally)> = Vec::new();
    for mut tally in tallies {
        let key = key_of(&tally.score.player);
        if let Some(at) = board.iter().position(|(other, earlier)| *other == key && !earlier.has_met(&tally))
        {
            let (_, earlier) = board.remove(at);
            tally.score.absorb(&earlier.score);
            tally.games.extend(earlier.games);
        }
        board.push((key, tally));
    }
    board.into_iter().map(|(_, tally)| tally).collect()
}
