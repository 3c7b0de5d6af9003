use super::document::{Document, Stored, json};
use crate::fatal::{self, FinalCard, Role, Stage};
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
    /// Assassins named as a ghost.
    pub right_guesses: usize,
    /// Times jailed or sacrificed, in games spent wholly on the guests' side.
    pub wrongly_condemned: usize,
    /// Votes counted against them in those games.
    pub wrongly_accused: usize,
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
            score.right_guesses += before.right_guesses;
            score.wrongly_condemned += before.wrongly_condemned;
            score.wrongly_accused += before.wrongly_accused;
        }
        board.push(score);
    }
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
