//! The service worker, seen from the page. Its own side is `public/sw.js`.

use super::js::{property, settled};
use super::page;
use gloo_events::EventListener;
use leptos::prelude::window;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{RegistrationOptions, ServiceWorkerRegistration, ServiceWorkerUpdateViaCache};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offline {
    /// Plain http, a debug build, or a browser that refuses.
    Unavailable,
    Downloading,
    DownloadFailed,
    Ready,
    UpdateWaiting,
}

thread_local! {
    static REGISTRATION: RefCell<Option<ServiceWorkerRegistration>> = const { RefCell::new(None) };
}

pub async fn register(report: impl Fn(Offline) + 'static) {
    let is_release = page::find("meta[http-equiv=Content-Security-Policy]").is_some();
    if !is_release || property(&window().navigator(), "serviceWorker").is_none() {
        return report(Offline::Unavailable);
    }
    let workers = window().navigator().service_worker();
    let options = RegistrationOptions::new();
    options.set_update_via_cache(ServiceWorkerUpdateViaCache::None);
    let Some(registration) =
        settled(workers.register_with_options("sw.js", &options)).await.filter(|found| found.is_object())
    else {
        return report(if workers.controller().is_some() { Offline::Ready } else { Offline::DownloadFailed });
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

fn status(registration: &ServiceWorkerRegistration) -> Offline {
    let downloading = registration
        .installing()
        .is_some_and(|worker| property(&worker, "state").is_some_and(|state| state != "redundant"));
    match (registration.active(), registration.waiting()) {
        (Some(_), Some(_)) => Offline::UpdateWaiting,
        (Some(_), None) => Offline::Ready,
        (None, waiting) if downloading || waiting.is_some() => Offline::Downloading,
        (None, _) => Offline::DownloadFailed,
    }
}

/// Switches to the version that is waiting. This is the only reload that an update causes.
pub fn apply_update() {
    let Some(waiting) = REGISTRATION.with_borrow(|registration| registration.as_ref()?.waiting()) else {
        return page::reload();
    };
    EventListener::new(&waiting, "statechange", |_| page::reload()).forget();
    let _ = waiting.post_message(&"apply".into());
}
