//! `localStorage`, under our prefix: other sites share this origin on GitHub Pages.
//! `gloo-storage` is no use here, since it panics when storage is blocked.

use leptos::prelude::window;
use web_sys::Storage;

pub(super) const PREFIX: &str = "rendez-vous:";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    #[error("the browser blocks storage")]
    Blocked,
    #[error("the browser's storage is full")]
    Full,
}

fn storage() -> Result<Storage, StorageError> {
    window().local_storage().ok().flatten().ok_or(StorageError::Blocked)
}

pub fn check() -> Result<(), StorageError> {
    storage().map(drop)
}

pub fn get(key: &str) -> Option<String> {
    storage().ok()?.get_item(&format!("{PREFIX}{key}")).ok()?
}

pub fn set(key: &str, value: &str) -> Result<(), StorageError> {
    storage()?.set_item(&format!("{PREFIX}{key}"), value).map_err(|_| StorageError::Full)
}

pub fn remove(key: &str) {
    if let Ok(storage) = storage() {
        let _ = storage.remove_item(&format!("{PREFIX}{key}"));
    }
}

/// Our keys, without the prefix.
pub fn keys() -> Vec<String> {
    let Ok(storage) = storage() else { return Vec::new() };
    let all = (0..storage.length().unwrap_or(0)).filter_map(|at| storage.key(at).ok()?);
    all.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect()
}
