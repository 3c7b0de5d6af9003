use super::document::{Document, ReadError, Stored, json};
use super::migration;
use crate::party::Player;
use crate::session::AnySession;
use serde::Serialize;

pub const MAX_PAST_GAMES: usize = 20;
/// Only games full of a group's own cards come near this.
const MAX_BYTES: usize = 500_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Evening {
    /// Finished games, oldest first.
    pub(super) games: Vec<Box<dyn AnySession>>,
    /// How many came before them, and had to make room.
    pub(super) dropped: u16,
}

#[derive(Clone, Debug, PartialEq)]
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

impl Evening {
    pub fn games(&self) -> &[Box<dyn AnySession>] {
        &self.games
    }

    pub(super) fn add(&mut self, game: Box<dyn AnySession>) {
        self.games.push(game);
        while self.games.len() > MAX_PAST_GAMES || (self.games.len() > 1 && json(self).len() > MAX_BYTES) {
            self.games.remove(0);
            self.dropped = self.dropped.saturating_add(1);
        }
    }
}

impl Stored for Evening {
    const DOCUMENT: Document = Document::Evening;

    fn from_json(version: u32, json: &str) -> Result<Self, ReadError> {
        migration::evening(version, json)
    }

    fn is_sound(&self) -> bool {
        self.games.len() <= MAX_PAST_GAMES && self.games.iter().all(|game| game.is_over())
    }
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
        self.played += before.played;
        self.wins += before.wins;
        self.points += before.points;
        self.right_guesses += before.right_guesses;
        self.wrongly_condemned += before.wrongly_condemned;
        self.wrongly_accused += before.wrongly_accused;
        self.first_falls += before.first_falls;
        self.escapes += before.escapes;
    }
}

/// The games come oldest first, so that a player ends up under their latest name.
pub(super) fn scoreboard<'a>(games: impl Iterator<Item = &'a dyn AnySession>) -> Vec<Score> {
    // Each row has the numbers of the games that it counts.
    type Row = (Score, Vec<usize>);
    fn merged(rows: impl Iterator<Item = Row>, is_same_person: fn(&Row, &Row) -> bool) -> Vec<Row> {
        let mut board: Vec<Row> = Vec::new();
        for mut row in rows {
            if let Some(at) = board.iter().position(|other| is_same_person(other, &row)) {
                let (before, games) = board.remove(at);
                row.0.absorb(&before);
                row.1.extend(games);
            }
            board.push(row);
        }
        board
    }
    let rows = games
        .enumerate()
        .flat_map(|(at, game)| game.scores().into_iter().map(move |score| (score, vec![at])));
    let by_id = merged(rows, |(one, _), (other, _)| one.player.id == other.player.id);
    // Merge by name, since someone removed and added again has a new id, unless both sat in one game.
    let by_name = merged(by_id.into_iter(), |(one, games), (other, others)| {
        one.player.name.reads_as(&other.player.name) && !games.iter().any(|game| others.contains(game))
    });
    let mut board: Vec<Score> = by_name.into_iter().map(|(score, _)| score).collect();
    let results: Vec<_> = board.iter().map(|score| (score.wins, score.points)).collect();
    let people_ahead =
        |score: &Score| results.iter().filter(|&&other| other > (score.wins, score.points)).count();
    board.sort_by_cached_key(people_ahead);
    board
}
