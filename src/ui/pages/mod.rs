//! The pages outside a game.

mod backups;
mod evening;
mod home;
mod other_tab;
mod settings;
mod waiting;

pub use home::HomePage;
pub use other_tab::OtherTabPage;
pub use waiting::WaitingPage;

use leptos::prelude::*;

/// The pages that no game needs. Whatever only these use is downloaded when one of them is opened.
#[derive(Clone, Copy)]
pub struct LaterPages {
    pub(super) evening: fn() -> AnyView,
    pub(super) settings: fn() -> AnyView,
}

impl LaterPages {
    pub const ALL: Self = Self {
        evening: || evening::EveningPage().into_any(),
        settings: || settings::SettingsPage().into_any(),
    };
}
