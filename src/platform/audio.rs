//! Plays a timeline. Every sound is placed on the audio clock up front, so a busy page cannot delay one.

use super::clips;
use super::js::{property, settled};
use crate::cue::{Bed, Line, Timeline, synth::Sound};
use leptos::{prelude::window, task::spawn_local};
use std::cell::RefCell;
use web_sys::{AudioBuffer, AudioContext, AudioContextState, AudioScheduledSourceNode, GainNode};

/// From scheduling to the first sound: enough for the audio thread to hear of it.
pub const LEAD_MS: f64 = 120.0;

thread_local! {
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

fn context() -> Option<AudioContext> {
    CONTEXT.with_borrow(Clone::clone)
}

/// Call inside a tap: browsers start sound only there.
pub fn unlock() {
    // Otherwise an iPad's mute switch silences the night.
    if let Some(session) = property(&window().navigator(), "audioSession") {
        let _ = js_sys::Reflect::set(&session, &"type".into(), &"playback".into());
    }
    if context().is_none_or(|context| context.state() == AudioContextState::Closed) {
        CONTEXT.set(AudioContext::new().ok());
    }
    if let Some(Ok(resumed)) = context().map(|context| context.resume()) {
        spawn_local(async { drop(settled(resumed).await) });
    }
}

/// The audio clock, or `None` unless sound is running.
pub fn clock() -> Option<f64> {
    // As text, because iOS has a state, `interrupted`, that web-sys lacks.
    context()
        .filter(|context| property(context, "state").is_some_and(|state| state == "running"))
        .map(|context| context.current_time())
}

/// Drops a context that has stalled, so that the next tap makes a new one.
pub fn discard() {
    if let Some(Ok(closed)) = CONTEXT.take().map(|context| context.close()) {
        spawn_local(async { drop(settled(closed).await) });
    }
}

/// Sounds that stop when this is dropped.
pub struct Playback {
    context: AudioContext,
    output: GainNode,
    sources: Vec<AudioScheduledSourceNode>,
}

impl Playback {
    /// Plays from step `first`, with the recordings of the lines that `is_recorded` picks.
    pub fn start(
        timeline: &Timeline,
        first: usize,
        volume: f32,
        is_recorded: impl Fn(Line) -> bool,
    ) -> Option<Self> {
        let from_ms = timeline.start_of(first);
        // Synthesis takes a moment, so gather every buffer before reading the clock.
        let mut plan: Vec<(AudioBuffer, u32, Option<u32>)> = Vec::new();
        for (index, step) in timeline.steps().iter().enumerate().skip(first) {
            let effect = if step.line == Line::Top {
                Some(Sound::Bell)
            } else {
                step.line.number().map(|_| Sound::Tick)
            };
            let voice = clips::line(step.line).filter(|_| is_recorded(step.line));
            plan.extend(
                voice
                    .into_iter()
                    .chain(effect.and_then(clips::sound))
                    .map(|buffer| (buffer, timeline.start_of(index), None)),
            );
        }
        for (bed, start, end) in timeline.beds().into_iter().filter(|&(_, _, end)| end > from_ms) {
            let sound = if bed == Bed::Music { Sound::Waltz } else { Sound::Rain };
            plan.push((clips::sound(sound)?, start.max(from_ms), Some(end)));
        }

        let context = context()?;
        let output = context.create_gain().ok()?;
        output.gain().set_value(volume);
        output.connect_with_audio_node(&context.destination()).ok()?;
        let origin = context.current_time() + (LEAD_MS - f64::from(from_ms)) / 1000.0;
        let seconds = |ms: u32| origin + f64::from(ms) / 1000.0;
        let mut playback = Self { context, output, sources: Vec::new() };
        for (buffer, start, end) in plan {
            playback.schedule(&buffer, seconds(start), end.map(seconds))?;
        }
        Some(playback)
    }

    fn schedule(&mut self, buffer: &AudioBuffer, start: f64, loop_until: Option<f64>) -> Option<()> {
        let source = self.context.create_buffer_source().ok()?;
        source.set_buffer(Some(buffer));
        source.set_loop(loop_until.is_some());
        source.connect_with_audio_node(&self.output).ok()?;
        let source = AudioScheduledSourceNode::from(source);
        source.start_with_when(start).ok()?;
        if let Some(end) = loop_until {
            source.stop_with_when(end).ok()?;
        }
        self.sources.push(source);
        Some(())
    }
}

impl Drop for Playback {
    fn drop(&mut self) {
        for source in &self.sources {
            let _ = source.stop();
        }
        let _ = self.output.disconnect();
    }
}
