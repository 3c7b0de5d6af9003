//! Timelines as data: a script and the length of its lines in, the current step out.

mod line;
pub mod synth;

pub use line::Line;

/// The steady sound under a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bed {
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
pub struct Step {
    pub line: Line,
    pub length: Length,
    pub bed: Bed,
    /// A tap jumps from here to the next step that cannot be cut.
    pub can_be_cut: bool,
}

impl Step {
    pub fn say(line: Line, then_wait_ms: u32) -> Self {
        Self { line, length: Length::ThenWait(then_wait_ms), bed: Bed::Silence, can_be_cut: false }
    }

    /// One number a second, from `from` down to `to`.
    pub fn count_down(from: usize, to: usize) -> impl Iterator<Item = Self> {
        let numbers = Line::NUMBERS[to..=from].iter().rev();
        numbers.map(|&line| Self { length: Length::Exactly(1000), ..Self::say(line, 0) })
    }

    pub fn over(self, bed: Bed) -> Self {
        Self { bed, ..self }
    }

    pub fn cuttable(self) -> Self {
        Self { can_be_cut: true, ..self }
    }
}

pub type Script = Vec<Step>;

/// A script with each step placed in time, in milliseconds from its start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline {
    steps: Script,
    /// One more than there are steps: the last is the end.
    starts: Vec<u32>,
}

impl Timeline {
    pub fn new(steps: Script, line_ms: impl Fn(Line) -> u32) -> Self {
        let mut starts = vec![0];
        let mut elapsed = 0;
        for step in &steps {
            elapsed += match step.length {
                Length::ThenWait(ms) => line_ms(step.line) + ms,
                Length::Exactly(ms) => ms,
            };
            starts.push(elapsed);
        }
        Self { steps, starts }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// When a step starts; past the last step, when the script ends.
    pub fn start_of(&self, index: usize) -> u32 {
        self.starts[index.min(self.steps.len())]
    }

    /// The step under way, or `None` once the script is over.
    pub fn index_at(&self, elapsed_ms: u32) -> Option<usize> {
        self.starts[1..].iter().position(|&end| elapsed_ms < end)
    }

    /// Each unbroken stretch of one bed: what it is, its start and its end.
    pub fn beds(&self) -> Vec<(Bed, u32, u32)> {
        let mut index = 0;
        let runs = self.steps.chunk_by(|a, b| a.bed == b.bed).map(|run| {
            index += run.len();
            (run[0].bed, self.start_of(index - run.len()), self.start_of(index))
        });
        runs.filter(|&(bed, ..)| bed != Bed::Silence).collect()
    }
}

/// Where a tap during step `index` leads, if it leads anywhere.
pub fn cut_from(script: &[Step], index: usize) -> Option<usize> {
    script.get(index).filter(|step| step.can_be_cut)?;
    (index..script.len()).find(|&next| !script[next].can_be_cut)
}

/// Where "repeat" leads from step `index`: a count goes back to the line that opened it.
pub fn repeat_from(script: &[Step], index: usize) -> usize {
    script.iter().take(index + 1).rposition(|step| step.line.number().is_none()).unwrap_or(0)
}
