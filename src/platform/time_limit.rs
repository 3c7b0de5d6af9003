//! Giving up on something that never answers.

use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use std::pin::pin;

const TICKS_A_SECOND: u32 = 10;

/// `None` once the time is up. It counts ticks, so that time spent asleep is not held against the work.
pub async fn within<T>(seconds: u32, work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(work), pin!(wait(seconds))).await {
        Either::Left((result, _)) => Some(result),
        Either::Right(_) => None,
    }
}

async fn wait(seconds: u32) {
    for _ in 0..seconds * TICKS_A_SECOND {
        TimeoutFuture::new(1000 / TICKS_A_SECOND).await;
    }
}
