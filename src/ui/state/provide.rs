use super::archive::Archive;
use super::current_game::CurrentGame;
use super::dealer::Dealer;
use super::device::Device;
use super::documents::Documents;
use super::evenings::Evenings;
use super::language;
use super::likenesses::Likenesses;
use super::notices::Notices;
use super::router::Router;
use super::storage::{Storage, StoreContents};
use crate::store::{Settings, drafts};
use crate::text::t_string;
use crate::ui::components::MirroredScreen;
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
    provide_context(Dealer { documents, game, router, storage });
    provide_context(Archive { documents, game, storage });
    provide_context(Evenings { documents, storage, games: use_games() });
    provide_context(Likenesses::new(documents.roster, storage, move || _ = game.number()));
    provide_context(Device::new(router, game));
    language::follow_the_setting(documents.settings, notices);
    MirroredScreen::provide(
        Signal::derive(move || documents.settings.with(Settings::is_mirrored)),
        move || {
            notices.say(|i18n| t_string!(i18n, device.may_mirror_again).into());
        },
    );
}
