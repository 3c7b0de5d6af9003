//! The audio context: starting it, watching it, and the two buses that every sound goes through.

use super::js::{property, settled};
use leptos::{prelude::window, task::spawn_local};
use std::cell::{Cell, RefCell};
use web_sys::{AudioContext, AudioContextState, GainNode};

#[derive(Clone)]
pub(super) struct Output {
    pub context: AudioContext,
    /// Sets the volume.
    pub master: GainNode,
    /// For the sounds that make way for speech. It leads to `master`.
    pub dipping: GainNode,
}

thread_local! {
    static OUTPUT: RefCell<Option<Output>> = const { RefCell::new(None) };
    static VOLUME: Cell<f32> = const { Cell::new(0.0) };
}

impl Output {
    fn open() -> Option<Self> {
        let context = AudioContext::new().ok()?;
        let (master, dipping) = (context.create_gain().ok()?, context.create_gain().ok()?);
        master.gain().set_value(VOLUME.get());
        dipping
            .connect_with_audio_node(&master)
            .ok()?
            .connect_with_audio_node(&context.destination())
            .ok()?;
        Some(Self { context, master, dipping })
    }
}

pub(super) fn output() -> Option<Output> {
    OUTPUT.with_borrow(Clone::clone)
}

/// From 0 to 1. What is playing follows at once.
pub fn set_volume(volume: f32) {
    VOLUME.set(volume);
    if let Some(output) = output() {
        output.master.gain().set_value(volume);
    }
}

/// Call inside a tap: browsers start sound only there.
pub fn unlock() {
    // Otherwise an iPad's mute switch silences the night.
    if let Some(session) = property(&window().navigator(), "audioSession") {
        let _ = js_sys::Reflect::set(&session, &"type".into(), &"playback".into());
    }
    if output().is_none_or(|output| output.context.state() == AudioContextState::Closed) {
        OUTPUT.set(Output::open());
    }
    if let Some(Ok(resumed)) = output().map(|output| output.context.resume()) {
        spawn_local(async { drop(settled(resumed).await) });
    }
}

/// The audio clock, or `None` unless sound is running.
pub fn clock() -> Option<f64> {
    let context = output()?.context;
    // As text, because iOS has a state, `interrupted`, that web-sys lacks.
    property(&context, "state").filter(|state| state == "running").map(|_| context.current_time())
}

/// Drops a context that has stalled, so that the next tap makes a new one.
pub fn discard() {
    if let Some(Ok(closed)) = OUTPUT.take().map(|output| output.context.close()) {
        spawn_local(async { drop(settled(closed).await) });
    }
}
