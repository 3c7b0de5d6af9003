//! The service worker, seen from the page. Its own side is `public/sw.js`.

use super::js::settled;
use super::time_limit::within;
use super::{download, page};
use gloo_events::EventListener;
use js_sys::{Array, Promise};
use leptos::prelude::window;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    MessageChannel, MessageEvent, RegistrationOptions, ServiceWorkerRegistration, ServiceWorkerState,
    ServiceWorkerUpdateViaCache,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offline {
    /// Plain http, a debug build, or a browser that refuses.
    Unavailable,
    Downloading,
    DownloadFailed,
    /// It runs, which does not show that its files are still there.
    Active,
    UpdateWaiting,
}

/// The worker gives up on a download that stalls. This is for a worker that the browser has stopped.
const REPLY_SECONDS: u32 = 300;

thread_local! {
    static REGISTRATION: RefCell<Option<ServiceWorkerRegistration>> = const { RefCell::new(None) };
}

pub async fn register(report: impl Fn(Offline) + 'static) {
    let workers = window().navigator().service_worker();
    // Only a release build has its list of files written into the worker.
    if cfg!(debug_assertions) || workers.is_undefined() {
        return report(Offline::Unavailable);
    }
    let options = RegistrationOptions::new();
    options.set_update_via_cache(ServiceWorkerUpdateViaCache::None);
    let registered =
        within(download::ANSWER_SECONDS, settled(workers.register_with_options("sw.js", &options)));
    let Some(registration) = registered.await.flatten().filter(|found| found.is_object()) else {
        return report(if workers.controller().is_some() {
            Offline::Active
        } else {
            Offline::DownloadFailed
        });
    };
    let registration: ServiceWorkerRegistration = registration.unchecked_into();
    REGISTRATION.set(Some(registration.clone()));

    let watched = registration.clone();
    let refresh = Rc::new(move || report(status(&watched)));
    let watched = registration.clone();
    let follow_download = move || {
        refresh();
        for worker in [watched.installing(), watched.waiting()].into_iter().flatten() {
            let refresh = refresh.clone();
            EventListener::new(&worker, "statechange", move |_| refresh()).forget();
        }
    };
    follow_download();
    EventListener::new(&registration, "updatefound", move |_| follow_download()).forget();
}

/// Calls back when a worker takes charge of this page, which is once on a first visit.
pub fn on_takeover(handler: impl Fn() + 'static) {
    let workers = window().navigator().service_worker();
    if !workers.is_undefined() {
        EventListener::new(&workers, "controllerchange", move |_| handler()).forget();
    }
}

fn status(registration: &ServiceWorkerRegistration) -> Offline {
    let downloading =
        registration.installing().is_some_and(|worker| worker.state() != ServiceWorkerState::Redundant);
    match (registration.active(), registration.waiting()) {
        (Some(_), Some(_)) => Offline::UpdateWaiting,
        (Some(_), None) => Offline::Active,
        (None, waiting) if downloading || waiting.is_some() => Offline::Downloading,
        (None, _) => Offline::DownloadFailed,
    }
}

/// Has the worker fetch what a pack lacks. Returns the names of the packs that are whole.
pub async fn keep(pack: Option<&str>) -> Vec<String> {
    let request = Array::of2(&"keep".into(), &pack.into());
    let kept = within(REPLY_SECONDS, ask_the_worker(&request))
        .await
        .flatten()
        .map(|kept| Array::from(&kept))
        .unwrap_or_default();
    kept.iter().filter_map(|name| name.as_string()).collect()
}

async fn ask_the_worker(request: &JsValue) -> Option<JsValue> {
    let registration = settled(window().navigator().service_worker().ready().ok()?).await?;
    let worker = registration.unchecked_into::<ServiceWorkerRegistration>().active()?;
    let channel = MessageChannel::new().ok()?;
    let reply = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    worker.post_message_with_transferable(request, &Array::of1(&channel.port2())).ok()?;
    Some(settled(reply).await?.unchecked_into::<MessageEvent>().data())
}

/// Switches to the version that is waiting. This is the only reload that an update causes.
pub fn apply_update() {
    let Some(waiting) = REGISTRATION.with_borrow(|registration| registration.as_ref()?.waiting()) else {
        return page::reload();
    };
    EventListener::new(&waiting, "statechange", |_| page::reload()).forget();
    let _ = waiting.post_message(&"apply".into());
}
