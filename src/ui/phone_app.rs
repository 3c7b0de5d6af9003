//! The root of the page that a code leads to. It opens none of this device's saved data.

use super::components::{Mood, Screen};
use super::dating::{BadLink, PhoneRound, provide_regions};
use super::parts::{AwaitingTexts, LanguageButton};
use crate::dating::{Regions, link::Handout};
use crate::platform::page;
use crate::text::{
    Download, I18nLocaleTrait, I18nSubContextProvider, Locale, LongTexts, t_string, use_i18n, use_long_texts,
};
use leptos::prelude::*;

#[component]
pub fn PhoneApp() -> impl IntoView {
    // A camera may open the next round's link in the same tab.
    page::on_hash_change(page::reload);
    let handout = Handout::read(&page::hash());
    let tablets = handout.as_ref().ok().and_then(|handout| handout.language.parse().ok());
    let language = RwSignal::new(tablets.unwrap_or_else(|| Locale::find_locale(&page::browser_languages())));
    provide_regions(handout.as_ref().map_or(Regions::None, |handout| handout.regions).into());
    view! {
        <I18nSubContextProvider initial_locale=language>
            <Header on_language=move |next| language.set(next) />
            {match handout {
                Ok(handout) => view! { <Round handout /> }.into_any(),
                Err(error) => view! { <BadLink error /> }.into_any(),
            }}
        </I18nSubContextProvider>
    }
}

#[component]
fn Header(#[prop(into)] on_language: Callback<Locale>) -> impl IntoView {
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
fn Round(handout: Handout) -> impl IntoView {
    LongTexts::provide();
    let texts = use_long_texts();
    let waiting = || view! { <Screen mood=Mood::Bistro title="Rendez-Vous"><AwaitingTexts /></Screen> };
    view! {
        <Show when=move || texts.download() == Download::Done fallback=waiting>
            <PhoneRound handout=handout.clone() />
        </Show>
    }
}
