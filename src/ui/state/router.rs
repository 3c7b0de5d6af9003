use super::notices::Notices;
use crate::platform::page;
use leptos::prelude::*;

/// An address within the app. Hashes work under any sub-path, on any static host.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Route {
    #[default]
    Home,
    FatalSetup,
    DatingSetup,
    Game,
    Cards,
    Evening,
    Settings,
}

impl Route {
    fn hash(self) -> &'static str {
        match self {
            Self::Home => "#/",
            Self::FatalSetup => "#/fatal",
            Self::DatingSetup => "#/dating",
            Self::Game => "#/game",
            Self::Cards => "#/cards",
            Self::Evening => "#/evening",
            Self::Settings => "#/settings",
        }
    }

    fn addressed() -> Self {
        let hash = page::hash();
        let all =
            [Self::FatalSetup, Self::DatingSetup, Self::Game, Self::Cards, Self::Evening, Self::Settings];
        all.into_iter().find(|route| route.hash() == hash).unwrap_or_default()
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
            page::replace_hash(Route::Game.hash());
        }
        let router = Self { route: RwSignal::new(Route::addressed()), notices };
        page::on_hash_change(move || router.arrive(Route::addressed()));
        router
    }

    pub fn route(self) -> Route {
        self.route.get()
    }

    pub fn go(self, route: Route) {
        self.arrive(route);
        page::set_hash(route.hash());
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
