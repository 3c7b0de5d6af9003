//! IndexedDB, as texts by key. Every call has a time limit, since Safari can leave one unanswered.

use super::js::{DatabaseExtras, TransactionExtras, TransactionOptions};
use super::storage::cause;
use super::time_limit::within;
use crate::store::{Changes, Entries, Outbox, StorageError};
use gloo_events::EventListener;
use js_sys::{Array, Object, Promise};
use leptos::prelude::window;
use std::cell::RefCell;
use std::ops::RangeInclusive;
use wasm_bindgen::prelude::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbKeyRange, IdbTransaction};

const NAME: &str = "rendez-vous";
const TEXTS: &str = "texts";
/// See `store::bulk`.
const BULK: &str = "media";
const PATIENCE_SECONDS: u32 = 5;
/// A backup reads the whole of it.
const BULK_PATIENCE_SECONDS: u32 = 30;
const SLOWEST_BYTES_A_SECOND: usize = 2_000_000;

thread_local! {
    static CONNECTION: RefCell<Option<IdbDatabase>> = const { RefCell::new(None) };
}

pub async fn read() -> Result<Entries, StorageError> {
    read_from(TEXTS, &JsValue::UNDEFINED, PATIENCE_SECONDS).await
}

pub async fn read_bulk(keys: &RangeInclusive<String>) -> Result<Entries, StorageError> {
    let range = IdbKeyRange::bound(&keys.start().into(), &keys.end().into()).map_err(cause)?;
    read_from(BULK, &range, BULK_PATIENCE_SECONDS).await
}

/// Makes all of the changes or none, and returns once they are on the disk.
pub async fn write(changes: &Changes) -> Result<(), StorageError> {
    write_to(TEXTS, false, changes).await
}

pub async fn write_bulk(outbox: &Outbox) -> Result<(), StorageError> {
    write_to(BULK, outbox.empties_first(), &outbox.changes).await
}

async fn read_from(store: &str, range: &JsValue, seconds: u32) -> Result<Entries, StorageError> {
    patiently(seconds, async {
        let transaction = begin(store, "readonly").await?;
        let texts = transaction.object_store(store)?;
        let (keys, values) = (texts.get_all_keys_with_key(range)?, texts.get_all_with_key(range)?);
        finish(&transaction).await?;
        let (keys, values) = (Array::from(&keys.result()?), Array::from(&values.result()?));
        let entries = keys.iter().zip(values).filter_map(|(key, text)| key.as_string().zip(text.as_string()));
        Ok(Entries(entries.collect()))
    })
    .await
}

async fn write_to(store: &str, empties_first: bool, changes: &Changes) -> Result<(), StorageError> {
    let bytes: usize = changes.iter().filter_map(|(_, text)| text.as_ref()).map(String::len).sum();
    patiently(PATIENCE_SECONDS + (bytes / SLOWEST_BYTES_A_SECOND) as u32, async {
        let transaction = begin(store, "readwrite").await?;
        let texts = transaction.object_store(store)?;
        if empties_first {
            texts.clear()?;
        }
        for (key, text) in changes {
            let request = match text {
                Some(text) => texts.put_with_key(&text.into(), &key.into()),
                None => texts.delete(&key.into()),
            };
            // Abort after a failed request, or the transaction would commit the changes made so far.
            request.inspect_err(|_| _ = transaction.abort())?;
        }
        finish(&transaction).await
    })
    .await
}

/// A connection that has failed is dropped, so that the next call opens another.
async fn patiently<T>(
    seconds: u32,
    work: impl Future<Output = Result<T, JsValue>>,
) -> Result<T, StorageError> {
    let outcome = within(seconds, work).await.map_or(Err(StorageError::Broken), |done| done.map_err(cause));
    outcome.inspect_err(|_| CONNECTION.take().iter().for_each(IdbDatabase::close))
}

async fn begin(store: &str, mode: &str) -> Result<IdbTransaction, JsValue> {
    let connection = match CONNECTION.with_borrow(Clone::clone) {
        Some(connection) => connection,
        None => connect().await?,
    };
    let options: TransactionOptions = Object::new().unchecked_into();
    options.set_durability("strict");
    connection.unchecked_ref::<DatabaseExtras>().transaction(store, mode, &options)
}

async fn finish(transaction: &IdbTransaction) -> Result<(), JsValue> {
    let ended = Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    });
    // Commit now. Otherwise the transaction waits for each request's event, and a reload would lose it.
    transaction.unchecked_ref::<TransactionExtras>().commit()?;
    JsFuture::from(ended).await.map(drop).map_err(|_| transaction.error().into())
}

async fn connect() -> Result<IdbDatabase, JsValue> {
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(NAME, 1)?;
    let opening = request.clone();
    // Keep listening after the time limit: an unanswered upgrade leaves a database with no stores.
    EventListener::once(&request, "upgradeneeded", move |_| {
        for (database, store) in
            opening.result().iter().flat_map(|database| [(database, TEXTS), (database, BULK)])
        {
            _ = database.unchecked_ref::<IdbDatabase>().create_object_store(store);
        }
    })
    .forget();
    let opened = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(opened).await.map_err(|_| JsValue::from(request.error().ok().flatten()))?;
    let connection: IdbDatabase = request.result()?.unchecked_into();
    // Close the database when asked, so that a later release in another tab can upgrade it.
    EventListener::once(&connection, "versionchange", |_| {
        CONNECTION.take().iter().for_each(IdbDatabase::close)
    })
    .forget();
    CONNECTION.set(Some(connection.clone()));
    Ok(connection)
}
