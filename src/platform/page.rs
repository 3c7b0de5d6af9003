//! The document around the app: its address, its focus, and when it can be seen.
//! Each `on_…` listens for as long as the page lives.

use super::taps;
use gloo_events::EventListener;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// An element of `index.html`. Those are there before the app starts, so no `NodeRef` can hold them.
pub fn static_element(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id).map(Element::unchecked_into)
}

/// Where the app is drawn, or `None` once the boot script has said that this browser is too old.
pub fn app_root() -> Option<HtmlElement> {
    static_element("app").filter(|_| root_attribute("data-fault") != "old")
}

/// Whether the page came from the offline copy, as the boot script found.
pub fn is_from_offline_copy() -> bool {
    document().document_element().is_some_and(|root| root.has_attribute("data-cached"))
}

/// The page's own address, with no query or fragment.
pub fn address() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

pub fn host() -> String {
    window().location().hostname().unwrap_or_default()
}

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn set_hash(hash: &str) {
    let _ = window().location().set_hash(hash);
}

/// Changes the address without a new entry in the history.
pub fn replace_hash(hash: &str) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(hash));
    }
}

pub fn reload() {
    let _ = window().location().reload();
}

/// An attribute of `<html>`, or nothing.
pub fn root_attribute(name: &str) -> String {
    document().document_element().and_then(|root| root.get_attribute(name)).unwrap_or_default()
}

/// Sets an attribute of `<html>`, where the style sheet and the static home screen read it.
pub fn set_root_attribute(name: &str, value: &str) {
    let root = document().document_element();
    // Skip an unchanged value: setting the attribute again would restyle the whole page.
    if let Some(root) = root.filter(|root| root.get_attribute(name).as_deref() != Some(value)) {
        let _ = root.set_attribute(name, value);
    }
}

/// Also translates the words of `index.html`. Each of those names its line of `phrases`.
pub fn set_language(tag: &str, direction: &str, phrases: &[&str]) {
    set_root_attribute("lang", tag);
    set_root_attribute("dir", direction);
    let Ok(spans) = document().query_selector_all("[data-phrase]") else { return };
    for span in (0..spans.length()).filter_map(|at| spans.item(at)).map(JsCast::unchecked_into::<Element>) {
        let line = span.get_attribute("data-phrase").and_then(|line| line.parse::<usize>().ok());
        span.set_text_content(line.and_then(|line| phrases.get(line)).copied());
        _ = span.remove_attribute("lang");
    }
    _ = document().document_element().map(|root| root.remove_attribute("data-translating"));
}

/// `kind` is "home" or "app". Once it is set, the boot script knows that the app has started.
pub fn describe(kind: &str, title: &str) {
    set_root_attribute("data-page", kind);
    document().set_title(&format!("{title} · Rendez-Vous"));
}

/// Starts a new screen at its heading, which a screen reader then announces.
pub fn begin_screen(heading: &HtmlElement) {
    taps::ignore_briefly();
    let _ = heading.focus();
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Call before a tapped button is removed. Chrome otherwise lays the page out twice, once half changed.
/// Someone using a keyboard keeps their place.
pub fn release_tapped_button() {
    let focused = document().active_element();
    if let Some(button) = focused.filter(|focused| focused.matches("button:not(:focus-visible)") == Ok(true))
    {
        let _ = button.unchecked_into::<HtmlElement>().blur();
    }
}

/// Scrolls no further than it must.
pub fn bring_into_view(element: Option<Element>) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(element) = element {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

pub fn is_hidden() -> bool {
    document().hidden()
}

pub fn on_hash_change(handler: impl Fn() + 'static) {
    EventListener::new(&window(), "hashchange", move |_| handler()).forget();
}

pub fn on_online(handler: impl Fn() + 'static) {
    EventListener::new(&window(), "online", move |_| handler()).forget();
}

pub fn on_click(handler: impl Fn() + 'static) {
    EventListener::new(&window(), "click", move |_| handler()).forget();
}

/// Calls back when the page is hidden or the device locked.
pub fn on_hidden(handler: impl Fn() + Copy + 'static) {
    EventListener::new(&window(), "pagehide", move |_| handler()).forget();
    on_visibility_change(move || {
        if is_hidden() {
            handler();
        }
    });
}

pub fn on_shown(handler: impl Fn() + 'static) {
    on_visibility_change(move || {
        if !is_hidden() {
            handler();
        }
    });
}

pub fn on_visibility_change(handler: impl Fn() + 'static) {
    EventListener::new(&document(), "visibilitychange", move |_| handler()).forget();
}

/// Calls back when the tablet is turned, the address changes, or the page is hidden or loses focus.
/// Safari takes its app-switcher picture before it reports the page hidden, but after blur.
pub fn on_disturbed(handler: impl Fn() + Copy + 'static) {
    on_hidden(handler);
    // Watch the address here too: after a quick Back and Forward, the router sees no change.
    on_hash_change(handler);
    for event in ["blur", "orientationchange"] {
        EventListener::new(&window(), event, move |_| handler()).forget();
    }
    if let Ok(screen) = window().screen()
        && !screen.orientation().is_undefined()
    {
        EventListener::new(&screen.orientation(), "change", move |_| handler()).forget();
    }
}

/// Has the boot script say so, and offer to try again.
pub fn report_not_downloaded() {
    tell_boot_script("rendez-vous:not-downloaded");
}

fn tell_boot_script(event: &str) {
    if let Ok(event) = Event::new(event) {
        let _ = window().dispatch_event(&event);
    }
}

/// Hands a panic to the page's boot script, which shows a way to resume.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        leptos::logging::error!("{panic}");
        tell_boot_script("rendez-vous:panic");
    }));
}
