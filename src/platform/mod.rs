//! The browser. Nothing else in the crate talks to it except through Leptos.

pub mod audio;
pub mod clips;
pub mod files;
pub mod offline;
pub mod page;
pub mod speech;
pub mod storage;
pub mod tab;
pub mod wake_lock;

use js_sys::{Function, Promise, Reflect};
use std::pin::Pin;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, EventTarget, Window};

/// The system's randomness.
pub fn chance() -> impl rand::Rng {
    rand::rand_core::UnwrapErr(getrandom::SysRng)
}

/// Milliseconds on a clock that never jumps.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

fn window() -> Window {
    web_sys::window().expect("the app runs in a page")
}

/// A property that this browser may lack, or that web-sys does not bind.
fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(|value| !value.is_undefined() && !value.is_null())
}

fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    property(object, method)?.unchecked_into::<Function>().call1(object, argument).ok()
}

async fn settled(promise: impl Into<JsValue>) -> Option<JsValue> {
    JsFuture::from(promise.into().unchecked_into::<Promise>()).await.ok()
}

/// Runs a task in the background, once the current one is done.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    let task: Pin<Box<dyn Future<Output = ()>>> = Box::pin(task);
    leptos::task::spawn_local(task);
}

/// Listens for as long as the page lives.
fn listen(target: &EventTarget, event: &str, handler: Box<dyn Fn(Event)>) {
    let handler = Closure::wrap(handler).into_js_value();
    let _ = target.add_event_listener_with_callback(event, handler.unchecked_ref());
}
