//! What the app needs from a game's screens.

use crate::platform;
use crate::session::{AnySession, Mark, Playable};
use crate::store::Data;
use crate::text::{I18n, Message, t_string};
use leptos::prelude::*;

type DrawPage = fn() -> AnyView;

/// A game's screens get only public views. A secret is reached from behind a cover, through `GameHandle`.
pub(crate) trait Screens: Playable {
    /// Its title is the game's name.
    const SETUP: GamePage;
    const OTHER_PAGES: &[GamePage] = &[];
    /// Files in each language's folder, to fetch once the app has started.
    const LONG_TEXTS: &[&str] = &[];

    /// The game under way, with its bar.
    fn play() -> AnyView;

    fn setup_error(i18n: I18n, error: Self::SetupError) -> String;

    /// How a finished game ended, in a line for The evening.
    fn result(i18n: I18n, view: &Self::View) -> String;

    /// A dialog that looks back on a finished game.
    fn recap(view: Self::View, marks: Vec<Mark>, on_close: Callback<()>) -> AnyView;

    /// Whether this game cannot be drawn until the long texts have arrived.
    fn needs_long_texts(_: &Self::View) -> bool {
        false
    }

    /// Provides any context that its pages and its recap need.
    fn provide_contexts() {}

    /// Its controls among the sound settings.
    fn sound_settings() -> AnyView {
        ().into_any()
    }

    /// Its own panel on the settings page.
    fn settings_panel() -> AnyView {
        ().into_any()
    }

    /// The page for a guest's own device, if this address is one of its links. It gets no stored data.
    fn guest_page(_hash: &str) -> Option<DrawPage> {
        None
    }
}

/// A page that belongs to one game.
#[derive(Clone, Copy)]
pub(crate) struct GamePage {
    /// What follows `#/` in its address.
    pub address: &'static str,
    pub title: fn(I18n) -> &'static str,
    pub needs_long_texts: bool,
    pub draw: DrawPage,
}

/// A game's [`Screens`] without its type, so that games fit in one list.
pub struct GameUi {
    pub(super) saved_as: &'static str,
    pub(super) setup: GamePage,
    pub(super) other_pages: &'static [GamePage],
    pub(super) long_texts: &'static [&'static str],
    pub(super) play: fn() -> AnyView,
    pub(super) check: fn(&Data) -> Result<(), Message>,
    pub(super) deal: fn(&mut Data) -> Result<(), Message>,
    pub(super) result: fn(I18n, &dyn AnySession) -> Option<String>,
    pub(super) recap: fn(&dyn AnySession, Callback<()>) -> Option<AnyView>,
    pub(super) needs_long_texts: fn(&dyn AnySession) -> bool,
    pub(super) provide_contexts: fn(),
    pub(super) sound_settings: fn() -> AnyView,
    pub(super) settings_panel: fn() -> AnyView,
    pub(super) guest_page: fn(&str) -> Option<DrawPage>,
}

impl GameUi {
    pub(crate) const fn of<G: Screens>() -> Self {
        Self {
            saved_as: G::SAVED_AS,
            setup: G::SETUP,
            other_pages: G::OTHER_PAGES,
            long_texts: G::LONG_TEXTS,
            play: G::play,
            check: |data| G::check(data).map_err(|error| refusal::<G>(Some(error))),
            deal: |data| data.deal::<G>(&mut platform::chance()).map_err(refusal::<G>),
            result: |i18n, session| Some(G::result(i18n, &view::<G>(session)?)),
            recap: |session, on_close| {
                Some(G::recap(view::<G>(session)?, session.marks().to_vec(), on_close))
            },
            needs_long_texts: |session| view::<G>(session).is_some_and(|view| G::needs_long_texts(&view)),
            provide_contexts: G::provide_contexts,
            sound_settings: G::sound_settings,
            settings_panel: G::settings_panel,
            guest_page: G::guest_page,
        }
    }

    pub(super) fn pages(&self) -> impl Iterator<Item = &GamePage> {
        [&self.setup].into_iter().chain(self.other_pages)
    }
}

impl PartialEq for GameUi {
    fn eq(&self, other: &Self) -> bool {
        self.saved_as == other.saved_as
    }
}

fn view<G: Screens>(session: &dyn AnySession) -> Option<G::View> {
    Some(session.of::<G>()?.game().view())
}

fn refusal<G: Screens>(error: Option<G::SetupError>) -> Message {
    Box::new(move |i18n| match error {
        Some(error) => G::setup_error(i18n, error),
        None => t_string!(i18n, common.cannot_deal).into(),
    })
}

/// Every game that the app offers.
#[derive(Clone, Copy)]
pub(super) struct Games(pub &'static [GameUi]);

impl Games {
    pub fn ui_of(self, session: &dyn AnySession) -> Option<&'static GameUi> {
        self.0.iter().find(|game| game.saved_as == session.saved_as())
    }

    pub fn page(self, address: &str) -> Option<&'static GamePage> {
        self.0.iter().flat_map(GameUi::pages).find(|page| page.address == address)
    }
}

pub(super) fn use_games() -> Games {
    expect_context()
}
