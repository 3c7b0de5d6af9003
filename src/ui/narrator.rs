//! Performs a script: sounds on the audio clock, captions on the page's, and a watch on both.

use super::prelude::*;
use crate::cue::{self, Line, Script, Step, Timeline};
use crate::platform::{audio, audio::Playback, clips, now, spawn, speech};
use gloo_timers::future::TimeoutFuture;

const WATCH_MS: u32 = 200;
/// How long sound may take to start, and how long its clock may stand still.
const PATIENCE_MS: f64 = 1500.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    Muted,
    Recorded,
    Device,
    /// French, on a device that cannot speak it.
    Missing,
}

impl Voice {
    pub fn of(app: App) -> Self {
        let settings = app.settings();
        match app.lang() {
            _ if settings.is_silent() => Self::Muted,
            Lang::Fr if !settings.english_voice && app.has_french_voice.get() => Self::Device,
            Lang::Fr if !settings.english_voice => Self::Missing,
            _ => Self::Recorded,
        }
    }

    /// "Top!" is the same word in both languages, and too urgent for speech synthesis.
    fn has_recording(self, line: Line) -> bool {
        self == Self::Recorded || (self != Self::Muted && line == Line::Top)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    Hidden,
    NoSound,
    NoRecordings,
    NoSpeech,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Progress {
    #[default]
    Idle,
    At(usize),
    Paused(usize),
    Stopped(Trouble),
    Ended,
}

/// Falls silent when its screen goes.
#[derive(Clone, Copy)]
pub struct Narrator {
    app: App,
    pub progress: Local<Progress>,
    script: Local<Script>,
    /// Goes up with each start and stop, which tells an older performance to leave.
    take: Local<usize>,
    playback: StoredValue<Option<Playback>, LocalStorage>,
}

impl Narrator {
    pub fn new(app: App) -> Self {
        let narrator = Self {
            app,
            progress: Local::default(),
            script: Local::default(),
            take: Local::default(),
            playback: StoredValue::new_local(None),
        };
        app.hidden.on_bump(move || {
            if matches!(narrator.progress.peek(), Progress::At(_)) {
                narrator.halt(Progress::Stopped(Trouble::Hidden));
            }
        });
        on_cleanup(speech::stop);
        narrator
    }

    /// Call inside a tap, or soon after one.
    pub fn play(self, script: Script) {
        self.script.set(script);
        self.play_from(0);
    }

    /// Goes on from the same step in a script of the same shape.
    pub fn retime(self, script: Script) {
        self.script.set(script);
        if let Progress::At(_) = self.progress.peek() {
            self.repeat();
        }
    }

    pub fn pause(self) {
        if let Progress::At(index) = self.progress.peek() {
            self.halt(Progress::Paused(index));
        }
    }

    /// Says the current line again, and goes on from there.
    pub fn repeat(self) {
        if let Progress::At(index) | Progress::Paused(index) = self.progress.peek() {
            self.play_from(cue::repeat_from(&self.script.peek(), index));
        }
    }

    pub fn cut_leads_to(self) -> Option<usize> {
        let Progress::At(index) = self.progress.get() else { return None };
        cue::cut_from(&self.script.peek(), index)
    }

    pub fn step(self) -> Option<Step> {
        let (Progress::At(index) | Progress::Paused(index)) = self.progress.get() else { return None };
        self.script.peek().get(index).copied()
    }

    /// The current line, as large as it can be.
    pub fn caption(self) -> Html {
        let t = self.app.lang();
        let words = move || match self.step().map(|step| (step.line, step.line.number())) {
            Some((_, Some(number))) => text("cue", number.to_string()),
            Some((Line::Top, _)) => text("cue top", t.line(Line::Top)),
            Some((line, _)) => text("spoken", t.line(line)),
            None => nothing(),
        };
        status("caption", live(words))
    }

    pub fn trouble(self) -> Html {
        let t = self.app.lang();
        let message = move || match self.progress.get() {
            Progress::Stopped(Trouble::Hidden) => t.cue_interrupted(),
            Progress::Stopped(Trouble::NoSound) => t.sound_stopped(),
            Progress::Stopped(Trouble::NoRecordings) => t.recordings_missing(),
            Progress::Stopped(Trouble::NoSpeech) => t.speech_failed(),
            _ => "",
        };
        status("fault", live_text(move || message().into()))
    }

    pub fn halt(self, progress: Progress) {
        self.take.bump();
        self.playback.try_set_value(None);
        speech::stop();
        self.progress.set(progress);
    }

    pub fn play_from(self, first: usize) {
        self.halt(Progress::At(first));
        let (take, voice) = (self.take.peek(), untrack(|| Voice::of(self.app)));
        if voice != Voice::Muted {
            audio::unlock();
        }
        if voice == Voice::Device {
            speech::unlock();
        }
        spawn(async move {
            let result = self.perform(take, first, voice).await;
            match result {
                _ if self.take.peek() != take => {}
                // The last sound is left to ring.
                Ok(()) => self.progress.set(Progress::Ended),
                Err(trouble) => {
                    if trouble == Trouble::NoSound {
                        audio::discard();
                    }
                    self.halt(Progress::Stopped(trouble));
                }
            }
        });
    }

    async fn perform(self, take: usize, first: usize, voice: Voice) -> Result<(), Trouble> {
        let (t, script, audible) = (self.app.lang(), self.script.peek(), voice != Voice::Muted);
        let volume = f32::from(self.app.settings().volume) / 100.0;
        if audible {
            prepare(&script, voice).await?;
        }
        if self.take.peek() != take {
            return Ok(());
        }
        let length = |line| {
            clips::length_ms(line).filter(|_| voice.has_recording(line)).unwrap_or_else(|| t.reading_ms(line))
        };
        let timeline = Timeline::new(script, &length);
        if audible {
            let playback = Playback::start(&timeline, first, volume, &|line| voice.has_recording(line));
            self.playback.try_set_value(Some(playback.ok_or(Trouble::NoSound)?));
        }
        let origin = now() + audio::LEAD_MS - f64::from(timeline.start_of(first));
        let (mut watch, mut current) = (Watch::default(), None);
        TimeoutFuture::new(audio::LEAD_MS as u32).await;
        while self.take.peek() == take {
            if audible && !watch.sound_is_running() {
                return Err(Trouble::NoSound);
            }
            if voice == Voice::Device && speech::has_failed() {
                return Err(Trouble::NoSpeech);
            }
            let elapsed = ((now() - origin) as u32).max(timeline.start_of(first));
            let Some(index) = timeline.index_at(elapsed) else { break };
            if current.replace(index) != Some(index) {
                self.progress.set(Progress::At(index));
                if voice == Voice::Device {
                    speak(t, timeline.steps()[index].line, volume);
                }
            }
            TimeoutFuture::new((timeline.start_of(index + 1) - elapsed).min(WATCH_MS)).await;
        }
        Ok(())
    }
}

async fn prepare(script: &[Step], voice: Voice) -> Result<(), Trouble> {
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

fn speak(t: Lang, line: Line, volume: f32) {
    // A slow voice may finish its sentence, but not talk over a cue.
    if line == Line::Top || line.number().is_some() {
        speech::stop();
    }
    if line != Line::Top {
        speech::say(t.line(line), volume);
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
