use super::notices::Notices;
use crate::platform::page;
use crate::ui::game_ui::{Games, use_games};
use leptos::prelude::*;

/// An address within the app. Hashes work under any sub-path, on any static host.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Route {
    #[default]
    Home,
    /// The game under way.
    Game,
    /// One game's set-up or another of its pages, by what follows `#/`.
    GamePage(&'static str),
    Evening,
    Settings,
}

impl Route {
    fn hash(self) -> String {
        let address = match self {
            Self::Home => "",
            Self::Game => "game",
            Self::GamePage(address) => address,
            Self::Evening => "evening",
            Self::Settings => "settings",
        };
        format!("#/{address}")
    }

    fn addressed(games: Games) -> Self {
        let hash = page::hash();
        let of_a_game = hash.strip_prefix("#/").and_then(|address| games.page(address));
        let shared =
            [Self::Game, Self::Evening, Self::Settings].into_iter().find(|route| route.hash() == hash);
        shared.or(of_a_game.map(|(_, page)| Self::GamePage(page.address))).unwrap_or_default()
    }
}

#[derive(Clone, Copy)]
pub struct Router {
    route: RwSignal<Route>,
    notices: Notices,
}

impl Router {
    pub(super) fn new(has_running_game: bool, notices: Notices) -> Self {
        if page::hash().is_empty() && has_running_game {
            page::replace_hash(&Route::Game.hash());
        }
        let games = use_games();
        let router = Self { route: RwSignal::new(Route::addressed(games)), notices };
        page::on_hash_change(move || router.arrive(Route::addressed(games)));
        router
    }

    pub fn route(self) -> Route {
        self.route.get()
    }

    pub fn go(self, route: Route) {
        self.arrive(route);
        page::set_hash(&route.hash());
    }

    fn arrive(self, route: Route) {
        if route != self.route.get_untracked() {
            self.notices.clear();
            self.route.set(route);
        }
    }
}

pub fn use_router() -> Router {
    expect_context()
}
