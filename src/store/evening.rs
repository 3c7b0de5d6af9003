use super::document::{Document, ReadError, Stored, json};
use super::migration;
use crate::fatal::{self, FinalCard, Role, Stage};
use crate::{party::Player, session::Play};
use serde::Serialize;
use std::cmp::Reverse;

pub const MAX_PAST_GAMES: usize = 20;
/// Only games full of a group's own cards come near this.
const MAX_BYTES: usize = 500_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Evening {
    /// Finished games, oldest first.
    pub(super) games: Vec<Play>,
    /// How many came before them, and had to make room.
    pub(super) dropped: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub player: Player,
    pub played: usize,
    pub wins: usize,
    pub hearts: usize,
    /// Assassins named as a ghost.
    pub right_guesses: usize,
    /// Times jailed or sacrificed, in games spent wholly on the guests' side.
    pub wrongly_condemned: usize,
    /// Votes counted against them in those games.
    pub wrongly_accused: usize,
}

impl Evening {
    pub fn games(&self) -> &[Play] {
        &self.games
    }

    pub(super) fn add(&mut self, game: Play) {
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
        self.games.len() <= MAX_PAST_GAMES && self.games.iter().all(Play::is_over)
    }
}

impl Score {
    /// Adds an earlier score of the same person.
    fn absorb(&mut self, before: &Self) {
        self.played += before.played;
        self.wins += before.wins;
        self.hearts += before.hearts;
        self.right_guesses += before.right_guesses;
        self.wrongly_condemned += before.wrongly_condemned;
        self.wrongly_accused += before.wrongly_accused;
    }
}

/// The games come oldest first, so that a player ends up under their latest name.
pub(super) fn scoreboard<'a>(games: impl Iterator<Item = &'a Play>) -> Vec<Score> {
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
    let rows =
        games.enumerate().flat_map(|(at, game)| scores(game).into_iter().map(move |score| (score, vec![at])));
    let by_id = merged(rows, |(one, _), (other, _)| one.player.id == other.player.id);
    // Someone removed and added again has a new id. Two who sat in the same game are two people.
    let by_name = merged(by_id.into_iter(), |(one, games), (other, others)| {
        one.player.name.reads_as(&other.player.name) && !games.iter().any(|game| others.contains(game))
    });
    let mut board: Vec<Score> = by_name.into_iter().map(|(score, _)| score).collect();
    board.sort_by_key(|score| Reverse((score.wins, score.hearts)));
    board
}

fn scores(game: &Play) -> Vec<Score> {
    match game {
        Play::Fatal(session) => fatal_scores(&session.game().public_view()),
        Play::Dating(session) => {
            let view = session.game().public_view();
            let counts = !view.winners().is_empty();
            let standings = view.standings.into_iter().filter(|_| counts);
            standings.map(|standing| score(standing.player, standing.rank == 1, standing.score)).collect()
        }
    }
}

fn score(player: Player, won: bool, hearts: usize) -> Score {
    Score {
        player,
        played: 1,
        wins: won.into(),
        hearts,
        right_guesses: 0,
        wrongly_condemned: 0,
        wrongly_accused: 0,
    }
}

fn fatal_scores(view: &fatal::PublicView) -> Vec<Score> {
    let Stage::Over(story @ fatal::Story { winner: Some(_), .. }) = &view.stage else { return Vec::new() };
    let of_card = |card: &FinalCard| {
        let id = card.player.id;
        let is_innocent = ![card.dealt, card.role].contains(&Role::Assassin);
        let turns = || view.history.iter().filter(|_| is_innocent);
        Score {
            right_guesses: story
                .guesses
                .iter()
                .filter(|guess| guess.ghost == id)
                .filter_map(|guess| guess.right)
                .sum(),
            wrongly_condemned: turns().filter(|turn| turn.condemned.contains(&id)).count(),
            wrongly_accused: turns().filter_map(|turn| turn.votes_against(id)).sum(),
            ..score(card.player.clone(), card.won, 0)
        }
    };
    story.cards.iter().map(of_card).collect()
}
