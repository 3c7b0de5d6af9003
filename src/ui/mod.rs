//! The Leptos code that every game shares. Each module imports only from those after it:
//! `app → current_page → pages → parts → conducting → state → game_ui → components`.

mod app;
pub(crate) mod components;
pub(crate) mod conducting;
mod current_page;
mod game_ui;
mod pages;
pub(crate) mod parts;
pub(crate) mod state;

pub use app::{first_catalogue, mount, start_page};
pub use game_ui::{DownloadCode, GameUi, LaterScreens, ListedGame};
pub(crate) use game_ui::{GamePage, Screens};
pub use pages::LaterPages;
