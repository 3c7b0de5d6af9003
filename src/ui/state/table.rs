//! One game's views, draft and actions, for its screens.

use super::game::{Game, use_game};
use super::played::Played;
use crate::party::PlayerId;
use crate::session::Session;
use crate::ui::components::Uncovered;
use crate::{dating, fatal};
use leptos::prelude::*;

pub struct Table<G: Played> {
    /// All that a public screen may depend on.
    pub view: Memo<G::View>,
    /// What has been entered in front of the room.
    pub draft: Memo<G::OpenEntry>,
    covered: Memo<G::CoveredEntry>,
    game: Game,
}

impl<G: Played> Clone for Table<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Played> Copy for Table<G> {}

fn read<G: Played, R>(game: Game, read: impl FnOnce(&Session<G>) -> R) -> Option<R> {
    game.play.with(|play| play.as_ref().and_then(G::session).map(read))
}

impl<G: Played> Table<G> {
    /// `None` unless this is the current game.
    pub fn provide() -> Option<Self> {
        let game = use_game();
        let view = move || read(game, |session: &Session<G>| session.game().view());
        let draft = move || read(game, |session: &Session<G>| session.draft().clone()).unwrap_or_default();
        // When the game is put away, its screens can still be asked for their words before they go.
        let first_view = untrack(view)?;
        let table = Self {
            view: Memo::new(move |_| view().unwrap_or_else(|| first_view.clone())),
            draft: Memo::new(move |_| draft().open),
            covered: Memo::new(move |_| draft().covered),
            game,
        };
        provide_context(table);
        Some(table)
    }

    /// See [`Game::act`].
    pub fn act(self, action: G::Action) {
        self.game.act::<G>(action);
    }

    /// See [`Game::try_act`].
    pub fn try_act(self, action: G::Action) -> Result<(), G::Refusal> {
        self.game.try_act::<G>(action)
    }

    pub fn enter(self, change: impl FnOnce(&mut G::OpenEntry)) {
        self.game.enter::<G>(|draft| change(&mut draft.open));
    }

    /// What has been entered behind the cover.
    pub fn covered(self, _: Uncovered) -> Memo<G::CoveredEntry> {
        self.covered
    }

    pub fn enter_covered(self, change: impl FnOnce(&mut G::CoveredEntry)) {
        self.game.enter::<G>(|draft| change(&mut draft.covered));
    }

    /// For a new holder, who must not find the last one's entries.
    pub fn clear_covered(self) {
        self.game.clear_covered();
    }

    fn secret<R>(self, _: Uncovered, view: impl FnOnce(&G) -> Option<R>) -> Option<R> {
        untrack(|| read(self.game, |session| view(session.game()))).flatten()
    }
}

impl Table<fatal::Game> {
    pub fn seat_view(self, uncovered: Uncovered, player: PlayerId) -> Option<fatal::SeatView> {
        self.secret(uncovered, |game| game.seat_view(player))
    }

    pub fn butler_view(self, uncovered: Uncovered) -> Option<fatal::ButlerView> {
        self.secret(uncovered, fatal::Game::butler_view)
    }

    pub fn note_look(self, player: PlayerId) {
        self.game.change::<fatal::Game, _>(|session| session.note_look(player));
        self.game.play.save();
    }
}

impl Table<dating::Game> {
    pub fn hand_view(self, uncovered: Uncovered) -> Option<dating::HandView> {
        self.secret(uncovered, dating::Game::hand_view)
    }

    /// They hold every hand with no cover, which a room that plays on phones has agreed to.
    pub fn codes(self, language: &str, regions: dating::Regions) -> Vec<dating::link::Code> {
        let codes = |session: &Session<dating::Game>| session.game().codes(language, regions);
        read(self.game, codes).unwrap_or_default()
    }
}

pub fn use_fatal() -> Table<fatal::Game> {
    expect_context()
}

pub fn use_dating() -> Table<dating::Game> {
    expect_context()
}
