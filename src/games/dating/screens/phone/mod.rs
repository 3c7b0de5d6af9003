//! The root of the page that a code leads to. It opens none of this device's saved data.

mod round;

use super::BISTRO;
use super::card::provide_regions;
use crate::games::dating::Regions;
use crate::games::dating::link::Handout;
use crate::games::dating::text::CARDS_FILE;
use crate::platform::on_demand::DownloadState;
use crate::platform::page;
use crate::text::{I18nLocaleTrait, I18nSubContextProvider, Locale, LongTexts, t_string, use_i18n};
use crate::ui::components::{PortraitImages, Screen};
use crate::ui::parts::{AwaitingTexts, LanguageButton};
use crate::ui::start_page;
use leptos::prelude::*;
use round::{BadLink, PhoneRound};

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
    let i18n = use_i18n();
    Effect::new(move || page::describe(i18n.get_locale().as_str(), "app", t_string!(i18n, common.dating)));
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
    let waiting = || view! { <Screen theme=BISTRO title="Rendez-Vous"><AwaitingTexts /></Screen> };
    view! {
        <Show when=move || texts.download() == DownloadState::Done fallback=waiting>
            <PhoneRound handout=handout.clone() />
        </Show>
    }
}
