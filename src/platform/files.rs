use super::{page, settled};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{Blob, Event, HtmlAnchorElement, HtmlInputElement, Url};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooBig,
    Unreadable,
}

pub fn download(name: &str, text: &str) {
    let Ok(blob) = Blob::new_with_str_sequence(&Array::of1(&text.into())) else { return };
    let (Ok(url), Ok(link)) = (Url::create_object_url_with_blob(&blob), page::document().create_element("a"))
    else {
        return;
    };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Safari reads the address only after its own confirmation.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
}

/// The file just chosen in an input, or `None` if the choice was cancelled.
pub async fn read_chosen(change: Event, max_bytes: usize) -> Option<Result<Vec<u8>, FileError>> {
    let input: HtmlInputElement = change.target()?.unchecked_into();
    let file = input.files()?.get(0)?;
    // So that choosing the same file again, once mended, counts as a change.
    input.set_value("");
    if file.size() > max_bytes as f64 {
        return Some(Err(FileError::TooBig));
    }
    let buffer = settled(file.array_buffer()).await;
    Some(buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).ok_or(FileError::Unreadable))
}
