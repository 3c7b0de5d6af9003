use gloo_file::{Blob, File, ObjectUrl, futures::read_as_bytes};
use gloo_timers::callback::Timeout;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlAnchorElement, HtmlInputElement};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("the file is too big")]
    TooBig,
    #[error("the browser could not read the file")]
    Unreadable,
}

pub fn download(name: &str, text: &str) {
    let Ok(link) = document().create_element("a") else { return };
    let (link, url) = (link.unchecked_into::<HtmlAnchorElement>(), ObjectUrl::from(Blob::new(text)));
    link.set_href(&url);
    link.set_download(name);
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
