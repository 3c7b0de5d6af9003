use super::{archive::Archive, dealer::Dealer, device::Device, documents::Documents, game::Game};
use super::{notices::Notices, router::Router, storage::Storage};
use leptos::prelude::*;

/// Reads what is stored, and provides every context but a game's `Table`.
pub fn provide_state() {
    let (storage, mut data) = Storage::open();
    let time_left = data.game.as_mut().and_then(Storage::read_drafts);
    let notices = Notices::default();
    let router = Router::new(data.has_running_game(), notices);
    let documents = Documents::provide(storage, data);
    let game = Game::new(documents.game, time_left, storage, notices);
    provide_context(storage);
    provide_context(notices);
    provide_context(router);
    provide_context(game);
    provide_context(Dealer { documents, game, router });
    provide_context(Archive { documents, game, storage });
    provide_context(Device::new(router, game));
}
