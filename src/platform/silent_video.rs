//! A browser keeps the screen on while it plays a video. WebKit counts one only if it has a sound track,
//! is not muted and does not loop, so this one is silent, and is wound back before it ends.

use super::js::settled;
use gloo_events::EventListener;
use leptos::{prelude::document, task::spawn_local};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::HtmlMediaElement;

/// One black frame and silence, for six seconds. In the address, because Safari asks for a file by ranges,
/// which the offline copy does not serve.
const VIDEO: &str = concat!("data:video/mp4;base64,", include_str!("silent_video.base64"));
const REWIND_SECONDS: f64 = 2.0;

thread_local! {
    static PLAYER: RefCell<Option<HtmlMediaElement>> = const { RefCell::new(None) };
}

pub(super) fn play() {
    let player = PLAYER.take().or_else(create);
    if let Some(Ok(started)) = player.as_ref().filter(|player| player.paused()).map(HtmlMediaElement::play) {
        // Ignore a refusal to play: a browser allows it only inside a tap, and the next tap tries again.
        spawn_local(async { drop(settled(started).await) });
    }
    PLAYER.set(player);
}

pub(super) fn stop() {
    // Removing the video from the page also pauses it.
    PLAYER.take().iter().for_each(|player| player.remove());
}

fn create() -> Option<HtmlMediaElement> {
    let player: HtmlMediaElement = document().create_element("video").ok()?.unchecked_into();
    for (name, value) in
        [("src", VIDEO), ("playsinline", ""), ("aria-hidden", "true"), ("class", "silent-video")]
    {
        player.set_attribute(name, value).ok()?;
    }
    let playing = player.clone();
    let rewind =
        move |_: &_| _ = (playing.current_time() > REWIND_SECONDS).then(|| playing.set_current_time(0.0));
    EventListener::new(&player, "timeupdate", rewind).forget();
    document().body()?.append_child(&player).ok()?;
    Some(player)
}
