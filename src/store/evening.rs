use super::document::{Document, Stored, json};
use crate::{party::Player, session::Play};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

pub const MAX_PAST_GAMES: usize = 20;
/// Only games full of a group's own cards come near this.
const MAX_BYTES: usize = 500_000;

/// Finished games, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Evening(Vec<Play>);

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub player: Player,
    pub played: usize,
    pub wins: usize,
    pub hearts: usize,
}

impl Evening {
    pub fn games(&self) -> &[Play] {
        &self.0
    }

    pub(super) fn add(&mut self, game: Play) {
        self.0.push(game);
        while self.0.len() > MAX_PAST_GAMES || (self.0.len() > 1 && json(self).len() > MAX_BYTES) {
            self.0.remove(0);
        }
    }
}

impl Stored for Evening {
    const DOCUMENT: Document = Document::Evening;

    fn is_sound(&self) -> bool {
        self.0.len() <= MAX_PAST_GAMES && self.0.iter().all(Play::is_over)
    }
}

/// The games come oldest first, so that a player ends up under their latest name.
pub(super) fn scoreboard<'a>(games: impl Iterator<Item = &'a Play>) -> Vec<Score> {
    let mut board: Vec<Score> = Vec::new();
    for mut score in games.flat_map(scores) {
        if let Some(at) = board.iter().position(|other| other.player.id == score.player.id) {
            let before = board.remove(at);
            score.played += before.played;
            score.wins += before.wins;
            score.hearts += before.hearts;
        }
        board.push(score);
    }
    board.sort_by_key(|score| Reverse((score.wins, score.hearts)));
    board
}

fn scores(game: &Play) -> Vec<Score> {
    let score = |player, won: bool, hearts| Score { player, played: 1, wins: won.into(), hearts };
    match game {
        Play::Fatal(session) => {
            let cards =
                session.game().story().filter(|story| story.winner.is_some()).map(|story| story.cards);
            cards.unwrap_or_default().into_iter().map(|card| score(card.player, card.won, 0)).collect()
        }
        Play::Dating(session) => {
            let standings = session.game().public_view().standings.into_iter();
            standings.map(|standing| score(standing.player, standing.rank == 1, standing.score)).collect()
        }
    }
}
