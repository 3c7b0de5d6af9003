//! The root of the page that a code leads to. It opens none of this device's saved data.

mod round;

use super::card::provide_regions;
use super::edition::{ShownEdition, use_edition, use_theme};
use crate::games::dating::link::{Handout, LinkError};
use crate::games::dating::text::{self, CARDS_FILE};
use crate::games::dating::{Edition, Regions};
use crate::platform::on_demand::DownloadState;
use crate::platform::storage::Local;
use crate::platform::{page, within};
use crate::store::journal::{KeyValue, PHONE_LANGUAGE_KEY};
use crate::text::{Catalogue, I18n, Language, LongTexts, fetch_long_texts, language, use_i18n};
use crate::ui::components::{OpenDialogsAndCovers, PortraitImages, Screen, When, effect};
use crate::ui::parts::{AwaitingTexts, LanguagePicker};
use crate::ui::{first_catalogue, start_page};
use futures::future::join;
use leptos::prelude::*;
use round::{BadLink, PhoneRound};

pub fn is_phone_page() -> bool {
    Handout::is_link(&page::hash())
}

/// After that, the page is drawn and says that it is waiting for the cards.
const CARDS_SECONDS: u32 = 3;

pub fn mount_phone_page() {
    let Some(root) = start_page() else { return };
    let handout = Handout::read(&page::hash());
    let tags = [Local.get(PHONE_LANGUAGE_KEY), handout.as_ref().ok().map(|handout| handout.language.clone())];
    let language =
        tags.iter().flatten().find_map(|tag| language::find(tag)).unwrap_or_else(language::of_browser);
    wasm_bindgen_futures::spawn_local(async move {
        let cards = within(CARDS_SECONDS, fetch_long_texts(language, &[CARDS_FILE]));
        if let (Some(catalogue), _) = join(first_catalogue(language), cards).await {
            leptos::mount::mount_to(root, move || view! { <PhoneApp handout catalogue /> }).forget();
        }
    });
}

#[component]
fn PhoneApp(handout: Result<Handout, LinkError>, catalogue: Catalogue) -> impl IntoView {
    I18n::provide(catalogue);
    OpenDialogsAndCovers::provide();
    PortraitImages::provide();
    provide_regions(handout.as_ref().map_or(Regions::None, |handout| handout.regions).into());
    provide_context(ShownEdition(handout.as_ref().map_or(Edition::default(), |handout| handout.edition)));
    let tablets = handout.as_ref().ok().and_then(|handout| language::find(&handout.language));
    view! {
        <PhoneBar tablets />
        {match handout {
            Ok(handout) => view! { <RoundOnceLoaded handout /> }.into_any(),
            Err(error) => view! { <BadLink error /> }.into_any(),
        }}
    }
}

#[component]
fn PhoneBar(tablets: Option<Language>) -> impl IntoView {
    let (i18n, edition) = (use_i18n(), use_edition());
    effect(move || page::describe("app", text::play::game_name(i18n, edition)));
    // Choosing the tablet's language goes back to following it. A failed write costs only the choice.
    let remember = move |chosen: Language| {
        _ = if Some(chosen) == tablets {
            Local.remove(PHONE_LANGUAGE_KEY)
        } else {
            Local.set(PHONE_LANGUAGE_KEY, &chosen.tag)
        };
    };
    view! {
        <header>
            <div class="bar">
                <LanguagePicker on_change=remember />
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
