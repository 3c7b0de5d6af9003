//! For what a browser may lack, or web-sys does not bind.

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

pub fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(|value| !value.is_undefined() && !value.is_null())
}

pub fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    property(object, method)?.unchecked_into::<Function>().call1(object, argument).ok()
}

/// A promise's value, or `None` if it is rejected.
pub async fn settled(promise: impl Into<JsValue>) -> Option<JsValue> {
    JsFuture::from(promise.into().unchecked_into::<Promise>()).await.ok()
}
