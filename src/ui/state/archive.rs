use super::current_game::CurrentGame;
use super::documents::Documents;
use super::storage::Storage;
use crate::conductor::Arrival;
use crate::party::{NameError, PlayerId, Roster};
use crate::session::AnySession;
use crate::store::{Award, Data, Score, backup};
use crate::text::I18n;
use crate::ui::game_ui::{GameUi, Games, LaterScreens};
use leptos::prelude::*;

/// A finished game. Its screens get only its public view.
#[derive(Clone)]
pub struct PastGame {
    pub ui: &'static GameUi,
    session: Box<dyn AnySession>,
}

impl PastGame {
    pub fn name(&self, i18n: I18n) -> &'static str {
        (self.ui.name)(i18n, &*self.session).unwrap_or_default()
    }

    pub fn result(&self, i18n: I18n) -> String {
        (self.ui.result)(i18n, &*self.session).unwrap_or_default()
    }

    pub fn recap(&self, screens: LaterScreens, on_close: Callback<()>) -> Option<AnyView> {
        (screens.recap)(&*self.session, on_close)
    }
}

/// What spans the documents: the evening's finished games, corrected names and backups.
#[derive(Clone, Copy)]
pub struct Archive {
    pub(super) documents: Documents,
    pub(super) game: CurrentGame,
    pub(super) storage: Storage,
    pub(super) games: Games,
}

impl Archive {
    /// Latest first.
    pub fn past_games(self) -> Vec<PastGame> {
        let past = |game: &dyn AnySession| {
            Some(PastGame { ui: self.games.ui_of(game)?, session: game.clone_boxed() })
        };
        self.documents.data().past_games().into_iter().filter_map(past).collect()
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

    /// On the roster and in the current game.
    pub fn repaint(self, id: PlayerId, change: fn(&mut Roster, PlayerId)) {
        let mut data = untrack(|| self.documents.data());
        data.repaint(id, |roster| change(roster, id));
        self.documents.replace(data);
    }

    /// Those of the game that has just ended.
    pub fn closing_awards(self) -> Vec<Award> {
        let data = self.documents.data();
        data.game.as_deref().map_or(Vec::new(), |game| Award::at_the_end(game, &data.scoreboard()))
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
        self.storage.erase();
    }
}

pub fn use_archive() -> Archive {
    expect_context()
}
