//! The document around the app: its address, its focus, and when it can be seen.

use super::{call, listen, property, window};
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Document, Element, Event, HtmlDialogElement, HtmlElement};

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

/// Whether the focused control has just left the page.
pub fn focus_is_lost() -> bool {
    document().active_element().is_none_or(|element| element.tag_name() == "BODY")
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn set_dialog_open(open: bool) {
    let Some(dialog) = find("dialog").map(HtmlElement::unchecked_into::<HtmlDialogElement>) else { return };
    if !open {
        dialog.close();
    } else if !dialog.open() {
        let _ = dialog.show_modal();
    }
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
