//! The pages outside a game.

mod backups;
mod evening;
mod home;
mod likenesses;
mod other_tab;
mod settings;
mod waiting;

pub use home::HomePage;
pub use other_tab::OtherTabPage;
pub use waiting::WaitingPage;

use super::parts::{DrawEditor, LikenessEditor};
use leptos::prelude::*;

/// The pages, and the one dialog, that no game needs. Whatever only these use is downloaded when one of them is opened.
#[derive(Clone, Copy)]
pub struct LaterPages {
    pub(super) evening: fn() -> AnyView,
    pub(super) settings: fn() -> AnyView,
    pub(super) likeness_editor: DrawEditor,
}

impl LaterPages {
    pub const ALL: Self = Self {
        evening: || evening::EveningPage().into_any(),
        settings: || settings::SettingsPage().into_any(),
        likeness_editor: |player, on_close| view! { <LikenessEditor player on_close /> }.into_any(),
    };
}
