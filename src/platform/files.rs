use super::js::{call, property};
use gloo_file::{File, ObjectUrl, futures::read_as_bytes};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Object, Promise, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlAnchorElement, HtmlInputElement};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("the file is too big")]
    TooBig,
    #[error("the browser could not read the file")]
    Unreadable,
}

pub fn save_json(name: &str, text: &str) {
    save(name, "application/json", text.as_bytes());
}

/// Call inside a tap. An installed iPad app cannot download, so it gets the share sheet.
pub fn save(name: &str, media_type: &str, bytes: &[u8]) {
    let file = File::new_with_options(name, bytes, Some(media_type), None);
    let Some(sheet) = share(&file) else { return download(file) };
    spawn_local(async move {
        let was_closed = |error: JsValue| property(&error, "name").is_some_and(|name| name == "AbortError");
        if JsFuture::from(sheet).await.is_err_and(|error| !was_closed(error)) {
            download(file);
        }
    });
}

fn share(file: &File) -> Option<Promise> {
    let (navigator, content) = (window().navigator(), Object::new());
    property(&navigator, "standalone").filter(JsValue::is_truthy)?;
    Reflect::set(&content, &"files".into(), &Array::of1(AsRef::<web_sys::File>::as_ref(file))).ok()?;
    call(&navigator, "canShare", &content).filter(JsValue::is_truthy)?;
    call(&navigator, "share", &content).map(JsCast::unchecked_into)
}

fn download(file: File) {
    let Ok(link) = document().create_element("a") else { return };
    let (link, name, url) = (link.unchecked_into::<HtmlAnchorElement>(), file.name(), ObjectUrl::from(file));
    link.set_href(&url);
    link.set_download(&name);
    link.click();
    // Safari reads the address only after its own confirmation.
    Timeout::new(60_000, move || drop(url)).forget();
}

/// The file just chosen in an input, or `None` if the choice was cancelled.
pub async fn read_chosen(input: HtmlInputElement, max_bytes: usize) -> Option<Result<Vec<u8>, FileError>> {
    let file = File::from(input.files()?.get(0)?);
    // So that choosing the same file again, once mended, counts as a change.
    input.set_value("");
    if file.size() > max_bytes as u64 {
        return Some(Err(FileError::TooBig));
    }
    Some(read_as_bytes(&file).await.map_err(|_| FileError::Unreadable))
}
