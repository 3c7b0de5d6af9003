use super::js::navigator_extras;
use gloo_file::futures::read_as_bytes;
use gloo_file::{Blob, File, ObjectUrl};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DomException, HtmlAnchorElement, HtmlInputElement, ShareData};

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
    if navigator_extras().standalone() == Some(true) { share_or_download(file) } else { download(file) }
}

/// Call inside a tap. A picture goes to the share sheet wherever there is one, which can also save it.
pub fn share_png(name: &str, png: Blob) {
    share_or_download(File::new_with_options(name, png, Some("image/png"), None));
}

fn share_or_download(file: File) {
    let Some(sheet) = share(&file) else { return download(file) };
    spawn_local(async move {
        let was_closed = |error: JsValue| {
            error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "AbortError")
        };
        if JsFuture::from(sheet).await.is_err_and(|error| !was_closed(error)) {
            download(file);
        }
    });
}

fn share(file: &File) -> Option<Promise> {
    navigator_extras().share_function()?;
    let (navigator, content) = (window().navigator(), ShareData::new());
    content.set_files(&Array::of1(AsRef::<web_sys::File>::as_ref(file)));
    navigator.can_share_with_data(&content).then(|| navigator.share_with_data(&content))
}

fn download(file: File) {
    let Ok(link) = document().create_element("a") else { return };
    let (link, name, url) = (link.unchecked_into::<HtmlAnchorElement>(), file.name(), ObjectUrl::from(file));
    link.set_href(&url);
    link.set_download(&name);
    link.click();
    // Keep the file's address for a minute: Safari reads it only after the user has confirmed the download.
    Timeout::new(60_000, move || drop(url)).forget();
}

pub struct ChosenFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The file just chosen in an input, or `None` if the choice was cancelled.
pub fn take_chosen(input: &HtmlInputElement) -> Option<File> {
    let file = File::from(input.files()?.get(0)?);
    // Clear the input, so that choosing the same file again counts as a change.
    input.set_value("");
    Some(file)
}

pub async fn read(file: File, max_bytes: usize) -> Result<ChosenFile, FileError> {
    if file.size() > max_bytes as u64 {
        return Err(FileError::TooBig);
    }
    let bytes = read_as_bytes(&file).await.or(Err(FileError::Unreadable));
    bytes.map(|bytes| ChosenFile { name: file.name(), bytes })
}
