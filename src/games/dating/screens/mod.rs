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

use super::{Game, PublicView, SetupError, link::Handout, text};
use crate::session::Mark;
use crate::text::{I18n, t_string, use_i18n};
use crate::ui::components::{Panel, Theme};
use crate::ui::state::{GameHandle, use_settings};
use crate::ui::{GamePage, GameUi, Screens};
use leptos::prelude::*;
use setup::RegionChoice;
use verdict::DatingRecap;

pub const UI: GameUi = GameUi::of::<Game>();

const BISTRO: Theme = Theme("bistro");

const CARDS_PAGE: GamePage = GamePage {
    address: "cards",
    title: |i18n| t_string!(i18n, cards.cards),
    needs_long_texts: true,
    draw: || library::CardsPage().into_any(),
};

impl Screens for Game {
    const SETUP: GamePage = GamePage {
        address: "dating",
        title: |i18n| t_string!(i18n, common.dating),
        needs_long_texts: false,
        draw: || setup::DatingSetup().into_any(),
    };
    const OTHER_PAGES: &[GamePage] = &[CARDS_PAGE];
    const LONG_TEXTS: &[&str] = &[text::CARDS_FILE, text::EPILOGUES_FILE, text::RULES_FILE];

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
        let regions = move || {
            settings.with(|settings| settings.regions).unwrap_or_else(|| text::cards::usual_regions(i18n))
        };
        card::provide_regions(Signal::derive(regions));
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

    fn guest_page(hash: &str) -> Option<fn() -> AnyView> {
        Handout::is_link(hash).then_some(|| phone::PhoneApp().into_any())
    }
}

fn use_dating() -> GameHandle<Game> {
    expect_context()
}
