//! Something that is downloaded when it is first wanted, and then kept.

use futures::future::{FutureExt, LocalBoxFuture};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::cell::Cell;

thread_local! {
    static UNDER_WAY: Cell<usize> = const { Cell::new(0) };
}

/// Gives `None` if the download fails.
type Fetch<T> = Box<dyn Fn() -> LocalBoxFuture<'static, Option<T>>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DownloadState {
    NotStarted,
    UnderWay,
    Failed,
    Done,
}

pub struct OnDemand<T: 'static> {
    state: RwSignal<DownloadState>,
    value: StoredValue<Option<T>>,
    fetch: StoredValue<Fetch<T>, LocalStorage>,
}

impl<T> Clone for OnDemand<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for OnDemand<T> {}

impl<T: Send + Sync> OnDemand<T> {
    pub fn new<F: Future<Output = Option<T>> + 'static>(fetch: impl Fn() -> F + 'static) -> Self {
        Self {
            state: RwSignal::new(DownloadState::NotStarted),
            value: StoredValue::new(None),
            fetch: StoredValue::new_local(Box::new(move || fetch().boxed_local())),
        }
    }

    /// Starts the download, or starts it again if it failed.
    pub fn fetch(self) {
        if matches!(self.state.get_untracked(), DownloadState::UnderWay | DownloadState::Done) {
            return;
        }
        let finish = move |value: Option<T>| {
            let state = if value.is_some() { DownloadState::Done } else { DownloadState::Failed };
            self.value.set_value(value);
            self.state.set(state);
        };
        let mut download = self.fetch.read_value()();
        // What is already here must not cost a waiting screen.
        if let Some(value) = download.as_mut().now_or_never() {
            return finish(value);
        }
        self.state.set(DownloadState::UnderWay);
        UNDER_WAY.set(UNDER_WAY.get() + 1);
        spawn_local(async move {
            finish(download.await);
            UNDER_WAY.set(UNDER_WAY.get() - 1);
        });
    }

    pub fn state(self) -> DownloadState {
        self.state.get()
    }

    /// `None` until it has arrived.
    pub fn with<R>(self, read: impl FnOnce(&T) -> R) -> Option<R> {
        // Only a reader that found nothing needs to hear of a change.
        let value = self.value.read_value().as_ref().map(read);
        value.or_else(|| {
            self.state.track();
            None
        })
    }
}

/// Returns once nothing that a screen may be waiting for is using the connection.
pub async fn until_none_is_under_way() {
    while UNDER_WAY.get() > 0 {
        TimeoutFuture::new(50).await;
    }
}
