use super::{archive::Archive, dealer::Dealer, device::Device, documents::Documents, game::Game};
use super::{notices::Notices, router::Router, storage::Found, storage::Storage, typed::Typed};
use crate::store::drafts;
use leptos::prelude::*;

/// Provides every context but a game's `Table`.
pub fn provide_state(found: Found) {
    let (storage, mut data) = Storage::open(found);
    let time_left = data.game.as_mut().and_then(|game| drafts::read(&storage.get(drafts::KEY)?, game));
    let notices = Notices::default();
    let router = Router::new(data.has_running_game(), notices);
    let documents = Documents::provide(storage, data);
    let game = Game::new(documents, time_left, storage, notices);
    let typed = Typed::open(storage);
    provide_context(typed);
    provide_context(storage);
    provide_context(notices);
    provide_context(router);
    provide_context(game);
    provide_context(Dealer { documents, game, router });
    provide_context(Archive { documents, game, storage, typed });
    provide_context(Device::new(router, game));
}
