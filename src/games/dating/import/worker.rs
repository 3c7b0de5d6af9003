//! The worker that reads files of cards, seen from the page. Its own side is `public/reader-worker.js`.

use super::{ImportError, ParsedFile};
use crate::platform::{download, settled, within};
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadFailure {
    #[error(transparent)]
    Refused(ImportError),
    #[error("the reader could not be downloaded")]
    NotDownloaded,
    #[error("the reader did not answer in time")]
    TimedOut,
    #[error("the reader gave up")]
    Crashed,
}

/// Dropping a read that is under way stops its worker.
struct RunningWorker(Worker);

impl Drop for RunningWorker {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

pub async fn read(bytes: &[u8], encoding: Option<&str>) -> Result<ParsedFile, ReadFailure> {
    let reply = within(download::BODY_SECONDS, ask(bytes, encoding)).await.ok_or(ReadFailure::TimedOut)?;
    let reply = reply.ok_or(ReadFailure::NotDownloaded)?;
    let outcome: Result<ParsedFile, ImportError> =
        serde_json::from_str(&reply).map_err(|_| ReadFailure::Crashed)?;
    outcome.map_err(ReadFailure::Refused)
}

async fn ask(bytes: &[u8], encoding: Option<&str>) -> Option<String> {
    let worker = RunningWorker(Worker::new("reader-worker.js").ok()?);
    let reply = Promise::new(&mut |resolve, reject| {
        worker.0.set_onmessage(Some(&resolve));
        worker.0.set_onerror(Some(&reject));
    });
    worker.0.post_message(&Array::of2(&Uint8Array::from(bytes), &encoding.into())).ok()?;
    settled(reply).await?.unchecked_into::<MessageEvent>().data().as_string()
}
