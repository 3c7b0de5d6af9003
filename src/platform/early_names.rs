//! The field in `index.html` that takes names while the app is still downloading. See `src/early-names.js`.

use super::page;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlTextAreaElement};

#[derive(Default)]
pub struct EarlyNames {
    pub text: String,
    /// The host is still typing.
    pub has_focus: bool,
}

/// Empties the field, so that its names are taken only once.
pub fn take() -> Option<EarlyNames> {
    let field: HtmlTextAreaElement = page::static_element("early-names")?.unchecked_into();
    let has_focus = document().active_element().is_some_and(|focused| focused == **field);
    let names = EarlyNames { text: field.value(), has_focus };
    if !names.text.is_empty() {
        field.set_value("");
        let _ = field.dispatch_event(&Event::new("input").ok()?);
    }
    Some(names)
}
