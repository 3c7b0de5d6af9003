//! The document around the app: its address, its focus, and when it can be seen.

use super::{call, listen, property, window};
use gloo_timers::callback::Timeout;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Document, Element, Event, HtmlDialogElement, HtmlElement};

const DOUBLE_TAP_MS: u32 = 350;

pub(super) fn document() -> Document {
    window().document().expect("the app runs in a page")
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok().flatten().map(Element::unchecked_into)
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

pub fn browser_languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// Sets or removes an attribute of `<html>`, where the style sheet and the static home screen read it.
pub fn set_root_attribute(name: &str, value: Option<&str>) {
    if let Some(root) = document().document_element() {
        let _ = match value {
            Some(value) => root.set_attribute(name, value),
            None => root.remove_attribute(name),
        };
    }
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

pub fn click(selector: &str) {
    if let Some(element) = find(selector) {
        element.click();
    }
}

/// Runs once the change being drawn is in the page.
fn after_drawing(task: impl FnOnce() + 'static) {
    super::spawn(async { task() });
}

/// Call before redrawing a part: if that removes the focused button, the one in its place takes over.
pub fn keep_focus() {
    let buttons = || document().query_selector_all("button").map(|found| js_sys::Array::from(&found));
    let (Some(focused), Ok(before)) = (document().active_element(), buttons()) else { return };
    let place = before.index_of(&focused, 0);
    after_drawing(move || {
        let is_lost = document().active_element().is_none_or(|element| element.tag_name() == "BODY");
        if let Some(button) =
            buttons().ok().filter(|_| is_lost && place >= 0).map(|now| now.get(place as u32))
            && button.is_object()
        {
            let _ = button.unchecked_into::<HtmlElement>().focus();
        }
    });
}

/// So that the second half of a double tap lands on nothing.
pub fn ignore_taps_briefly() {
    thread_local! {
        static RELEASE: RefCell<Option<Timeout>> = const { RefCell::new(None) };
    }
    set_root_attribute("data-settling", Some(""));
    RELEASE.set(Some(Timeout::new(DOUBLE_TAP_MS, || set_root_attribute("data-settling", None))));
}

/// Starts a new screen at its heading, which a screen reader then announces.
pub fn begin_screen(heading: &'static str) {
    ignore_taps_briefly();
    after_drawing(move || {
        focus(heading);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
}

pub fn set_dialog_open(open: bool) {
    let Some(dialog) = find("dialog").map(HtmlElement::unchecked_into::<HtmlDialogElement>) else { return };
    if !open && !dialog.open() {
        return;
    }
    ignore_taps_briefly();
    if !open {
        return dialog.close();
    }
    after_drawing(move || {
        if !dialog.open() {
            let _ = dialog.show_modal();
        }
        focus("#sheet-title");
    });
}

/// Fetches images once, after the screen is drawn, and keeps them in memory.
pub fn preload_images(addresses: Vec<String>) {
    thread_local! {
        static IMAGES: OnceCell<Vec<Element>> = const { OnceCell::new() };
    }
    let load = |address: &String| {
        let image = document().create_element("img").ok()?;
        image.set_attribute("src", address).ok().map(|()| image)
    };
    let load_all =
        move || IMAGES.with(|images| _ = images.get_or_init(|| addresses.iter().filter_map(load).collect()));
    Timeout::new(DOUBLE_TAP_MS, load_all).forget();
}

pub fn is_hidden() -> bool {
    document().hidden()
}

pub fn on_hash_change(handler: impl Fn() + 'static) {
    listen(&window(), "hashchange", Box::new(move |_| handler()));
}

pub fn on_click(handler: impl Fn() + 'static) {
    listen(&window(), "click", Box::new(move |_| handler()));
}

/// Calls back with `true` when the page is hidden or locked, and `false` when it returns.
pub fn on_hidden_change(handler: impl Fn(bool) + 'static) {
    let handler = Rc::new(handler);
    let on_leave = handler.clone();
    listen(&document(), "visibilitychange", Box::new(move |_| handler(is_hidden())));
    listen(&window(), "pagehide", Box::new(move |_| on_leave(true)));
}

/// Calls back when the tablet is turned or the page loses focus.
/// Safari takes its app-switcher picture before it reports the page hidden, but after blur.
pub fn on_disturbed(handler: impl Fn() + Copy + 'static) {
    for event in ["blur", "orientationchange"] {
        listen(&window(), event, Box::new(move |_| handler()));
    }
    if let Some(orientation) =
        property(&window(), "screen").and_then(|screen| property(&screen, "orientation"))
    {
        listen(orientation.unchecked_ref(), "change", Box::new(move |_| handler()));
    }
}

/// Hands a panic to the page's boot script, which shows a way to resume.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        if let Some(console) = property(&window(), "console") {
            call(&console, "error", &JsValue::from(panic.to_string()));
        }
        if let Ok(event) = Event::new("rendez-vous:panic") {
            let _ = window().dispatch_event(&event);
        }
    }));
}
