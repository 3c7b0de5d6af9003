//! Bindings for what web-sys lacks, or keeps among its unstable interfaces.

use js_sys::{Object, Promise};
use leptos::prelude::window;
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};
use wasm_bindgen_futures::JsFuture;
use web_sys::IdbTransaction;

#[wasm_bindgen]
extern "C" {
    /// Each getter gives `None` in a browser that lacks it.
    pub type NavigatorExtras;
    #[wasm_bindgen(method, getter, js_name = audioSession)]
    pub fn audio_session(this: &NavigatorExtras) -> Option<AudioSession>;
    #[wasm_bindgen(method, getter, js_name = wakeLock)]
    pub fn wake_lock(this: &NavigatorExtras) -> Option<WakeLock>;
    #[wasm_bindgen(method, getter, js_name = canShare)]
    pub fn share_function(this: &NavigatorExtras) -> Option<Object>;
    /// Whether this is an app on the Home Screen of an iPad or an iPhone.
    #[wasm_bindgen(method, getter)]
    pub fn standalone(this: &NavigatorExtras) -> Option<bool>;

    pub type WindowExtras;
    #[wasm_bindgen(method, getter, js_name = Iterator)]
    pub fn iterator_class(this: &WindowExtras) -> Option<Object>;

    pub type AudioSession;
    #[wasm_bindgen(method, setter = type)]
    pub fn set_type(this: &AudioSession, kind: &str);

    pub type WakeLock;
    #[wasm_bindgen(method, catch)]
    pub fn request(this: &WakeLock, kind: &str) -> Result<Promise, JsValue>;

    pub type WakeLockSentinel;
    #[wasm_bindgen(method, getter)]
    pub fn released(this: &WakeLockSentinel) -> bool;
    #[wasm_bindgen(method)]
    pub fn release(this: &WakeLockSentinel);

    pub type DatabaseExtras;
    #[wasm_bindgen(method, catch)]
    pub fn transaction(
        this: &DatabaseExtras,
        store: &str,
        mode: &str,
        options: &TransactionOptions,
    ) -> Result<IdbTransaction, JsValue>;

    pub type TransactionOptions;
    #[wasm_bindgen(method, setter)]
    pub fn set_durability(this: &TransactionOptions, durability: &str);

    pub type TransactionExtras;
    #[wasm_bindgen(method, catch)]
    pub fn commit(this: &TransactionExtras) -> Result<(), JsValue>;
}

pub fn navigator_extras() -> NavigatorExtras {
    window().navigator().unchecked_into()
}

/// A promise's value, or `None` if it is rejected.
pub async fn settled(promise: impl Into<JsValue>) -> Option<JsValue> {
    JsFuture::from(promise.into().unchecked_into::<Promise>()).await.ok()
}
