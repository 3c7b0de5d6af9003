//! Plays a mix. Every sound is placed on the audio clock up front, so a busy page cannot delay one.

use super::audio::{self, InUse, Output};
use super::clips::Clips;
use crate::cue::{DIP, LEAD_MS, Mix, Sound, TimedClip};
use gloo_timers::callback::Timeout;
use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;
use web_sys::{AudioBuffer, AudioNode, AudioScheduledSourceNode, GainNode};

// In seconds. A gain is most of the way to its target after three time constants.
const DIP_AHEAD: f64 = 0.11;
const FALL_CONSTANT: f64 = 0.02;
const RISE_CONSTANT: f64 = 0.25;
const FADE: f64 = 0.1;

/// The audio clock can start late.
const END_MARGIN_MS: u32 = 1000;

/// Sounds that fade out when this is dropped. Once they have ended it holds no memory, and lets the context rest.
pub struct Playback {
    scheduled: Rc<RefCell<Option<Scheduled>>>,
    _end: Option<Timeout>,
}

struct Scheduled {
    output: Output,
    sources: Vec<(AudioScheduledSourceNode, GainNode)>,
    has_speech: bool,
    _in_use: InUse,
}

impl Playback {
    /// It leaves out any sound that is not among the clips, and is `None` if that leaves nothing.
    pub fn start(mix: &Mix, clips: &Clips) -> Option<Self> {
        let (_in_use, output) = (InUse::start(), audio::output()?);
        let origin = output.context.current_time() + seconds(LEAD_MS);
        let mut scheduled =
            Scheduled { output, sources: Vec::new(), has_speech: !mix.dips.is_empty(), _in_use };
        for (placed, buffer) in mix.placed.iter().filter_map(|placed| Some((placed, clips.get(placed.clip)?)))
        {
            scheduled.schedule(placed, buffer, origin)?;
        }
        scheduled.sources.first()?;
        for dip in &mix.dips {
            scheduled.dip(dip, origin)?;
        }
        let scheduled = Rc::new(RefCell::new(Some(scheduled)));
        let ending = scheduled.clone();
        let finish = move || {
            if let Some(mut ended) = ending.take() {
                // Mark this speech as over, so that stopping it later does not cancel the next script's
                // volume dips.
                ended.has_speech = false;
            }
        };
        let _end =
            mix.end_ms(|clip| clips.length_ms(clip)).map(|ms| Timeout::new(ms + END_MARGIN_MS, finish));
        Some(Self { scheduled, _end })
    }

    /// `false` once it has ended, or the context that it plays in has been discarded.
    pub fn is_live(&self) -> bool {
        let ours = self.scheduled.borrow().as_ref().map(|scheduled| scheduled.output.context.clone());
        ours.is_some() && ours == audio::output().map(|output| output.context)
    }
}

impl Scheduled {
    fn schedule(&mut self, placed: &TimedClip, buffer: &AudioBuffer, origin: f64) -> Option<()> {
        let (Output { context, master, dipping }, sound) = (&self.output, placed.clip.sound());
        let bus: &AudioNode = if sound.is_some_and(Sound::dips_under_speech) { dipping } else { master };
        let (source, fader) = (context.create_buffer_source().ok()?, context.create_gain().ok()?);
        source.set_buffer(Some(buffer));
        source.connect_with_audio_node(&fader).ok()?.connect_with_audio_node(bus).ok()?;
        let (start, mut offset) = (origin + seconds(placed.start_ms), 0.0);
        if let Some(loop_ms) = sound.and_then(Sound::loop_ms) {
            offset = seconds(Sound::LOOP_MARGIN_MS);
            source.set_loop(true);
            source.set_loop_start(offset);
            source.set_loop_end(offset + seconds(loop_ms));
            fader.gain().set_value(0.0);
            fader.gain().set_target_at_time(1.0, start, FALL_CONSTANT).ok()?;
        }
        source.start_with_when_and_grain_offset(start, offset).ok()?;
        let source = AudioScheduledSourceNode::from(source);
        if let Some(until_ms) = placed.until_ms {
            fade_out(&source, &fader, origin + seconds(until_ms) - FADE)?;
        }
        self.sources.push((source, fader));
        Some(())
    }

    /// The bus is shared, so music and effects that started apart from this dip too.
    fn dip(&self, speech: &Range<u32>, origin: f64) -> Option<()> {
        let gain = self.output.dipping.gain();
        gain.set_target_at_time(DIP, origin + seconds(speech.start) - DIP_AHEAD, FALL_CONSTANT).ok()?;
        gain.set_target_at_time(1.0, origin + seconds(speech.end), RISE_CONSTANT).ok().map(drop)
    }
}

impl Drop for Scheduled {
    fn drop(&mut self) {
        let now = self.output.context.current_time();
        for (source, fader) in &self.sources {
            fade_out(source, fader, now);
        }
        if self.has_speech {
            let gain = self.output.dipping.gain();
            let _ = gain.cancel_scheduled_values(now);
            // Raise the volume now: later, it would undo the first dip of the next script.
            let _ = gain.set_target_at_time(1.0, now, RISE_CONSTANT);
        }
    }
}

/// A sound that is cut dead clicks.
fn fade_out(source: &AudioScheduledSourceNode, fader: &GainNode, from: f64) -> Option<()> {
    fader.gain().cancel_scheduled_values(from).ok()?.set_target_at_time(0.0, from, FALL_CONSTANT).ok()?;
    source.stop_with_when(from + FADE).ok()
}

fn seconds(ms: u32) -> f64 {
    f64::from(ms) / 1000.0
}
