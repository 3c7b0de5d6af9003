//! `localStorage`, under our prefix: other sites share this origin on GitHub Pages.
//! `gloo-storage` is no use here, since it panics when storage is blocked.

use super::js::{call, property};
use crate::store::{Shelf, StorageError};
use leptos::prelude::window;
use std::sync::Once;
use wasm_bindgen::JsValue;

pub(super) const PREFIX: &str = "rendez-vous:";

pub struct Local;

fn storage() -> Result<web_sys::Storage, StorageError> {
    window().local_storage().ok().flatten().ok_or(StorageError::Blocked)
}

pub fn check() -> Result<(), StorageError> {
    storage().map(drop)
}

/// Asks the browser, once a visit, not to evict this site when it is short of room.
pub fn ask_to_persist() {
    static ASKED: Once = Once::new();
    ASKED.call_once(|| {
        property(&window().navigator(), "storage")
            .and_then(|manager| call(&manager, "persist", &JsValue::UNDEFINED));
    });
}

impl Shelf for Local {
    fn get(&self, key: &str) -> Option<String> {
        storage().ok()?.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        storage()?.set_item(&format!("{PREFIX}{key}"), text).map_err(|_| StorageError::Full)
    }

    fn remove(&mut self, key: &str) {
        if let Ok(storage) = storage() {
            let _ = storage.remove_item(&format!("{PREFIX}{key}"));
        }
    }

    fn keys(&self) -> Vec<String> {
        let Ok(storage) = storage() else { return Vec::new() };
        let all = (0..storage.length().unwrap_or(0)).filter_map(|at| storage.key(at).ok()?);
        all.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect()
    }
}
