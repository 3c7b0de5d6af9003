//! The screens. Each is a function from a view of the game to markup, drawn afresh after every action.

mod app;
mod dating;
mod fatal;
mod narrator;
mod notices;
mod pages;
mod roster;
mod shell;
mod sound;
mod widgets;

/// What every screen uses.
mod prelude {
    pub(super) use super::app::{App, Draft, Route};
    pub(super) use super::widgets::*;
    pub(super) use crate::party::{Player, PlayerId};
    pub(super) use crate::text::Lang;
    pub(super) use leptos::prelude::*;
}

use crate::platform::page;
use leptos::{
    mount::mount_to,
    prelude::{IntoRender, untrack},
};

pub fn mount() {
    page::report_panics();
    let (Some(root), Some(home)) = (page::find("#app"), page::find("#home-status")) else { return };
    // The boot script has already explained that this browser is too old.
    if page::find("html[data-fault]").is_some() {
        return;
    }
    let app = untrack(app::App::load);
    mount_to(root, move || shell::shell(app).into_render()).forget();
    mount_to(home, move || pages::home::news(app).into_render()).forget();
}
