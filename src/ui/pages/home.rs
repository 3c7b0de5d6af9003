//! The living part of the home screen. The rest is plain HTML, so that it shows before the app loads.

use crate::platform::offline::{self, Offline};
use crate::ui::prelude::*;

pub fn news(app: App) -> Html {
    live(move || {
        if app.route.get() != Route::Home {
            return nothing();
        }
        let t = app.lang();
        let game = match app.game_view() {
            Some(_) if app.has_running_game() => primary(t.resume_game(), move || app.go(Route::Game)),
            Some(_) => button(t.last_game(), move || app.go(Route::Game)),
            None => nothing(),
        };
        // An update reloads the page, which would lose whatever is not saved.
        let may_update = app.offline.get() == Some(Offline::UpdateWaiting) && app.not_saved.get().is_none();
        let update = may_update.then(|| button(t.apply_update(), offline::apply_update));
        each([group("row", vec![game, maybe(update)]), offline_state(app)])
    })
}

pub fn offline_state(app: App) -> Html {
    let t = app.lang();
    let words = move || match app.offline.get() {
        None | Some(Offline::Downloading) => t.offline_downloading(),
        Some(Offline::Unavailable) => t.offline_unavailable(),
        Some(Offline::DownloadFailed) => t.offline_failed(),
        Some(Offline::Ready) => t.offline_ready(),
        Some(Offline::UpdateWaiting) => t.update_waiting(),
    };
    status("hint", live_text(move || words().into()))
}
