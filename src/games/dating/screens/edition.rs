//! The look of the edition that is on screen.

use crate::games::dating::{Drawing, Edition};
use crate::ui::components::Theme;
use leptos::prelude::*;

pub const BISTRO: Theme = Theme("bistro");
const TREEHOUSE: Theme = Theme("treehouse");

/// Provide one above every screen of a game.
#[derive(Clone, Copy)]
pub struct ShownEdition(pub Edition);

pub fn use_edition() -> Edition {
    expect_context::<ShownEdition>().0
}

pub fn theme(edition: Edition) -> Theme {
    match edition {
        Edition::Dating => BISTRO,
        Edition::Friends => TREEHOUSE,
    }
}

pub fn use_theme() -> Theme {
    theme(use_edition())
}

pub fn use_drawing(drawing: Drawing) -> &'static str {
    drawing.name(use_edition())
}
