use super::archive::Archive;
use super::current_game::CurrentGame;
use super::dealer::Dealer;
use super::device::Device;
use super::documents::Documents;
use super::notices::Notices;
use super::router::Router;
use super::storage::{Storage, StoreContents};
use crate::store::drafts;
use crate::ui::game_ui::use_games;
use leptos::prelude::*;

/// Provides every context but a game's `GameHandle`.
pub fn provide_state(found: StoreContents) {
    let (storage, mut data) = Storage::open(found);
    let time_left = data.game.as_deref_mut().and_then(|game| drafts::read(&storage.get(drafts::KEY)?, game));
    let notices = Notices::default();
    let router = Router::new(data.has_running_game(), notices);
    let documents = Documents::provide(storage, data);
    let game = CurrentGame::new(documents, time_left, storage, notices);
    provide_context(storage);
    provide_context(notices);
    provide_context(router);
    provide_context(game);
    provide_context(Dealer { documents, game, router });
    provide_context(Archive { documents, game, storage, games: use_games() });
    provide_context(Device::new(router, game));
}
