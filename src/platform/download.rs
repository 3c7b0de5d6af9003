//! Fetching one of the site's own files, within a time limit.

use super::js::settled;
use super::time_limit::within;
use js_sys::{ArrayBuffer, Promise};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{AbortController, RequestInit, Response};

/// For the answer to begin, and then for the rest of it.
pub(super) const ANSWER_SECONDS: u32 = 15;
pub const BODY_SECONDS: u32 = 60;

pub async fn text(path: &str) -> Option<String> {
    fetch(path, Response::text).await?.as_string()
}

pub(super) async fn bytes(path: &str) -> Option<ArrayBuffer> {
    fetch(path, Response::array_buffer).await.map(JsCast::unchecked_into)
}

pub(super) async fn fetch(path: &str, read: fn(&Response) -> Result<Promise, JsValue>) -> Option<JsValue> {
    let (controller, options) = (AbortController::new().ok()?, RequestInit::new());
    options.set_signal(Some(&controller.signal()));
    let body = async {
        let answer = settled(window().fetch_with_str_and_init(path, &options));
        let response: Response = within(ANSWER_SECONDS, answer).await??.unchecked_into();
        let body = response.ok().then(|| read(&response))?.ok()?;
        within(BODY_SECONDS, settled(body)).await?
    };
    let body = body.await;
    // Abort a request that has timed out, or it would keep one of the browser's few connections.
    if body.is_none() {
        controller.abort();
    }
    body
}
