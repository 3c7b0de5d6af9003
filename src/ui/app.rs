//! The root: it reads what is stored, and provides the contexts.

use super::components::{OpenDialogsAndCovers, PortraitImages};
use super::current_page::CurrentPage;
use super::game_ui::{DownloadCode, Games, ListedGame};
use super::pages::LaterPages;
use super::state::{StoreContents, provide_state, use_settings};
use crate::platform::on_demand::OnDemand;
use crate::platform::{page, taps, within};
use crate::text::{I18nLocaleTrait, I18nSubContextProvider, Locale, LongTexts, install_plural_rules};
use futures::future::{join, join_all};
use leptos::prelude::*;
use web_sys::HtmlElement;

/// What the app and a phone's page both do first. Gives the element to draw in, if the browser can run them.
pub fn start_page() -> Option<HtmlElement> {
    page::report_panics();
    install_plural_rules();
    page::app_root().inspect(|root| taps::watch(root.clone()))
}

pub fn mount(games: &'static [ListedGame], download_pages: DownloadCode<LaterPages>) {
    let Some(root) = start_page() else { return };
    wasm_bindgen_futures::spawn_local(async move {
        let (stored, ()) = join(read_stores(games), load_games_from_offline_copy(games)).await;
        leptos::mount::mount_to(root, move || view! { <App games download_pages stored /> }.into_any())
            .forget();
    });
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
        within(1, LongTexts::fetch_ahead(ui.long_texts)).await;
    }
    stored
}

#[component]
fn App(
    games: &'static [ListedGame],
    download_pages: DownloadCode<LaterPages>,
    stored: StoreContents,
) -> impl IntoView {
    provide_context(Games(games));
    OpenDialogsAndCovers::provide();
    PortraitImages::provide();
    provide_state(stored);
    let settings = use_settings();
    let language = Memo::new(move |_| {
        let chosen = settings.with(|settings| settings.language.as_ref()?.parse().ok());
        chosen.unwrap_or_else(|| Locale::find_locale(&page::browser_languages()))
    });
    view! {
        <I18nSubContextProvider initial_locale=language>
            <CurrentPage later_pages=OnDemand::new(download_pages) />
        </I18nSubContextProvider>
    }
}
