//! The root: it reads what is stored, and provides the contexts.

use super::components::{OpenDialogsAndCovers, PortraitImages};
use super::current_page::CurrentPage;
use super::game_ui::{DownloadCode, Games, ListedGame};
use super::pages::LaterPages;
use super::state::{StoreContents, provide_state};
use crate::platform::on_demand::OnDemand;
use crate::platform::{page, taps, within};
use crate::text::{Catalogue, I18n, Language, download_language, fetch_long_texts, language};
use futures::future::{join_all, join3};
use leptos::prelude::*;
use web_sys::HtmlElement;

/// What the app and a phone's page both do first. Gives the element to draw in, if the browser can run them.
pub fn start_page() -> Option<HtmlElement> {
    page::report_panics();
    page::app_root().inspect(|root| taps::watch(root.clone()))
}

pub fn mount(games: &'static [ListedGame], download_pages: DownloadCode<LaterPages>) {
    let Some(root) = start_page() else { return };
    wasm_bindgen_futures::spawn_local(async move {
        let (stored, catalogue, ()) = join3(
            read_stores(games),
            first_catalogue(language::of_page()),
            load_games_from_offline_copy(games),
        )
        .await;
        let Some(catalogue) = catalogue else { return };
        leptos::mount::mount_to(root, move || {
            view! { <App games download_pages stored catalogue /> }.into_any()
        })
        .forget();
    });
}

/// If none can be had, the page says so.
pub async fn first_catalogue(wanted: Language) -> Option<Catalogue> {
    // The offline copy may lack the language of a backup, or one that was chosen just as the network went.
    let others = language::all().filter(|&other| other != wanted && page::is_from_offline_copy());
    for language in [wanted].into_iter().chain(others) {
        if let Some(catalogue) = download_language(language).await {
            return Some(catalogue);
        }
    }
    page::report_not_downloaded();
    None
}

/// From there a game's screens come sooner than a waiting screen could be drawn.
async fn load_games_from_offline_copy(games: &[ListedGame]) {
    if page::is_from_offline_copy() {
        // The copy may have lost them, and then the app should not wait for the network.
        within(1, join_all(games.iter().map(|game| (game.download)()))).await;
    }
}

/// From the offline copy, the stored game's texts come with it, for the same reason.
async fn read_stores(games: &'static [ListedGame]) -> StoreContents {
    let stored = StoreContents::read().await;
    if page::is_from_offline_copy()
        && let Some(ui) = stored.game().and_then(|game| Games(games).ui_of(game))
    {
        within(1, fetch_long_texts(language::of_page(), ui.long_texts)).await;
    }
    stored
}

#[component]
fn App(
    games: &'static [ListedGame],
    download_pages: DownloadCode<LaterPages>,
    stored: StoreContents,
    catalogue: Catalogue,
) -> impl IntoView {
    I18n::provide(catalogue);
    provide_context(Games(games));
    OpenDialogsAndCovers::provide();
    PortraitImages::provide();
    provide_state(stored);
    view! { <CurrentPage later_pages=OnDemand::new(download_pages) /> }
}
