//! Timelines as data: a script and the length of its lines in, the current step out.

mod line;
mod mix;
mod names;
mod sound;

pub use line::{Captions, Line};
pub use mix::{Clip, DIP, LEAD_MS, Mix, TimedClip};
pub use names::{RecordedName, Said, with_recorded_names};
pub use sound::Sound;

use std::ops::Range;

/// The steady sound under a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    Silence,
    Music,
    Ambience,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    /// The line, then this many milliseconds.
    ThenWait(u32),
    /// This many milliseconds, whatever the line takes.
    Exactly(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    /// Milliseconds before the line.
    pub pause_ms: u32,
    pub line: Line,
    /// It ends the line.
    pub name: Option<RecordedName>,
    pub said: Said,
    pub length: Length,
    pub background: Background,
    /// Starts as the line ends.
    pub sound_after: Option<Sound>,
    /// A tap jumps from here to the next step that cannot be cut.
    pub can_be_cut: bool,
}

impl Cue {
    pub fn say(line: Line, then_wait_ms: u32) -> Self {
        let length = Length::ThenWait(then_wait_ms);
        Self {
            pause_ms: 0,
            line,
            name: None,
            said: Said::Regardless,
            length,
            background: Background::Silence,
            sound_after: None,
            can_be_cut: false,
        }
    }

    /// One number a second, from `from` down to `to`.
    pub fn count_down(from: usize, to: usize) -> impl Iterator<Item = Self> {
        let numbers = Line::NUMBERS[to..=from].iter().rev();
        numbers.map(|&line| Self { length: Length::Exactly(1000), ..Self::say(line, 0) })
    }

    pub fn over(self, background: Background) -> Self {
        Self { background, ..self }
    }

    pub fn after(self, pause_ms: u32) -> Self {
        Self { pause_ms, ..self }
    }

    pub fn then(self, sound: Sound) -> Self {
        Self { sound_after: Some(sound), ..self }
    }

    pub fn cuttable(self) -> Self {
        Self { can_be_cut: true, ..self }
    }
}

pub type Script = Vec<Cue>;

/// A line and a breath.
pub fn say(line: Line) -> Cue {
    Cue::say(line, 600)
}

pub fn spoken(lines: &[Line]) -> Script {
    lines.iter().copied().map(say).collect()
}

/// A script with each step placed in time, in milliseconds from its start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline {
    cues: Script,
    /// One more than there are steps: the last is the end.
    starts: Vec<u32>,
    lines_ms: Vec<u32>,
}

impl Timeline {
    pub fn new(cues: Script, line_ms: impl Fn(Line) -> u32) -> Self {
        let mut starts = vec![0];
        let mut elapsed = 0;
        let lines_ms: Vec<u32> =
            cues.iter().map(|cue| line_ms(cue.line) + cue.name.map_or(0, |name| name.length_ms)).collect();
        for (cue, line_ms) in cues.iter().zip(&lines_ms) {
            elapsed += cue.pause_ms;
            elapsed += match cue.length {
                Length::ThenWait(ms) => line_ms + ms,
                Length::Exactly(ms) => ms,
            };
            starts.push(elapsed);
        }
        Self { cues, starts, lines_ms }
    }

    pub fn cues(&self) -> &[Cue] {
        &self.cues
    }

    /// When a step starts; past the last step, when the script ends.
    pub fn start_of(&self, index: usize) -> u32 {
        self.starts[index.min(self.cues.len())]
    }

    /// The step under way, or `None` once the script is over.
    pub fn index_at(&self, elapsed_ms: u32) -> Option<usize> {
        self.starts[1..].iter().position(|&end| elapsed_ms < end)
    }

    /// When a step's line is heard.
    pub fn speech_of(&self, index: usize) -> Range<u32> {
        let start = self.start_of(index) + self.cues[index].pause_ms;
        start..start + self.lines_ms[index]
    }

    /// Each unbroken stretch of steps that pass the test.
    fn runs(&self, test: impl Fn(&Cue) -> bool) -> Vec<Range<u32>> {
        let mut index = 0;
        let runs = self.cues.chunk_by(|a, b| test(a) == test(b)).filter_map(|run| {
            index += run.len();
            test(&run[0]).then(|| self.start_of(index - run.len())..self.start_of(index))
        });
        runs.collect()
    }
}

/// Where a tap during step `index` leads, if it leads anywhere.
pub fn cut_from(script: &[Cue], index: usize) -> Option<usize> {
    script.get(index).filter(|cue| cue.can_be_cut)?;
    (index..script.len()).find(|&next| !script[next].can_be_cut)
}

/// Where "repeat" leads from step `index`: a count goes back to the line that opened it.
pub fn repeat_from(script: &[Cue], index: usize) -> usize {
    script.iter().take(index + 1).rposition(|cue| cue.line.number().is_none()).unwrap_or(0)
}
