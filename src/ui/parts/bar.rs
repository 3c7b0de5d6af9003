use super::notices::NoticeList;
use crate::platform::taps;
use crate::text::{I18nLocaleTrait, Locale, phrase, td_string, use_i18n};
use crate::ui::components::Button;
use crate::ui::state::{Route, use_router, use_settings};
use leptos::html;
use leptos::prelude::*;

/// The top of every page: its tools, the language, and any notices.
#[component]
pub fn Bar(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let settings = use_settings();
    let switch =
        move |next: Locale| settings.change(|settings| settings.language = Some(next.as_str().into()));
    let header = NodeRef::<html::Header>::new();
    header.on_load(taps::exempt_bar);
    view! {
        <header node_ref=header>
            <div class="bar">{children.map(|tools| tools())} <LanguageButton on_change=switch /></div>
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

/// Shows the next language, and leads to it.
#[component]
pub fn LanguageButton(#[prop(into)] on_change: Callback<Locale>) -> impl IntoView {
    let i18n = use_i18n();
    let next = Memo::new(move |_| {
        let later = Locale::get_all().iter().skip_while(|&&language| language != i18n.get_locale());
        later.copied().nth(1).unwrap_or_default()
    });
    view! {
        <Button
            quiet=true
            class="language"
            sign=move || next.get().as_str().to_uppercase()
            label=move || td_string!(next.get(), common.language_name)
            on_press=move || on_change.run(next.get())
            attr:lang=move || next.get().as_str()
        />
    }
}
