//! `localStorage`, under our prefix: other sites share this origin on GitHub Pages.
//! `gloo-storage` is no use here, since it panics when storage is blocked.

use super::js::settled;
use crate::store::StorageError;
use crate::store::journal::KeyValue;
use js_sys::ArrayBuffer;
use leptos::prelude::window;
use std::sync::Once;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Cache, DomException, Response};

pub(super) const PREFIX: &str = "rendez-vous:";

pub struct Local;

fn storage() -> Result<web_sys::Storage, StorageError> {
    window().local_storage().ok().flatten().ok_or(StorageError::Blocked)
}

/// What an exception from either store means.
pub(super) fn cause(exception: JsValue) -> StorageError {
    match exception.dyn_ref().map(DomException::name).as_deref() {
        Some("QuotaExceededError") => StorageError::Full,
        Some("SecurityError") => StorageError::Blocked,
        _ => StorageError::Broken,
    }
}

/// Asks the browser, once a visit, not to evict this site when it is short of room.
pub fn ask_to_persist() {
    static ASKED: Once = Once::new();
    ASKED.call_once(|| {
        // Check for the storage manager, which a page on plain http does not have.
        let manager = window().navigator().storage();
        if !manager.is_undefined() {
            _ = manager.persist();
        }
    });
}

/// Whether the browser would refuse this site that much more. The trial goes into a cache, which shares the
/// database's quota: a refused write can leave the database itself larger.
pub async fn lacks_room_for(bytes: u32) -> bool {
    const TRIAL: &str = "rendez-vous:trial";
    // A page on plain http has no caches.
    let Some(caches) = window().caches().ok().filter(|caches| !caches.is_undefined()) else { return false };
    let trial = async {
        let cache: Cache = JsFuture::from(caches.open(TRIAL)).await?.unchecked_into();
        let filler = Response::new_with_opt_buffer_source(Some(&ArrayBuffer::new(bytes)))?;
        JsFuture::from(cache.put_with_str("trial", &filler)).await
    };
    let outcome = trial.await;
    settled(caches.delete(TRIAL)).await;
    outcome.is_err_and(|exception| cause(exception) == StorageError::Full)
}

impl KeyValue for Local {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        let storage = storage()?;
        let all = (0..storage.length().map_err(cause)?).filter_map(|at| storage.key(at).ok()?);
        Ok(all.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect())
    }

    fn get(&self, key: &str) -> Option<String> {
        storage().ok()?.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        storage()?.set_item(&format!("{PREFIX}{key}"), text).map_err(cause)
    }

    fn remove(&mut self, key: &str) -> Result<(), StorageError> {
        storage()?.remove_item(&format!("{PREFIX}{key}")).map_err(cause)
    }
}
