//! Keeps the screen on. The browser drops the lock whenever the page is hidden.

use super::js::{WakeLockSentinel, WindowExtras, navigator_extras, settled};
use super::{page, silent_video};
use leptos::prelude::window;
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsCast;

thread_local! {
    static LOCK: RefCell<Option<WakeLockSentinel>> = const { RefCell::new(None) };
    static WANTED: Cell<bool> = const { Cell::new(false) };
}

/// Takes the lock unless it is held, and says whether the screen is sure to stay on. Where there is no lock
/// to be had, a video stands in, which needs this to be called inside a tap.
pub async fn hold() -> bool {
    WANTED.set(true);
    if LOCK.with_borrow(|lock| lock.as_ref().is_some_and(|lock| !lock.released())) {
        return true;
    }
    let api = navigator_extras().wake_lock().filter(|_| !is_old_home_screen_app());
    let lock = match api.and_then(|api| api.request("screen").ok()) {
        Some(request) => settled(request).await.map(JsCast::unchecked_into),
        None => None,
    };
    let Some(lock) = lock else {
        if WANTED.get() && !page::is_hidden() {
            silent_video::play();
        }
        return false;
    };
    silent_video::stop();
    let_go(if WANTED.get() { LOCK.replace(Some(lock)) } else { Some(lock) });
    true
}

pub fn release() {
    WANTED.set(false);
    let_go(LOCK.take());
    silent_video::stop();
}

fn let_go(lock: Option<WakeLockSentinel>) {
    if let Some(lock) = lock {
        lock.release();
    }
}

/// Before iOS 18.4, a Home Screen app is granted a lock that does nothing.
/// `Iterator` came with that same version.
fn is_old_home_screen_app() -> bool {
    navigator_extras().standalone() == Some(true)
        && window().unchecked_into::<WindowExtras>().iterator_class().is_none()
}
