//! The audio context: starting it, watching it, and the two buses that every sound goes through.

use super::js::{navigator_extras, settled};
use gloo_timers::callback::Timeout;
use leptos::task::spawn_local;
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, GainNode};

/// Long enough not to stop between one line and the next.
const IDLE_MS: u32 = 3000;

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
    static USES: Cell<usize> = const { Cell::new(0) };
    static SUSPENSION: RefCell<Option<Timeout>> = const { RefCell::new(None) };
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

/// Keeps the context running. Without one it is suspended, since on an iPad it pauses the host's own music.
pub struct InUse(());

impl InUse {
    /// A new context starts only inside a tap. One that has run can start again at any time.
    pub fn start() -> Self {
        // Declare the sound as playback, or an iPad's mute switch would silence the night.
        if let Some(session) = navigator_extras().audio_session() {
            session.set_type("playback");
        }
        if output().is_none_or(|output| output.context.state() == AudioContextState::Closed) {
            OUTPUT.set(Output::open());
        }
        USES.set(USES.get() + 1);
        SUSPENSION.take();
        ask_the_context(AudioContext::resume);
        Self(())
    }
}

impl Drop for InUse {
    fn drop(&mut self) {
        USES.set(USES.get() - 1);
        if USES.get() == 0 {
            SUSPENSION.set(Some(Timeout::new(IDLE_MS, || ask_the_context(AudioContext::suspend))));
        }
    }
}

/// Call inside a tap, so that a clock can start a sound later.
pub fn unlock() {
    if output().is_none() || USES.get() > 0 {
        drop(InUse::start());
    }
}

fn ask_the_context(request: fn(&AudioContext) -> Result<js_sys::Promise, JsValue>) {
    if let Some(Ok(answer)) = output().map(|output| request(&output.context)) {
        spawn_local(async { drop(settled(answer).await) });
    }
}

/// The audio clock, or `None` unless sound is running.
pub fn clock() -> Option<f64> {
    let context = output()?.context;
    (context.state() == AudioContextState::Running).then(|| context.current_time())
}

/// Drops a context that has stalled, or that iOS may have broken in the background. The next tap makes another.
pub fn discard() {
    ask_the_context(AudioContext::close);
    OUTPUT.take();
}
