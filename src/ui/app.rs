//! The root: the contexts, and the page that the address leads to.

use super::components::Overlays;
use super::dating::{DatingPlay, DatingSetup, provide_regions};
use super::fatal::{FatalPlay, FatalSetup};
use super::narrator::provide_narrator_and_clock;
use super::pages::{CardsPage, EveningPage, HomePage, OtherTabPage, SettingsPage, WaitingPage};
use super::phone_app::PhoneApp;
use super::state::{Found, Kind, Route, provide_state, use_game, use_router, use_settings, use_storage};
use crate::dating::link::Handout;
use crate::platform::{page, taps};
use crate::text::{
    self, Download, I18n, I18nLocaleTrait, I18nSubContextProvider, Locale, LongTexts, t_string, use_i18n,
    use_long_texts,
};
use leptos::prelude::*;

pub fn mount() {
    page::report_panics();
    // The boot script has already explained that this browser is too old.
    let Some(root) = page::find("html:not([data-fault=old]) #app") else { return };
    taps::ignore_stale_presses();
    if is_at_a_hand() {
        return leptos::mount::mount_to(root, || PhoneApp().into_any()).forget();
    }
    wasm_bindgen_futures::spawn_local(async {
        let found = Found::read().await;
        leptos::mount::mount_to(root, || view! { <App found /> }.into_any()).forget();
    });
}

fn is_at_a_hand() -> bool {
    Handout::is_link(&page::hash())
}

#[component]
fn App(found: Found) -> impl IntoView {
    page::on_hash_change(|| _ = is_at_a_hand().then(page::reload));
    Overlays::provide();
    provide_state(found);
    let settings = use_settings();
    let language = Memo::new(move |_| {
        let chosen = settings.with(|settings| settings.language.as_ref()?.parse().ok());
        chosen.unwrap_or_else(|| Locale::find_locale(&page::browser_languages()))
    });
    view! {
        <I18nSubContextProvider initial_locale=language>
            <Shell />
        </I18nSubContextProvider>
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Page {
    Home,
    Setup(Kind),
    Play(Kind),
    Cards,
    Evening,
    Settings,
    OtherTab,
    /// For the longer texts.
    Waiting,
}

#[component]
fn Shell() -> impl IntoView {
    LongTexts::provide();
    provide_narrator_and_clock();
    let (i18n, router, game, storage) = (use_i18n(), use_router(), use_game(), use_storage());
    let (texts, settings) = (use_long_texts(), use_settings());
    let regions = move || {
        settings.with(|settings| settings.regions).unwrap_or_else(|| text::cards::usual_regions(i18n))
    };
    provide_regions(Signal::derive(regions));
    let lacks_texts = move || texts.download() != Download::Done;
    let current = Memo::new(move |_| match router.route() {
        _ if storage.is_displaced() => Page::OtherTab,
        Route::Game if lacks_texts() && game.needs_long_texts() => Page::Waiting,
        Route::Cards if lacks_texts() => Page::Waiting,
        Route::Home => Page::Home,
        Route::FatalSetup => Page::Setup(Kind::Fatal),
        Route::DatingSetup => Page::Setup(Kind::Dating),
        Route::Game => game.kind.get().map_or(Page::Home, Page::Play),
        Route::Cards => Page::Cards,
        Route::Evening => Page::Evening,
        Route::Settings => Page::Settings,
    });
    Effect::new(move || {
        let kind = if current.get() == Page::Home { "home" } else { "app" };
        page::describe(i18n.get_locale().as_str(), kind, current.get().name(i18n));
    });
    // A step that keeps its screen, such as a card turned over, must not take a double tap either.
    Effect::watch(move || game.arrival(), |_, _, _| taps::ignore_briefly(), false);

    view! { <For each=move || [current.get()] key=|&page| page children=Page::draw /> }
}

impl Page {
    fn name(self, i18n: I18n) -> &'static str {
        match self {
            Self::Home => t_string!(i18n, common.home),
            Self::Setup(Kind::Fatal) | Self::Play(Kind::Fatal) => t_string!(i18n, common.fatal),
            Self::Setup(Kind::Dating) | Self::Play(Kind::Dating) => t_string!(i18n, common.dating),
            Self::Cards => t_string!(i18n, cards.cards),
            Self::Evening => t_string!(i18n, common.evening),
            Self::Settings => t_string!(i18n, common.settings),
            Self::OtherTab => t_string!(i18n, device.other_tab),
            Self::Waiting => t_string!(i18n, home.loading),
        }
    }

    fn draw(self) -> AnyView {
        match self {
            Self::Home => view! { <HomePage /> }.into_any(),
            Self::Setup(Kind::Fatal) => view! { <FatalSetup /> }.into_any(),
            Self::Setup(Kind::Dating) => view! { <DatingSetup /> }.into_any(),
            Self::Play(Kind::Fatal) => view! { <FatalPlay /> }.into_any(),
            Self::Play(Kind::Dating) => view! { <DatingPlay /> }.into_any(),
            Self::Cards => view! { <CardsPage /> }.into_any(),
            Self::Evening => view! { <EveningPage /> }.into_any(),
            Self::Settings => view! { <SettingsPage /> }.into_any(),
            Self::OtherTab => view! { <OtherTabPage /> }.into_any(),
            Self::Waiting => view! { <WaitingPage /> }.into_any(),
        }
    }
}
