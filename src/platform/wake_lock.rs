//! Keeps the screen on. The browser drops the lock whenever the page is hidden.

use super::js::{call, property, settled};
use leptos::prelude::window;
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsValue;

thread_local! {
    static LOCK: RefCell<Option<JsValue>> = const { RefCell::new(None) };
    static WANTED: Cell<bool> = const { Cell::new(false) };
}

/// Takes the lock unless it is held, and says whether the screen will now stay on.
pub async fn hold() -> bool {
    WANTED.set(true);
    let is_live = |lock: &JsValue| property(lock, "released").is_some_and(|released| released.is_falsy());
    if LOCK.with_borrow(|lock| lock.as_ref().is_some_and(is_live)) {
        return true;
    }
    let request =
        property(&window().navigator(), "wakeLock").and_then(|api| call(&api, "request", &"screen".into()));
    let Some(request) = request else { return false };
    let Some(lock) = settled(request).await else { return false };
    let_go(if WANTED.get() { LOCK.replace(Some(lock)) } else { Some(lock) });
    !is_old_home_screen_app()
}

pub fn release() {
    WANTED.set(false);
    let_go(LOCK.take());
}

fn let_go(lock: Option<JsValue>) {
    if let Some(lock) = lock {
        call(&lock, "release", &JsValue::UNDEFINED);
    }
}

/// Before iOS 18.4, a Home Screen app is granted a lock that does nothing.
/// `Iterator` came with that same version.
fn is_old_home_screen_app() -> bool {
    property(&window().navigator(), "standalone").is_some_and(|is| is.is_truthy())
        && property(&window(), "Iterator").is_none()
}
