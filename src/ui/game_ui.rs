//! What the app needs from a game's screens.

use crate::platform;
use crate::session::{AnySession, Mark, Playable};
use crate::store::{Award, Data};
use crate::text::{I18n, Message, t_string};
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use std::hash::{Hash, Hasher};

/// A game's screens get only public views. A secret is reached from behind a cover, through `GameHandle`.
pub(crate) trait Screens: Playable {
    /// Its title is the game's name.
    const SETUP: GamePage;
    const OTHER_PAGES: &[GamePage] = &[];
    /// Files in each language's folder, to fetch when the game is opened.
    const LONG_TEXTS: &[&str] = &[];

    fn setup() -> AnyView;

    /// One of [`Self::OTHER_PAGES`]. It is drawn once the long texts have arrived.
    fn other_page(_address: &str) -> AnyView {
        ().into_any()
    }

    /// The game under way, with its bar.
    fn play() -> AnyView;

    fn setup_error(i18n: I18n, error: Self::SetupError) -> String;

    /// What a dealt game is called.
    fn name(i18n: I18n, _: &Self::View) -> &'static str {
        (Self::SETUP.title)(i18n)
    }

    /// How a finished game ended, in a line for The evening.
    fn result(i18n: I18n, view: &Self::View) -> String;

    /// A dialog that looks back on a finished game.
    fn recap(view: Self::View, marks: Vec<Mark>, on_close: Callback<()>) -> AnyView;

    /// The picture that a finished game ended on, with the button that saves it.
    fn takeaway(view: Self::View, awards: Vec<Award>) -> AnyView;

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
}

/// A page that belongs to one game.
#[derive(Clone, Copy)]
pub(crate) struct GamePage {
    /// What follows `#/` in its address.
    pub address: &'static str,
    pub title: fn(I18n) -> &'static str,
}

/// The part of a game's [`Screens`] that is in the first load, without its type, so that games fit in one list.
pub struct GameUi {
    pub(super) saved_as: &'static str,
    pub(super) setup: GamePage,
    pub(super) other_pages: &'static [GamePage],
    pub(super) long_texts: &'static [&'static str],
    pub(super) draw_setup: fn() -> AnyView,
    pub(super) check: fn(&Data) -> Result<(), Message>,
    pub(super) deal: fn(&mut Data) -> Result<(), Message>,
    pub(super) name: fn(I18n, &dyn AnySession) -> Option<&'static str>,
    pub(super) result: fn(I18n, &dyn AnySession) -> Option<String>,
    pub(super) needs_long_texts: fn(&dyn AnySession) -> bool,
    pub(super) provide_contexts: fn(),
    pub(super) sound_settings: fn() -> AnyView,
    pub(super) settings_panel: fn() -> AnyView,
}

impl GameUi {
    pub(crate) const fn of<G: Screens>() -> Self {
        Self {
            saved_as: G::SAVED_AS,
            setup: G::SETUP,
            other_pages: G::OTHER_PAGES,
            long_texts: G::LONG_TEXTS,
            draw_setup: G::setup,
            check: |data| G::check(data).map_err(|error| refusal::<G>(Some(error))),
            deal: |data| data.deal::<G>(&mut platform::chance()).map_err(refusal::<G>),
            name: |i18n, session| Some(G::name(i18n, &view::<G>(session)?)),
            result: |i18n, session| Some(G::result(i18n, &view::<G>(session)?)),
            needs_long_texts: |session| view::<G>(session).is_some_and(|view| G::needs_long_texts(&view)),
            provide_contexts: G::provide_contexts,
            sound_settings: G::sound_settings,
            settings_panel: G::settings_panel,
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

impl Eq for GameUi {}

impl Hash for GameUi {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.saved_as.hash(state);
    }
}

/// The rest of a game's [`Screens`]. Whatever only these use is downloaded when the game is opened.
#[derive(Clone, Copy)]
pub struct LaterScreens {
    pub(super) play: fn() -> AnyView,
    pub(super) other_page: fn(&str) -> AnyView,
    pub(super) recap: fn(&dyn AnySession, Callback<()>) -> Option<AnyView>,
    pub(super) takeaway: fn(&dyn AnySession, Vec<Award>) -> Option<AnyView>,
}

impl LaterScreens {
    pub(crate) const fn of<G: Screens>() -> Self {
        Self {
            play: G::play,
            other_page: G::other_page,
            recap: |session, on_close| {
                Some(G::recap(view::<G>(session)?, session.marks().to_vec(), on_close))
            },
            takeaway: |session, awards| Some(G::takeaway(view::<G>(session)?, awards)),
        }
    }
}

/// A line of the list of games in `main.rs`.
pub struct ListedGame {
    pub ui: &'static GameUi,
    pub download: DownloadCode<LaterScreens>,
}

/// Fetches a part of the app that the first load leaves out. Gives `None` if that fails.
pub type DownloadCode<T> = fn() -> LocalBoxFuture<'static, Option<T>>;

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
pub(super) struct Games(pub &'static [ListedGame]);

impl Games {
    pub fn all(self) -> impl Iterator<Item = &'static GameUi> {
        self.0.iter().map(|game| game.ui)
    }

    pub fn ui_of(self, session: &dyn AnySession) -> Option<&'static GameUi> {
        self.all().find(|game| game.saved_as == session.saved_as())
    }

    /// The page at an address, with the game that it belongs to.
    pub fn page(self, address: &str) -> Option<(&'static GameUi, &'static GamePage)> {
        self.all().find_map(|game| Some((game, game.pages().find(|page| page.address == address)?)))
    }
}

pub(super) fn use_games() -> Games {
    expect_context()
}
