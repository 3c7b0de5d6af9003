//! The screens of Speed Dating.

mod card;
mod character;
mod codes;
mod edition;
mod hand;
mod library;
mod menu;
mod phone;
mod pitch;
mod play;
mod setup;
mod sound;
mod verdict;

use super::{Edition, Game, PublicView, Regions, SetupError, text};
use crate::session::Mark;
use crate::store::Award;
use crate::text::{I18n, phrase, t_string, use_i18n};
use crate::ui::components::{Panel, When};
use crate::ui::state::{GameHandle, use_settings};
use crate::ui::{GamePage, GameUi, LaterScreens, Screens};
use leptos::prelude::*;
pub use phone::{is_phone_page, mount_phone_page};
use setup::RegionChoice;
use verdict::{AlbumPicture, DatingRecap};

pub const UI: GameUi = GameUi::of::<Game>();
pub const LATER: LaterScreens = LaterScreens::of::<Game>();

const CARDS_PAGE: GamePage = GamePage { address: "cards", title: |i18n| t_string!(i18n, cards.cards) };

impl Screens for Game {
    const SETUP: GamePage = GamePage { address: "dating", title: |i18n| t_string!(i18n, common.dating) };
    const OTHER_PAGES: &[GamePage] = &[CARDS_PAGE];
    const LONG_TEXTS: &[&str] = &[
        text::CARDS_FILE,
        text::EPILOGUES_FILE,
        text::QUESTIONS_FILE,
        text::rules_file(Edition::Dating),
        text::rules_file(Edition::Friends),
    ];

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
        text::setup::error(i18n, error)
    }

    fn name(i18n: I18n, view: &PublicView) -> &'static str {
        text::play::game_name(i18n, view.house_rules.edition)
    }

    fn result(i18n: I18n, view: &PublicView) -> String {
        text::play::winners(i18n, view)
    }

    fn recap(view: PublicView, marks: Vec<Mark>, on_close: Callback<()>) -> AnyView {
        view! { <DatingRecap view marks on_close /> }.into_any()
    }

    fn takeaway(view: PublicView, _: Vec<Award>) -> AnyView {
        view! { <AlbumPicture view /> }.into_any()
    }

    fn needs_long_texts(_: &PublicView) -> bool {
        true
    }

    fn provide_contexts() {
        let settings = use_settings();
        let regions = move |_: Option<&_>| settings.with(|settings| settings.regions).unwrap_or(Regions::All);
        card::provide_regions(Memo::new(regions).into());
    }

    fn sound_settings() -> AnyView {
        sound::SoundSwitches().into_any()
    }

    fn settings_panel() -> AnyView {
        let i18n = use_i18n();
        view! {
            <When holds=move || text::cards::has_regions(i18n)>
                <Panel title=phrase!(i18n, common.dating)>
                    <RegionChoice />
                </Panel>
            </When>
        }
        .into_any()
    }
}

fn use_dating() -> GameHandle<Game> {
    expect_context()
}
