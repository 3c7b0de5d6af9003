use super::language_picker::LanguagePicker;
use super::notices::NoticeList;
use crate::platform::{offline::Offline, taps};
use crate::text::{Language, phrase, t_string, use_i18n};
use crate::ui::components::Button;
use crate::ui::state::{Pack, Route, use_device, use_router, use_settings};
use leptos::html;
use leptos::prelude::*;

/// The top of every page: its tools, the language, and any notices.
#[component]
pub fn Bar(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let (i18n, settings, copy) = (use_i18n(), use_settings(), use_device().offline_copy);
    let store = move |next: Language| settings.change(|settings| settings.language = Some(next.tag.clone()));
    let readiness = Callback::new(move |language: Language| {
        let has_words = copy.holds(Pack::App) && copy.holds(Pack::Language(language));
        has_words.then(|| match copy.holds(Pack::Voice(language.voice())) {
            true => t_string!(i18n, device.language_is_kept),
            false => t_string!(i18n, device.language_lacks_voice),
        })
    });
    let awaits_update = Signal::derive(move || copy.worker.get() == Offline::UpdateWaiting);
    let header = NodeRef::<html::Header>::new();
    header.on_load(taps::exempt_bar);
    view! {
        <header node_ref=header>
            <div class="bar">
                {children.map(|tools| tools())} <LanguagePicker on_change=store readiness awaits_update />
            </div>
            <NoticeList />
        </header>
    }
}

/// The bar of a page outside a game.
#[component]
pub fn HomeBar(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let (i18n, router) = (use_i18n(), use_router());
    view! {
        <Bar>
            <Button label=phrase!(i18n, common.home) quiet=true on_press=move || router.go(Route::Home) />
            {children.map(|tools| tools())}
        </Bar>
    }
}
