//! The root of the page that a code leads to. It opens none of this device's saved data.

mod round;

use super::card::provide_regions;
use super::edition::{ShownEdition, use_edition, use_theme};
use crate::games::dating::link::Handout;
use crate::games::dating::text::{self, CARDS_FILE};
use crate::games::dating::{Edition, Regions};
use crate::platform::on_demand::DownloadState;
use crate::platform::page;
use crate::text::{I18nLocaleTrait, I18nSubContextProvider, Locale, LongTexts, use_i18n};
use crate::ui::components::{PortraitImages, Screen, When, effect};
use crate::ui::parts::{AwaitingTexts, LanguageButton};
use crate::ui::start_page;
use leptos::prelude::*;
use round::{BadLink, PhoneRound};

pub fn is_phone_page() -> bool {
    Handout::is_link(&page::hash())
}

pub fn mount_phone_page() {
    if let Some(root) = start_page() {
        leptos::mount::mount_to(root, PhoneApp).forget();
    }
}

#[component]
fn PhoneApp() -> impl IntoView {
    PortraitImages::provide();
    let handout = Handout::read(&page::hash());
    let tablets = handout.as_ref().ok().and_then(|handout| handout.language.parse().ok());
    let language = RwSignal::new(tablets.unwrap_or_else(|| Locale::find_locale(&page::browser_languages())));
    provide_regions(handout.as_ref().map_or(Regions::None, |handout| handout.regions).into());
    provide_context(ShownEdition(handout.as_ref().map_or(Edition::default(), |handout| handout.edition)));
    view! {
        <I18nSubContextProvider initial_locale=language>
            <PhoneBar on_language=move |next| language.set(next) />
            {match handout {
                Ok(handout) => view! { <RoundOnceLoaded handout /> }.into_any(),
                Err(error) => view! { <BadLink error /> }.into_any(),
            }}
        </I18nSubContextProvider>
    }
}

#[component]
fn PhoneBar(#[prop(into)] on_language: Callback<Locale>) -> impl IntoView {
    let (i18n, edition) = (use_i18n(), use_edition());
    effect(move || page::describe(i18n.get_locale().as_str(), "app", text::play::game_name(i18n, edition)));
    view! {
        <header>
            <div class="bar">
                <LanguageButton on_change=on_language />
            </div>
        </header>
    }
}

#[component]
fn RoundOnceLoaded(handout: Handout) -> impl IntoView {
    let texts = LongTexts::new(&[CARDS_FILE]);
    texts.fetch();
    texts.provide();
    let waiting = || {
        view! {
            <Screen theme=use_theme() title="Rendez-Vous">
                <AwaitingTexts />
            </Screen>
        }
    };
    view! {
        <When holds=move || texts.download() == DownloadState::Done fallback=waiting>
            <PhoneRound handout=handout.clone() />
        </When>
    }
}
