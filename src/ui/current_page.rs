//! The page that the address leads to, or a wait for its download.

use super::components::{Afresh, PauseMirroringDialog, effect, use_portrait_images};
use super::conducting::{provide_conductor, use_conductor};
use super::game_ui::{GameUi, use_games};
use super::pages::{HomePage, LaterPages, OtherTabPage, WaitingPage};
use super::parts::LaterEditor;
use super::state::{
    CurrentGame, Route, provide_game_files, use_current_game, use_game_files, use_likenesses, use_router,
    use_storage,
};
use crate::platform::on_demand::{DownloadState, OnDemand};
use crate::platform::{page, taps};
use crate::text::{I18n, t_string, use_i18n};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Page {
    Home,
    Setup(&'static GameUi),
    /// Another of a game's own pages, by its address.
    OfAGame(&'static GameUi, &'static str),
    /// With the number of the deal, so that each game starts afresh and leaves nothing behind.
    Play(&'static GameUi, usize),
    AwaitingFiles(&'static GameUi),
    Evening,
    Settings,
    AwaitingPages,
    OtherTab,
}

#[component]
pub fn CurrentPage(later_pages: OnDemand<LaterPages>) -> impl IntoView {
    let (i18n, router, game, storage, games) =
        (use_i18n(), use_router(), use_current_game(), use_storage(), use_games());
    provide_game_files();
    provide_conductor();
    provide_context(LaterEditor {
        fetch: Callback::new(move |()| later_pages.fetch()),
        has_failed: Signal::derive(move || later_pages.state() == DownloadState::Failed),
        draw: Signal::derive(move || later_pages.with(|pages| pages.likeness_editor)),
    });
    let once_downloaded = |ui, needs_texts: &dyn Fn() -> bool, page| {
        let files = use_game_files(ui);
        let is_ready = files.screens().is_some() && (files.has_texts() || !needs_texts());
        if is_ready { page } else { Page::AwaitingFiles(ui) }
    };
    let current = Memo::new(move |_| match router.route() {
        _ if storage.is_displaced() => Page::OtherTab,
        Route::Home => Page::Home,
        Route::Game => match game.ui.get() {
            Some(ui) => once_downloaded(ui, &|| game.needs_long_texts(), Page::Play(ui, game.number())),
            None => Page::Home,
        },
        Route::GamePage(address) => match games.page(address) {
            Some((ui, _)) if address == ui.setup.address => Page::Setup(ui),
            Some((ui, _)) => once_downloaded(ui, &|| true, Page::OfAGame(ui, address)),
            None => Page::Home,
        },
        Route::Evening | Route::Settings if later_pages.state() != DownloadState::Done => Page::AwaitingPages,
        Route::Evening => Page::Evening,
        Route::Settings => Page::Settings,
    });
    effect(move || {
        let kind = if current.get() == Page::Home { "home" } else { "app" };
        page::describe(kind, current.get().title(i18n, game));
    });
    // A step that keeps its screen, such as a card turned over, must not take a double tap either.
    Effect::watch(move || game.arrival(), |_, _, _| taps::ignore_briefly(), false);

    view! {
        <Afresh of=move || current.get() key=|&page| page let:page>
            <PageContexts>{page.draw(later_pages)}</PageContexts>
        </Afresh>
        <PauseMirroringDialog />
    }
}

/// Leptos keeps a finished effect on the list of each signal that it read, for as long as that signal lives.
/// So a page gets its own copy of the signals that its screens read most, and the lists go with it.
#[component]
fn PageContexts(children: Children) -> impl IntoView {
    use_i18n().provide_again();
    provide_context(use_conductor().with_fresh_memos());
    use_likenesses().provide_photos();
    use_games().all().for_each(|game| (game.provide_contexts)());
    children()
}

impl Page {
    fn title(self, i18n: I18n, game: CurrentGame) -> &'static str {
        match self {
            Self::Home => t_string!(i18n, common.home),
            Self::Setup(ui) => (ui.setup.title)(i18n),
            Self::Play(..) => game.name(i18n),
            Self::OfAGame(ui, address) => {
                ui.pages().find(|page| page.address == address).map_or("", |page| (page.title)(i18n))
            }
            Self::AwaitingFiles(_) | Self::AwaitingPages => t_string!(i18n, home.loading),
            Self::Evening => t_string!(i18n, common.evening),
            Self::Settings => t_string!(i18n, common.settings),
            Self::OtherTab => t_string!(i18n, device.other_tab),
        }
    }

    fn draw(self, later_pages: OnDemand<LaterPages>) -> Option<AnyView> {
        let open = |ui| {
            let files = use_game_files(ui);
            files.open();
            files
        };
        Some(match self {
            Self::Home => view! { <HomePage /> }.into_any(),
            Self::Setup(ui) => {
                open(ui);
                (ui.draw_setup)()
            }
            Self::OfAGame(ui, address) => (open(ui).screens()?.other_page)(address),
            Self::Play(ui, _) => {
                use_portrait_images().prepare(&use_current_game().portraits());
                (open(ui).screens()?.play)()
            }
            Self::AwaitingFiles(ui) => {
                let files = open(ui);
                view! { <WaitingPage has_failed=move || files.has_failed() on_retry=move || files.fetch() /> }
                    .into_any()
            }
            Self::Evening => later_pages.with(|pages| pages.evening)?(),
            Self::Settings => later_pages.with(|pages| pages.settings)?(),
            Self::AwaitingPages => {
                later_pages.fetch();
                let has_failed = move || later_pages.state() == DownloadState::Failed;
                view! { <WaitingPage has_failed on_retry=move || later_pages.fetch() /> }.into_any()
            }
            Self::OtherTab => view! { <OtherTabPage /> }.into_any(),
        })
    }
}
