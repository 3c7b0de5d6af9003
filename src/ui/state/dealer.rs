use super::current_game::CurrentGame;
use super::documents::Documents;
use super::router::{Route, Router};
use super::storage::Storage;
use crate::conductor::Arrival;
use crate::platform::date_ms;
use crate::text::Message;
use crate::ui::GameUi;
use leptos::prelude::*;

/// Starts games, with those present and the host's choices.
#[derive(Clone, Copy)]
pub struct Dealer {
    pub(super) documents: Documents,
    pub(super) game: CurrentGame,
    pub(super) router: Router,
    pub(super) storage: Storage,
}

impl Dealer {
    /// Why a deal would be refused.
    pub fn check(self, game: &GameUi) -> Result<(), Message> {
        (game.check)(&self.documents.data())
    }

    /// Deals in place of any game under way, or changes nothing.
    pub fn deal(self, game: &GameUi) -> Result<(), Message> {
        let mut data = untrack(|| self.documents.data());
        let ended_evening = data.note_deal(date_ms());
        (game.deal)(&mut data)?;
        self.storage.put_bulk(ended_evening);
        self.documents.replace(data);
        self.game.reopen(Arrival::Deal);
        self.router.go(Route::Game);
        Ok(())
    }
}

pub fn use_dealer() -> Dealer {
    expect_context()
}
