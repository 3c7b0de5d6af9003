use super::documents::Documents;
use super::game::{Arrival, Game};
use super::game_view::GameView;
use super::{storage::Storage, typed::Typed};
use crate::party::{NameError, PlayerId};
use crate::session::{Mark, Play};
use crate::store::{Award, Data, Score, backup};
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
pub struct PastGame {
    pub view: GameView,
    pub marks: Vec<Mark>,
}

/// What spans the documents: the evening's finished games, corrected names and backups.
#[derive(Clone, Copy)]
pub struct Archive {
    pub(super) documents: Documents,
    pub(super) game: Game,
    pub(super) storage: Storage,
    pub(super) typed: Typed,
}

impl Archive {
    /// Latest first.
    pub fn past_games(self) -> Vec<PastGame> {
        let past = |game: &Play| PastGame { view: GameView::of(game), marks: game.marks().to_vec() };
        self.documents.data().past_games().into_iter().map(past).collect()
    }

    pub fn scoreboard(self) -> Vec<Score> {
        self.documents.data().scoreboard()
    }

    pub fn dropped_games(self) -> usize {
        self.documents.data().dropped_games()
    }

    /// On the roster, in the game under way and in those finished.
    pub fn rename(self, id: PlayerId, typed: &str) -> Result<(), NameError> {
        let mut data = untrack(|| self.documents.data());
        data.rename(id, typed)?;
        self.documents.replace(data);
        Ok(())
    }

    /// Those of the game that has just ended.
    pub fn closing_awards(self) -> Vec<Award> {
        let data = self.documents.data();
        data.game.as_ref().map_or(Vec::new(), |game| Award::at_the_end(game, &data.scoreboard()))
    }

    pub fn clear_evening(self) {
        let mut data = self.documents.data();
        data.clear_evening();
        self.documents.replace(data);
    }

    pub fn backup(self) -> String {
        backup::write(&self.documents.data())
    }

    /// Replaces everything, in one save.
    pub fn restore(self, data: Data) {
        self.documents.replace(data);
        self.documents.save_all();
        self.game.reopen(Arrival::Opening);
    }

    pub fn erase(self) {
        self.documents.replace(Data::default());
        self.game.reopen(Arrival::Opening);
        self.typed.clear();
        self.storage.erase();
    }
}

pub fn use_archive() -> Archive {
    expect_context()
}
