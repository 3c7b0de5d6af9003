//! Performs a script: sounds on the audio clock, captions on the page's, and a watch on both.

use crate::cue::{Clip, Line, Mix, Script, Timeline};
use crate::platform::mixer::{LEAD_MS, Playback};
use crate::platform::{audio, clips::Clips, now};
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
}

pub(super) struct Performance {
    pub script: Script,
    /// The step to start from.
    pub first: usize,
    /// `None` when the sound is off.
    pub voice: Option<(Locale, audio::InUse)>,
    /// Of the captions, which set the pace when the sound is off.
    pub language: Locale,
    pub with_effects: bool,
}

impl Performance {
    /// `keep` is given the sounds, which stop when they are dropped, and `reach` each step in turn.
    pub async fn run(self, keep: impl FnOnce(Playback), reach: impl Fn(usize)) -> Result<(), Trouble> {
        let timeline = match &self.voice {
            Some((voice, _)) => self.start_sound(voice.as_str(), keep).await?,
            None => self.timeline(|line| text::narration::reading_ms(self.language, line)),
        };
        let from_ms = timeline.start_of(self.first);
        let origin = now() + LEAD_MS - f64::from(from_ms);
        let (mut watch, mut current) = (Watch::default(), None);
        TimeoutFuture::new(LEAD_MS as u32).await;
        loop {
            if self.voice.is_some() && !watch.sound_is_running() {
                return Err(Trouble::NoSound);
            }
            let elapsed = ((now() - origin) as u32).max(from_ms);
            let Some(index) = timeline.index_at(elapsed) else { return Ok(()) };
            if current.replace(index) != Some(index) {
                reach(index);
            }
            TimeoutFuture::new((timeline.start_of(index + 1) - elapsed).min(WATCH_MS)).await;
        }
    }

    async fn start_sound(&self, voice: &str, keep: impl FnOnce(Playback)) -> Result<Timeline, Trouble> {
        // Which clips are needed does not depend on their lengths.
        let needed = self.mix(&self.timeline(|_| 1)).clips();
        let clips = Clips::load(&needed, voice).await.ok_or(Trouble::NoRecordings)?;
        sound_has_started().await?;
        let timeline = self.timeline(|line| clips.length_ms(Clip::Line(line)));
        keep(Playback::start(&self.mix(&timeline), &clips).ok_or(Trouble::NoSound)?);
        Ok(timeline)
    }

    fn timeline(&self, line_ms: impl Fn(Line) -> u32) -> Timeline {
        Timeline::new(self.script.clone(), line_ms)
    }

    fn mix(&self, timeline: &Timeline) -> Mix {
        Mix::of(timeline, self.first).with_effects(self.with_effects)
    }
}

async fn sound_has_started() -> Result<(), Trouble> {
    let asked = now();
    while audio::clock().is_none() {
        if now() - asked > PATIENCE_MS {
            return Err(Trouble::NoSound);
        }
        TimeoutFuture::new(20).await;
    }
    Ok(())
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
