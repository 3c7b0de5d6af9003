//! The screens of Fatal Rendez Vous.

mod board;
mod common;
mod deal;
mod departure;
mod ending;
mod large_face;
mod learning;
mod lines_to_read;
mod menu;
mod murder;
mod pace;
mod play;
mod questions;
mod role_cards;
mod seat_face;
mod setup;
mod vote;

use super::{Game, PublicView, SetupError, Stage, text};
use crate::session::Mark;
use crate::store::Award;
use crate::text::{I18n, t_string};
use crate::ui::state::GameHandle;
use crate::ui::{GamePage, GameUi, LaterScreens, Screens};
use ending::{FatalRecap, PastFrontPage};
use leptos::prelude::*;

pub const UI: GameUi = GameUi::of::<Game>();
pub const LATER: LaterScreens = LaterScreens::of::<Game>();

impl Screens for Game {
    const SETUP: GamePage = GamePage { address: "fatal", title: |i18n| t_string!(i18n, common.fatal) };
    const LONG_TEXTS: &[&str] = &[text::PERSONAS_FILE, text::RULES_FILE];

    fn setup() -> AnyView {
        setup::FatalSetup().into_any()
    }

    fn play() -> AnyView {
        play::FatalPlay().into_any()
    }

    fn setup_error(i18n: I18n, error: SetupError) -> String {
        text::setup::error(i18n, error)
    }

    fn result(i18n: I18n, view: &PublicView) -> String {
        text::story::winner(i18n, if let Stage::Over(story) = &view.stage { story.winner } else { None })
            .into()
    }

    fn recap(view: PublicView, marks: Vec<Mark>, on_close: Callback<()>) -> AnyView {
        view! { <FatalRecap view marks on_close /> }.into_any()
    }

    fn takeaway(view: PublicView, awards: Vec<Award>) -> AnyView {
        view! { <PastFrontPage view awards /> }.into_any()
    }

    fn needs_long_texts(view: &PublicView) -> bool {
        view.seats.iter().any(|seat| seat.persona.is_some())
    }

    fn sound_settings() -> AnyView {
        pace::PaceControls().into_any()
    }
}

fn use_fatal() -> GameHandle<Game> {
    expect_context()
}
