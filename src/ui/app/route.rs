use crate::platform::page;

/// An address within the app. Hashes work under any sub-path, on any static host.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    pub fn hash(self) -> &'static str {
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

    pub(super) fn current() -> Self {
        let hash = page::hash();
        let all =
            [Self::FatalSetup, Self::DatingSetup, Self::Game, Self::Cards, Self::Evening, Self::Settings];
        all.into_iter().find(|route| route.hash() == hash).unwrap_or_default()
    }
}
