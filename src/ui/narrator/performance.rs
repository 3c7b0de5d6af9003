//! Performs a script: sounds on the audio clock, captions on the page's, and a watch on both.

use super::voice::Voice;
use crate::cue::{Line, Script, Timeline};
use crate::platform::{audio, audio::Playback, clips, now, speech};
use crate::text::{self, I18nLocaleTrait, Locale};
use gloo_timers::future::TimeoutFuture;

const WATCH_MS: u32 = 200;
/// How long sound may take to start, and how long its clock may stand still.
const PATIENCE_MS: f64 = 1500.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("the page was hidden")]
    Hidden,
    #[error("the sound did not start, or stopped")]
    NoSound,
    #[error("a recording could not be loaded")]
    NoRecordings,
    #[error("the device's voice failed")]
    NoSpeech,
}

pub(super) struct Performance {
    pub script: Script,
    /// The step to start from.
    pub first: usize,
    pub voice: Voice,
    /// Of the captions, which set the pace where there is no recording.
    pub language: Locale,
    pub volume: f32,
}

impl Performance {
    /// Call inside a tap: browsers start sound only there.
    pub fn unlock(&self) {
        if self.voice != Voice::Muted {
            audio::unlock();
        }
        if let Voice::Device(language) = self.voice {
            speech::unlock(language.as_str());
        }
    }

    /// `keep` is given the sounds, which stop when they are dropped, and `reach` each step in turn.
    pub async fn run(self, keep: impl FnOnce(Playback), reach: impl Fn(usize)) -> Result<(), Trouble> {
        let Self { script, first, voice, language, volume } = self;
        let audible = voice != Voice::Muted;
        if audible {
            prepare(&script, voice).await?;
        }
        let length = |line| {
            let recorded = clips::length_ms(line).filter(|_| voice.has_recording(line));
            recorded.unwrap_or_else(|| text::narration::reading_ms(language, line))
        };
        let timeline = Timeline::new(script, length);
        if audible {
            let playback = Playback::start(&timeline, first, volume, |line| voice.has_recording(line));
            keep(playback.ok_or(Trouble::NoSound)?);
        }
        let origin = now() + audio::LEAD_MS - f64::from(timeline.start_of(first));
        let (mut watch, mut current) = (Watch::default(), None);
        TimeoutFuture::new(audio::LEAD_MS as u32).await;
        loop {
            if audible && !watch.sound_is_running() {
                return Err(Trouble::NoSound);
            }
            if matches!(voice, Voice::Device(_)) && speech::has_failed() {
                return Err(Trouble::NoSpeech);
            }
            let elapsed = ((now() - origin) as u32).max(timeline.start_of(first));
            let Some(index) = timeline.index_at(elapsed) else { return Ok(()) };
            if current.replace(index) != Some(index) {
                reach(index);
                if let Voice::Device(language) = voice {
                    speak(language, timeline.steps()[index].line, volume);
                }
            }
            TimeoutFuture::new((timeline.start_of(index + 1) - elapsed).min(WATCH_MS)).await;
        }
    }
}

async fn prepare(script: &Script, voice: Voice) -> Result<(), Trouble> {
    let lines: Vec<Line> =
        script.iter().map(|step| step.line).filter(|&line| voice.has_recording(line)).collect();
    clips::load(&lines).await.ok_or(Trouble::NoRecordings)?;
    let asked = now();
    while audio::clock().is_none() {
        if now() - asked > PATIENCE_MS {
            return Err(Trouble::NoSound);
        }
        TimeoutFuture::new(20).await;
    }
    Ok(())
}

fn speak(language: Locale, line: Line, volume: f32) {
    // A slow voice may finish its sentence, but not talk over a cue.
    if line == Line::Top || line.number().is_some() {
        speech::stop();
    }
    if line != Line::Top {
        speech::say(text::narration::line(language, line), language.as_str(), volume);
    }
}

/// A context can claim to be running while its clock stands still.
#[derive(Default)]
struct Watch {
    clock: Option<f64>,
    moved_at: f64,
}

impl Watch {
    fn sound_is_running(&mut self) -> bool {
        let clock = audio::clock();
        if clock != self.clock {
            *self = Self { clock, moved_at: now() };
        }
        clock.is_some() && now() - self.moved_at < PATIENCE_MS
    }
}
