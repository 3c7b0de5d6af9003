//! A picture to take away, as data: where its words, rules and faces go. `platform::canvas` paints it.

use crate::party::Portrait;

/// From one line of text to the next, in type sizes.
pub const LINE_HEIGHT: f64 = 1.22;
/// Between paragraphs, in type sizes.
const PARAGRAPH_GAP: f64 = 0.5;
/// In characters. No name is longer.
const LONGEST_WORD: usize = 27;

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub width: f64,
    pub height: f64,
    pub paper: &'static str,
    pub ink: &'static str,
    /// The faces are toned with this colour, if there is one.
    pub tone: Option<&'static str>,
    pub items: Vec<(Area, Item)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// The whole area, in ink.
    Rule,
    /// The whole area, in this colour.
    Panel(&'static str),
    /// In a circle.
    Face(Portrait),
    Text(Text),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub paragraphs: Vec<String>,
    pub typeface: Typeface,
    /// It is set smaller if that is what it takes to fit.
    pub largest: f64,
    pub align: Align,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typeface {
    Display,
    Body,
    /// That of the screens.
    Plain,
    Bold,
    Italic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// From the top corner.
    Start,
    /// Both ways.
    Centre,
}

/// A text that has been broken into lines.
#[derive(Clone, Debug, PartialEq)]
pub struct SetText {
    pub size: f64,
    /// Each with its distance from the top of the first.
    pub lines: Vec<(f64, String)>,
    pub height: f64,
}

impl Text {
    /// The largest setting that fits the area. `ems` measures a line in type sizes.
    pub fn fit(&self, area: Area, ems: impl Fn(&str) -> f64) -> SetText {
        let mut size = self.largest;
        loop {
            let set = self.set(size, area.width / size, &ems);
            let fits =
                set.height <= area.height && set.lines.iter().all(|(_, line)| ems(line) * size <= area.width);
            if fits || size < 4.0 {
                return set;
            }
            size *= 0.95;
        }
    }

    fn set(&self, size: f64, most_ems: f64, ems: &impl Fn(&str) -> f64) -> SetText {
        let (mut lines, mut top) = (Vec::new(), 0.0);
        for paragraph in &self.paragraphs {
            for line in wrap(paragraph, most_ems, ems) {
                lines.push((top, line));
                top += size * LINE_HEIGHT;
            }
            top += size * PARAGRAPH_GAP;
        }
        SetText { size, lines, height: top - size * PARAGRAPH_GAP }
    }
}

/// Breaks after spaces and hyphens, and anywhere in a run of letters too long to be a word.
fn wrap(paragraph: &str, most_ems: f64, ems: &impl Fn(&str) -> f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let words = paragraph.split_inclusive([' ', '-']);
    for word in words.flat_map(|run| run.split_inclusive(move |_| run.chars().count() > LONGEST_WORD)) {
        match lines.last_mut() {
            Some(line) if ems(format!("{line}{word}").trim_end()) <= most_ems => line.push_str(word),
            _ => lines.push(word.into()),
        }
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}
