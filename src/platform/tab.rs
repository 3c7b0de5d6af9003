//! One tab writes at a time. Web Locks are missing over plain http, so each write instead
//! leaves a fresh stamp, and a tab that finds a stamp it has not seen stops writing.

use super::storage::{self, Local};
use super::system::chance;
use crate::store::journal::KeyValue;
use gloo_events::EventListener;
use leptos::prelude::window;
use rand::Rng;
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, Event, MessageEvent, StorageEvent};

const STAMP: &str = "stamp";
/// Begins a stamp while the tab that left it has steps that it could not save.
const BEHIND: char = '!';
const ANYONE_THERE: &str = "anyone there?";
const MINE: &str = "mine";

thread_local! {
    static SEEN: RefCell<Option<String>> = const { RefCell::new(None) };
    static DISPLACED: Cell<bool> = const { Cell::new(false) };
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new(storage::PREFIX).ok();
}

/// Call before reading anything stored.
pub fn note_stamp() {
    SEEN.set(Local.get(STAMP));
}

/// Calls back when another tab has the data.
pub fn watch(on_displaced: impl Fn() + Copy + 'static) {
    let give_way = move || {
        DISPLACED.set(true);
        on_displaced();
    };
    let on_storage = move |event: &Event| {
        let key = event.unchecked_ref::<StorageEvent>().key().unwrap_or_default();
        if key.strip_prefix(storage::PREFIX) == Some(STAMP) {
            give_way();
        }
    };
    let on_message =
        move |event: &Event| match event.unchecked_ref::<MessageEvent>().data().as_string().as_deref() {
            Some(ANYONE_THERE) if !DISPLACED.get() => tell(MINE),
            Some(MINE) => give_way(),
            _ => {}
        };
    EventListener::new(&window(), "storage", on_storage).forget();
    if let Some(channel) = CHANNEL.with(Clone::clone) {
        EventListener::new(&channel, "message", on_message).forget();
    }
    tell(ANYONE_THERE);
}

fn tell(message: &str) {
    CHANNEL.with(|channel| channel.as_ref().map(|channel| channel.post_message(&message.into())));
}

/// Whether no other tab has written since this one looked.
pub fn is_ours() -> bool {
    let stored = Local.get(STAMP);
    if stored.is_some() && SEEN.with_borrow(|seen| *seen != stored) {
        DISPLACED.set(true);
    }
    !DISPLACED.get()
}

/// Whether this tab may write now.
pub fn claim() -> bool {
    is_ours().then(|| stamp(is_behind())).is_some()
}

/// Makes the other tabs give way. The page must then load afresh.
pub fn take_over() {
    stamp(is_behind());
    tell(MINE);
}

/// Whether storage lacks the last steps of the tab that wrote it.
pub fn is_behind() -> bool {
    Local.get(STAMP).is_some_and(|stamp| stamp.starts_with(BEHIND))
}

pub fn set_behind(behind: bool) {
    if behind != is_behind() && is_ours() {
        stamp(behind);
    }
}

fn stamp(behind: bool) {
    // Keep the stamp's length fixed, so that it can still be replaced when storage is full.
    let (mark, number) = (if behind { BEHIND } else { '0' }, chance().next_u32() % 1_000_000_000);
    let _ = Local.set(STAMP, &format!("{mark}{number:09}"));
    SEEN.set(Local.get(STAMP));
}
