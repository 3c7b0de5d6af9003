//! Taps that were meant for the screen before this one.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use leptos::prelude::window;
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, Node, UiEvent};

pub(super) const DOUBLE_TAP_MS: u32 = 350;
/// Someone who did not expect a change needs longer to notice it and stop their hand.
const SURPRISE_MS: u32 = 1000;
const SURPRISED: &str = "data-changed-by-itself";

thread_local! {
    static APP: RefCell<Option<HtmlElement>> = const { RefCell::new(None) };
    static BAR: RefCell<Option<HtmlElement>> = const { RefCell::new(None) };
    static SETTLING: RefCell<Option<Timeout>> = const { RefCell::new(None) };
    static SURPRISE: RefCell<Option<Timeout>> = const { RefCell::new(None) };
    /// While a finger is down: whether it came down for a screen that has since changed by itself.
    static PRESS_IS_STALE: Cell<Option<bool>> = const { Cell::new(None) };
}

/// So that the second half of a double tap lands on nothing.
pub fn ignore_briefly() {
    SETTLING.set(cover_the_screen("data-settling", DOUBLE_TAP_MS));
}

/// For a screen that changes with no tap. The bar has not changed, and still answers.
pub fn ignore_after_surprise() {
    SURPRISE.set(cover_the_screen(SURPRISED, SURPRISE_MS));
    PRESS_IS_STALE.set(PRESS_IS_STALE.get().map(|_| true));
}

/// The style sheet lays a clear layer over the screen for as long as it has the attribute.
fn cover_the_screen(attribute: &'static str, ms: u32) -> Option<Timeout> {
    let app = APP.with_borrow(Clone::clone)?;
    app.set_attribute(attribute, "").ok()?;
    Some(Timeout::new(ms, move || drop(app.remove_attribute(attribute))))
}

/// The bar does not change with the screen, so its buttons always answer.
pub fn exempt_bar(bar: HtmlElement) {
    BAR.set(Some(bar));
}

/// Call once, with the app's root. A touch clicks whatever is under it when it lifts, which may be
/// after the clear layer has gone, so this also drops the click of a press that began too early.
pub fn watch(app: HtmlElement) {
    APP.set(Some(app));
    let listen = |kind, handler: fn(&Event)| {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&window(), kind, options, handler).forget();
    };
    listen("pointerdown", |_| {
        PRESS_IS_STALE.set(APP.with_borrow(|app| Some(app.as_ref()?.has_attribute(SURPRISED))))
    });
    listen("pointercancel", |_| PRESS_IS_STALE.set(None));
    listen("click", |click| {
        let is_by_pointer = click.unchecked_ref::<UiEvent>().detail() > 0;
        let target = click.target().and_then(|target| target.dyn_into::<Node>().ok());
        let is_in_the_bar =
            BAR.with_borrow(|bar| bar.as_ref().is_some_and(|bar| bar.contains(target.as_ref())));
        if PRESS_IS_STALE.take() == Some(true) && is_by_pointer && !is_in_the_bar {
            click.stop_propagation();
            click.prevent_default();
        }
    });
}
