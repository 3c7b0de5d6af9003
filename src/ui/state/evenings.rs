//! The evening under way, and those that are over.

use super::documents::Documents;
use super::storage::Storage;
use crate::party::MergedNames;
use crate::platform::date_ms;
use crate::session::AnySession;
use crate::store::bulk::BulkKey;
use crate::store::{Award, PastEvening, ReadError, Score, Summary, scoreboard};
use crate::text::I18n;
use crate::ui::game_ui::{GameUi, Games, LaterScreens};
use leptos::prelude::*;

/// One evening's finished games, oldest first. Screens get only their public views.
#[derive(Clone)]
pub struct FinishedGames {
    sessions: Vec<Box<dyn AnySession>>,
    /// How many came before them, and were not kept.
    pub dropped: usize,
    merged_names: MergedNames,
    games: Games,
}

#[derive(Clone)]
pub struct FinishedGame {
    pub ui: &'static GameUi,
    session: Box<dyn AnySession>,
    /// As they stood when it ended.
    awards: Vec<Award>,
}

impl FinishedGames {
    pub fn count(&self) -> usize {
        self.sessions.len()
    }

    pub fn scoreboard(&self) -> Vec<Score> {
        self.scores_after(self.count())
    }

    /// The game's name, and how it ended.
    pub fn describe(&self, at: usize, i18n: I18n) -> Option<(&'static str, String)> {
        let session = &**self.sessions.get(at)?;
        let ui = self.games.ui_of(session)?;
        (ui.name)(i18n, session).zip((ui.result)(i18n, session))
    }

    pub fn game(&self, at: usize) -> Option<FinishedGame> {
        let session = self.sessions.get(at)?.clone();
        let awards = Award::at_the_end(&*session, &self.scores_after(at + 1));
        Some(FinishedGame { ui: self.games.ui_of(&*session)?, session, awards })
    }

    fn scores_after(&self, count: usize) -> Vec<Score> {
        let sessions: Vec<_> = self.sessions.iter().take(count).map(|session| &**session).collect();
        scoreboard(sessions.into_iter(), &self.merged_names)
    }
}

impl FinishedGame {
    pub fn recap(&self, screens: LaterScreens, on_close: Callback<()>) -> Option<AnyView> {
        (screens.recap)(&*self.session, on_close)
    }

    pub fn takeaway(&self, screens: LaterScreens) -> Option<AnyView> {
        (screens.takeaway)(&*self.session, self.awards.clone())
    }
}

#[derive(Clone, Copy)]
pub struct Evenings {
    pub(super) documents: Documents,
    pub(super) storage: Storage,
    pub(super) games: Games,
}

impl Evenings {
    pub fn current(self) -> FinishedGames {
        let data = self.documents.data();
        self.finished(data.past_games(), data.evening.dropped())
    }

    pub fn current_summary(self) -> Summary {
        self.documents.data().summary()
    }

    /// Those of the game that has just ended.
    pub fn closing_awards(self) -> Vec<Award> {
        let data = self.documents.data();
        data.game.as_deref().map_or(Vec::new(), |game| Award::at_the_end(game, &data.scoreboard()))
    }

    pub fn end_current(self) {
        let mut data = self.documents.data();
        self.storage.put_bulk(data.end_evening(date_ms()));
        self.documents.replace(data);
    }

    pub fn clear_current(self) {
        let mut data = self.documents.data();
        data.clear_evening(date_ms());
        self.documents.replace(data);
    }

    /// Oldest first. `None` if the database has stopped working.
    pub async fn past(self) -> Option<Vec<PastEvening>> {
        Some(PastEvening::all_in(&self.storage.read_bulk_starting(BulkKey::SUMMARIES).await?))
    }

    pub async fn open(self, number: u64) -> Option<Result<FinishedGames, ReadError>> {
        let evening = PastEvening::games_in(number, &self.storage.read_bulk(BulkKey::Games(number)).await?);
        Some(evening.map(|evening| {
            untrack(|| self.finished(evening.games().iter().map(|game| &**game).collect(), evening.dropped()))
        }))
    }

    pub fn delete(self, number: u64) {
        self.storage.put_bulk(PastEvening::delete(number));
    }

    fn finished(self, sessions: Vec<&dyn AnySession>, dropped: usize) -> FinishedGames {
        FinishedGames {
            sessions: sessions.into_iter().map(AnySession::clone_boxed).collect(),
            dropped,
            merged_names: self.documents.roster.with(|roster| roster.merged_names.clone()),
            games: self.games,
        }
    }
}

pub fn use_evenings() -> Evenings {
    expect_context()
}
