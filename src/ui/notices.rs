//! What has gone wrong with the device, said wherever the player is.

use super::app::Unreadable;
use super::prelude::*;
use crate::platform::{files, storage::StorageError};

pub fn all(app: App) -> Html {
    let t = app.lang();
    let not_saved = live(move || {
        let Some(error) = app.not_saved.get() else { return nothing() };
        let cause = if error == StorageError::Full { t.storage_full() } else { t.storage_blocked() };
        group("notice", vec![text("", cause)])
    });
    // In a game they would crowd the screen for the whole evening.
    let in_game = app.route.get() == Route::Game && app.has_running_game();
    let unreadable = live(move || {
        each(app.unreadable.get().into_iter().filter(|_| !in_game).map(|found| unreadable(t, found)))
    });
    let sleep = when(
        move || app.may_sleep.get() && !app.sleep_hint_read.get(),
        move || {
            group(
                "notice",
                vec![text("", t.may_sleep()), button(t.understood(), move || app.sleep_hint_read.set(true))],
            )
        },
    );
    status("notices", each([not_saved, unreadable, sleep]))
}

fn unreadable(t: Lang, Unreadable { document, error, text: kept, .. }: Unreadable) -> Html {
    let download = move || files::download(&format!("rendez-vous-{}.json", document.key()), &kept);
    group("notice", vec![text("", t.unreadable(document, error)), button(t.download_it(), download)])
}

pub fn other_tab(app: App) -> Html {
    let t = app.lang();
    screen(
        Mood::Mansion,
        t.other_tab(),
        "",
        vec![
            scene("bow-tie"),
            text("lead", t.other_tab_detail()),
            actions(vec![primary(t.take_over(), App::take_over)]),
        ],
    )
}

/// Leads back to the game under way, from a page where one might replace it.
pub fn resume(app: App) -> Html {
    let t = app.lang();
    maybe(app.has_running_game().then(|| {
        group(
            "notice",
            vec![text("", t.game_under_way()), button(t.resume_game(), move || app.go(Route::Game))],
        )
    }))
}

/// Deals, after asking if that would replace a game under way.
pub fn deal_or_ask(app: App, deal: impl Fn() + Clone + Shared) {
    let t = app.lang();
    if app.has_running_game() {
        confirm(app, t.replace_game(), t.replace_game_detail(), t.deal_anyway(), deal);
    } else {
        deal();
    }
}
