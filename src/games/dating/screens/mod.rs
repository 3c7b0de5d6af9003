//! The screens of Speed Dating.

mod card;
mod character;
mod codes;
mod hand;
mod library;
mod menu;
mod music;
mod phone;
mod pitch;
mod play;
mod setup;
mod verdict;

use super::{Game, PublicView, SetupError, text};
use crate::session::Mark;
use crate::text::{I18n, t_string, use_i18n};
use crate::ui::components::{Panel, Theme};
use crate::ui::state::{GameHandle, use_settings};
use crate::ui::{GamePage, GameUi, LaterScreens, Screens};
use leptos::prelude::*;
pub use phone::mount_phone_page;
use setup::RegionChoice;
use verdict::DatingRecap;

pub const UI: GameUi = GameUi::of::<Game>();
pub const LATER: LaterScreens = LaterScreens::of::<Game>();

const BISTRO: Theme = Theme("bistro");

const CARDS_PAGE: GamePage = GamePage { address: "cards", title: |i18n| t_string!(i18n, cards.cards) };

impl Screens for Game {
    const SETUP: GamePage = GamePage { address: "dating", title: |i18n| t_string!(i18n, common.dating) };
    const OTHER_PAGES: &[GamePage] = &[CARDS_PAGE];
    const LONG_TEXTS: &[&str] = &[text::CARDS_FILE, text::EPILOGUES_FILE, text::RULES_FILE];

    fn setup() -> AnyView {
        setup::DatingSetup().into_any()
    }

    fn other_page(_: &str) -> AnyView {
        library::CardsPage().into_any()
    }

    fn play() -> AnyView {
        play::DatingPlay().into_any()
    }

    fn setup_error(i18n: I18n, error: SetupError) -> String {
        text::play::setup_error(i18n, error)
    }

    fn result(i18n: I18n, view: &PublicView) -> String {
        text::play::winners(i18n, view)
    }

    fn recap(view: PublicView, marks: Vec<Mark>, on_close: Callback<()>) -> AnyView {
        view! { <DatingRecap view marks on_close /> }.into_any()
    }

    fn needs_long_texts(_: &PublicView) -> bool {
        true
    }

    fn provide_contexts() {
        let (i18n, settings) = (use_i18n(), use_settings());
        let regions = move |_: Option<&_>| {
            settings.with(|settings| settings.regions).unwrap_or_else(|| text::cards::usual_regions(i18n))
        };
        card::provide_regions(Memo::new(regions).into());
    }

    fn sound_settings() -> AnyView {
        music::MusicToggle().into_any()
    }

    fn settings_panel() -> AnyView {
        let i18n = use_i18n();
        view! {
            <Panel title=move || t_string!(i18n, common.dating)>
                <RegionChoice />
            </Panel>
        }
        .into_any()
    }
}

fn use_dating() -> GameHandle<Game> {
    expect_context()
}
