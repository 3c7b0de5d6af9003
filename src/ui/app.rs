//! The root: the contexts, and the page that the address leads to.

use super::components::OpenDialogsAndCovers;
use super::conducting::provide_conductor;
use super::game_ui::{GameUi, Games, use_games};
use super::pages::{EveningPage, HomePage, OtherTabPage, SettingsPage, WaitingPage};
use super::state::{
    Route, StoreContents, provide_state, use_current_game, use_router, use_settings, use_storage,
};
use crate::platform::{page, taps};
use crate::text::{
    DownloadState, I18n, I18nLocaleTrait, I18nSubContextProvider, Locale, LongTexts, install_plural_rules,
    t_string, use_i18n, use_long_texts,
};
use leptos::prelude::*;

pub fn mount(games: &'static [GameUi]) {
    page::report_panics();
    install_plural_rules();
    let Some(root) = page::app_root() else { return };
    taps::watch(root.clone());
    if let Some(draw) = guest_page(games) {
        return leptos::mount::mount_to(root, draw).forget();
    }
    page::on_hash_change(|| {
        if guest_page(games).is_some() {
            page::reload();
        }
    });
    wasm_bindgen_futures::spawn_local(async move {
        let stored = StoreContents::read().await;
        leptos::mount::mount_to(root, move || view! { <App games stored /> }.into_any()).forget();
    });
}

fn guest_page(games: &[GameUi]) -> Option<fn() -> AnyView> {
    games.iter().find_map(|game| (game.guest_page)(&page::hash()))
}

#[component]
fn App(games: &'static [GameUi], stored: StoreContents) -> impl IntoView {
    provide_context(Games(games));
    OpenDialogsAndCovers::provide();
    provide_state(stored);
    let settings = use_settings();
    let language = Memo::new(move |_| {
        let chosen = settings.with(|settings| settings.language.as_ref()?.parse().ok());
        chosen.unwrap_or_else(|| Locale::find_locale(&page::browser_languages()))
    });
    view! {
        <I18nSubContextProvider initial_locale=language>
            <CurrentPage />
        </I18nSubContextProvider>
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Page {
    Home,
    /// A game's own page, by its address.
    OfAGame(&'static str),
    /// The game under way, by its place in the list of games.
    Play(usize),
    Evening,
    Settings,
    OtherTab,
    AwaitingTexts,
}

#[component]
fn CurrentPage() -> impl IntoView {
    let (i18n, router, game, storage, games) =
        (use_i18n(), use_router(), use_current_game(), use_storage(), use_games());
    LongTexts::provide(games.0.iter().flat_map(|game| game.long_texts).copied().collect());
    provide_conductor();
    games.0.iter().for_each(|game| (game.provide_contexts)());
    let texts = use_long_texts();
    let lacks_texts = move || texts.download() != DownloadState::Done;
    let current = Memo::new(move |_| match router.route() {
        _ if storage.is_displaced() => Page::OtherTab,
        Route::Home => Page::Home,
        Route::Game if lacks_texts() && game.needs_long_texts() => Page::AwaitingTexts,
        Route::Game => games.0.iter().position(|ui| Some(ui) == game.ui.get()).map_or(Page::Home, Page::Play),
        Route::GamePage(address) => match games.page(address) {
            Some(page) if page.needs_long_texts && lacks_texts() => Page::AwaitingTexts,
            _ => Page::OfAGame(address),
        },
        Route::Evening => Page::Evening,
        Route::Settings => Page::Settings,
    });
    Effect::new(move || {
        let kind = if current.get() == Page::Home { "home" } else { "app" };
        page::describe(i18n.get_locale().as_str(), kind, current.get().title(i18n, games));
    });
    // A step that keeps its screen, such as a card turned over, must not take a double tap either.
    Effect::watch(move || game.arrival(), |_, _, _| taps::ignore_briefly(), false);

    view! { <For each=move || [current.get()] key=|&page| page children=move |page| page.draw(games) /> }
}

impl Page {
    fn title(self, i18n: I18n, games: Games) -> &'static str {
        match self {
            Self::Home => t_string!(i18n, common.home),
            Self::OfAGame(address) => games.page(address).map_or("", |page| (page.title)(i18n)),
            Self::Play(at) => (games.0[at].setup.title)(i18n),
            Self::Evening => t_string!(i18n, common.evening),
            Self::Settings => t_string!(i18n, common.settings),
            Self::OtherTab => t_string!(i18n, device.other_tab),
            Self::AwaitingTexts => t_string!(i18n, home.loading),
        }
    }

    fn draw(self, games: Games) -> AnyView {
        match self {
            Self::Home => view! { <HomePage /> }.into_any(),
            Self::OfAGame(address) => games.page(address).map_or(().into_any(), |page| (page.draw)()),
            Self::Play(at) => (games.0[at].play)(),
            Self::Evening => view! { <EveningPage /> }.into_any(),
            Self::Settings => view! { <SettingsPage /> }.into_any(),
            Self::OtherTab => view! { <OtherTabPage /> }.into_any(),
            Self::AwaitingTexts => view! { <WaitingPage /> }.into_any(),
        }
    }
}
