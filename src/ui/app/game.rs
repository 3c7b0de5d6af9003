//! The game under way: its views, its actions and its undo.

use super::{App, Route};
use crate::session::{Mark, Play, Session, Undo};
use crate::store::{Document, Drafts};
use crate::ui::widgets::Uncovered;
use crate::{dating, fatal, party::PlayerId, platform};
use leptos::prelude::*;

/// What the room may see of the current game.
pub enum GameView {
    Fatal(fatal::PublicView),
    Dating(dating::PublicView),
}

impl GameView {
    fn of(game: &Play) -> Self {
        match game {
            Play::Fatal(session) => Self::Fatal(session.game().public_view()),
            Play::Dating(session) => Self::Dating(session.game().public_view()),
        }
    }
}

impl App {
    pub fn has_running_game(self) -> bool {
        self.data.read().has_running_game()
    }

    pub fn game_view(self) -> Option<GameView> {
        self.data.read().game.as_ref().map(GameView::of)
    }

    /// Latest first.
    pub fn past_games(self) -> Vec<(GameView, Vec<Mark>)> {
        self.data
            .read()
            .past_games()
            .into_iter()
            .map(|game| (GameView::of(game), game.marks().to_vec()))
            .collect()
    }

    pub fn seat_view(self, _: Uncovered, player: PlayerId) -> Option<fatal::SeatView> {
        let Some(Play::Fatal(session)) = &self.data.read_untracked().game else { return None };
        session.game().seat_view(player)
    }

    pub fn butler_view(self, _: Uncovered) -> Option<fatal::ButlerView> {
        let Some(Play::Fatal(session)) = &self.data.read_untracked().game else { return None };
        session.game().butler_view()
    }

    pub fn hand_view(self, _: Uncovered) -> Option<dating::HandView> {
        let Some(Play::Dating(session)) = &self.data.read_untracked().game else { return None };
        session.game().hand_view()
    }

    pub fn marks(self) -> Vec<Mark> {
        self.data.read().game.as_ref().map_or(Vec::new(), |game| game.marks().to_vec())
    }

    pub fn next_undo(self) -> Undo {
        self.data.read().game.as_ref().map_or(Undo::Nothing, Play::next_undo)
    }

    pub fn try_fatal(self, action: fatal::Action) -> Result<(), fatal::Refusal> {
        match &mut self.data.write().game {
            Some(Play::Fatal(session)) => session.act(action)?,
            _ => return Err(fatal::Refusal::NotNow),
        }
        self.moved(true);
        Ok(())
    }

    pub fn try_dating(self, action: dating::Action) -> Result<(), dating::Refusal> {
        match &mut self.data.write().game {
            Some(Play::Dating(session)) => session.act(action)?,
            _ => return Err(dating::Refusal::NotNow),
        }
        self.moved(true);
        Ok(())
    }

    /// For a control that offers only what the rules allow, so that a refusal is a stale tap.
    pub fn fatal(self, action: fatal::Action) {
        let _ = self.try_fatal(action);
    }

    /// See [`Self::fatal`].
    pub fn dating(self, action: dating::Action) {
        let _ = self.try_dating(action);
    }

    pub fn undo(self) {
        if let Some(game) = &mut self.data.write().game {
            game.undo();
        }
        self.moved(false);
    }

    pub fn note_look(self, player: PlayerId) {
        self.change(&[Document::Game], |data| {
            if let Some(Play::Fatal(session)) = &mut data.game {
                session.note_look(player);
            }
        });
    }

    /// Deals to those present, in place of any game under way.
    pub fn deal_fatal(self) -> Result<(), fatal::SetupError> {
        let setup =
            fatal::Setup::deal(&self.roster().present(), &self.settings().fatal, &mut platform::chance())?;
        let session = Session::start(setup).ok_or(fatal::SetupError::Inconsistent)?;
        self.change_settings(|settings| settings.fatal.next_telling());
        self.put_game_away();
        self.begin(Play::Fatal(Box::new(session)));
        Ok(())
    }

    /// See [`Self::deal_fatal`].
    pub fn deal_dating(self) -> Result<(), dating::SetupError> {
        let (players, options) = (self.roster().present(), self.settings().dating);
        self.with_library(|library| options.piles(players.len(), library))?;
        // First, so that the shuffle knows which cards the last game dealt.
        self.put_game_away();
        let setup = self.with_library(|library| {
            dating::Setup::deal(&players, &options, library, &mut platform::chance())
        })?;
        self.begin(Play::Dating(Box::new(Session::start(setup).ok_or(dating::SetupError::Inconsistent)?)));
        Ok(())
    }

    fn put_game_away(self) {
        if self.data.read().game.is_some() {
            self.change(&[Document::Evening, Document::Cards], |data| data.put_game_away());
        }
    }

    fn begin(self, game: Play) {
        self.data.write().game = Some(game);
        self.go(Route::Game);
        self.moved(true);
    }

    fn moved(self, by_action: bool) {
        self.save(&[Document::Game]);
        self.begin_step(by_action);
    }

    pub(super) fn begin_step(self, by_action: bool) {
        self.drafts.set(Drafts::at(self.data.read_untracked().game.as_ref().map_or(0, Play::steps)));
        self.save_drafts();
        self.arrived_by_action.set(by_action);
        self.close();
        self.step.bump();
    }
}
