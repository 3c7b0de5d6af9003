//! Every sound of a script placed in time, and when the others make way for the voice.

use super::{Background, Cue, Line, Sound, Timeline};
use crate::party::PlayerId;
use std::ops::Range;

/// From scheduling a mix to its first sound, which gives the audio thread time to hear of it.
pub const LEAD_MS: u32 = 120;
/// The gain of a sound that has dipped under speech.
pub const DIP: f32 = 0.4;
/// Music stays down through a shorter gap between lines, so that it does not pump.
const SHORTEST_RISE_MS: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clip {
    Line(Line),
    /// A player's own recording, which is on the device and in no file of the site.
    Name(PlayerId),
    Sound(Sound),
}

impl Clip {
    /// Its file, given the language of the voice.
    pub fn path(self, voice: &str) -> String {
        match self {
            Self::Line(line) => format!("voice/{voice}/{}.mp3", line.id()),
            Self::Name(player) => format!("name/{}", player.0),
            Self::Sound(sound) => format!("sound/{}.mp3", sound.id()),
        }
    }

    pub fn sound(self) -> Option<Sound> {
        if let Self::Sound(sound) = self { Some(sound) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedClip {
    pub clip: Clip,
    pub start_ms: u32,
    /// When a loop stops. Without this it goes on until it is dropped.
    pub until_ms: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mix {
    pub placed: Vec<TimedClip>,
    pub dips: Vec<Range<u32>>,
}

impl Mix {
    /// From step `first`, which starts at 0.
    pub fn of(timeline: &Timeline, first: usize) -> Self {
        let (mut mix, from) = (Self::default(), timeline.start_of(first));
        for (index, cue) in timeline.cues().iter().enumerate().skip(first) {
            let speech = timeline.speech_of(index);
            mix.add_cue(cue, speech.start - from..speech.end - from);
        }
        for sound in [Sound::Waltz, Sound::Rain, Sound::Clock] {
            let runs = timeline.runs(|cue| lies_under(sound, cue));
            mix.placed.extend(runs.into_iter().filter(|run| run.end > from).map(|run| TimedClip {
                clip: Clip::Sound(sound),
                start_ms: run.start.saturating_sub(from),
                until_ms: Some(run.end - from),
            }));
        }
        mix
    }

    /// Sounds with no words, each with its start.
    pub fn of_sounds(sounds: &[(Sound, u32)]) -> Self {
        let mut mix = Self::default();
        sounds.iter().for_each(|&(sound, start_ms)| mix.place(Clip::Sound(sound), start_ms));
        mix
    }

    pub fn with_effects(mut self, are_on: bool) -> Self {
        self.placed.retain(|placed| are_on || !placed.clip.sound().is_some_and(Sound::is_effect));
        self
    }

    pub fn clips(&self) -> Vec<Clip> {
        self.placed.iter().map(|placed| placed.clip).collect()
    }

    /// When the last sound has ended, or `None` if a loop never does.
    pub fn end_ms(&self, length_ms: impl Fn(Clip) -> u32) -> Option<u32> {
        let end = |placed: &TimedClip| match placed.clip.sound().and_then(Sound::loop_ms) {
            Some(_) => placed.until_ms,
            None => Some(placed.start_ms + length_ms(placed.clip)),
        };
        self.placed.iter().try_fold(0, |latest, placed| Some(end(placed)?.max(latest)))
    }

    fn add_cue(&mut self, cue: &Cue, speech: Range<u32>) {
        self.place(Clip::Line(cue.line), speech.start);
        if let Some(name) = cue.name {
            self.place(Clip::Name(name.player), speech.end - name.length_ms);
        }
        if cue.line == Line::Top {
            self.place(Clip::Sound(Sound::Bell), speech.start);
        } else if cue.line.number().is_some() {
            self.place(Clip::Sound(Sound::Tick), speech.start);
        }
        if let Some(sound) = cue.sound_after {
            self.place(Clip::Sound(sound), speech.end);
        }
        match self.dips.last_mut() {
            Some(dip) if speech.start < dip.end + SHORTEST_RISE_MS => dip.end = speech.end,
            _ => self.dips.push(speech),
        }
    }

    fn place(&mut self, clip: Clip, start_ms: u32) {
        self.placed.push(TimedClip { clip, start_ms, until_ms: None });
    }
}

fn lies_under(sound: Sound, cue: &Cue) -> bool {
    match cue.background {
        Background::Silence => false,
        Background::Music => sound == Sound::Waltz,
        // Leave out the ticking clock while numbers are spoken: its beat would clash with the count.
        Background::Ambience => {
            sound == Sound::Rain || (sound == Sound::Clock && cue.line.number().is_none())
        }
    }
}
