//! Names as people paste them from a chat, a message or a spreadsheet.

mod chat;
mod cuts;
mod groups;
mod lines;
mod listed;
mod shape;
mod sheet;
mod words;

pub use listed::{Listed, NameDoubt};

use super::{NameError, Roster, unicode};
use lines::Lines;

pub const MAX_PASTE_CHARS: usize = 20_000;
/// Room for a chat's messages, or for as many lines unticked as ticked.
const MAX_LINES: usize = 4 * Roster::MAX_PEOPLE;
/// More would crowd out the names.
const COLUMNS_OFFERED: usize = 4;

/// Where one person ends and the next begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Split {
    /// At each line end, comma, semicolon, tab and "and".
    Commas,
    Lines,
    /// By lines, each as "Surname, First name".
    SurnameFirst,
    /// By lines, each from this column alone, counted from 0.
    Column(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the list is longer than a roster can be")]
pub struct TooLong;

/// Who was understood, for the host to correct before anyone is added.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Paste {
    pub entries: Vec<Listed>,
    /// The one in use, and each other that gives other people.
    pub splits: Vec<Split>,
    pub split: Option<Split>,
    /// The host chose the split, so it is no guess.
    pub is_chosen: bool,
}

impl Paste {
    /// With no `chosen` split, it takes the likeliest.
    pub fn read(text: &str, chosen: Option<Split>, roster: &Roster) -> Result<Self, TooLong> {
        if text.chars().nth(MAX_PASTE_CHARS).is_some() {
            return Err(TooLong);
        }
        let text = unicode::visible(text);
        let lines: Vec<&str> =
            text.split(['\n', '\r', '\u{2028}']).filter(|line| !line.trim().is_empty()).collect();
        let is_too_wide = |line: &&str| cuts::series(line).len() > MAX_LINES;
        if lines.len() > MAX_LINES || lines.iter().any(is_too_wide) {
            return Err(TooLong);
        }
        let mut paste = match chat::people(&lines) {
            Some(entries) => Self { entries, split: Some(Split::Lines), ..Self::default() },
            None => Self::of_list(&Lines::of(&lines), chosen),
        };
        if paste.is_list() {
            let wanted = paste.entries.iter().filter(|entry| entry.is_wanted).count();
            if wanted.max(paste.entries.len() - wanted) > Roster::MAX_PEOPLE {
                return Err(TooLong);
            }
            listed::doubt_other_text(&mut paste.entries);
            listed::doubt_repeats(&mut paste.entries, roster);
        }
        Ok(paste)
    }

    fn of_list(lines: &Lines, chosen: Option<Split>) -> Self {
        if let Some(name) = lines.lone_name() {
            return Self { entries: vec![Listed::verbatim(name)], ..Self::default() };
        }
        let split = chosen.unwrap_or_else(|| lines.likeliest_split());
        let mut entries = lines.people(split);
        let offered = if lines.has_labels() { 0 } else { COLUMNS_OFFERED };
        let columns = lines.columns.candidates.iter().take(offered).map(|&at| Split::Column(at));
        let (mut splits, mut readings) = (Vec::new(), vec![entries.clone()]);
        for other in [Split::Commas, Split::Lines, Split::SurnameFirst].into_iter().chain(columns) {
            let reading = lines.people(other);
            if other == split || (!readings.contains(&reading) && reading.len() <= Roster::MAX_PEOPLE) {
                splits.push(other);
                readings.push(reading);
            }
        }
        if chosen.is_none() && split == Split::Lines && lines.columns.is_guess {
            entries = entries.into_iter().map(|entry| entry.doubted(NameDoubt::Guess)).collect();
        }
        Self { entries, splits, split: Some(split), is_chosen: chosen.is_some() }
    }

    /// Whether some name is unticked only because the reading is a guess.
    pub fn has_guesses(&self) -> bool {
        self.entries.iter().any(|entry| !entry.is_wanted && entry.is_guess())
    }

    /// Whether nobody is ticked, although some are not on the roster yet.
    pub fn awaits_ticks(&self) -> bool {
        let is_known =
            |entry: &Listed| matches!(entry.doubt, Some(NameDoubt::AlreadyHere | NameDoubt::Heading));
        !self.entries.iter().any(|entry| entry.is_wanted) && !self.entries.iter().all(is_known)
    }

    pub fn accept_guesses(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.is_wanted |= entry.is_guess());
    }

    /// Whether there is anything to show but one name as it was typed.
    pub fn is_list(&self) -> bool {
        self.split.is_some() && !self.entries.is_empty()
    }

    /// Carries the host's corrections over from an earlier reading.
    pub fn keep_corrections(&mut self, earlier: &Self) {
        let mut left: Vec<&Listed> = earlier.entries.iter().filter(|_| earlier.is_list()).collect();
        for entry in &mut self.entries {
            if let Some(at) = left.iter().position(|old| old.found == entry.found) {
                let old = left.remove(at);
                if old.is_corrected() {
                    (entry.name, entry.is_wanted) = (old.name.clone(), old.is_wanted);
                }
            }
        }
    }

    /// Adds everyone who is wanted, and returns those refused with their fault.
    pub fn add_to(&self, roster: &mut Roster) -> Vec<(String, NameError)> {
        if self.entries.is_empty() {
            return vec![(String::new(), NameError::Empty)];
        }
        let wanted = self.entries.iter().filter(|entry| entry.is_wanted);
        wanted.filter_map(|entry| Some((entry.name.clone(), roster.add(&entry.name).err()?))).collect()
    }
}

impl Roster {
    /// Adds a list by its likeliest reading, and returns those refused with their fault.
    pub fn add_list(&mut self, text: &str) -> Vec<(String, NameError)> {
        match Paste::read(text, None, self) {
            Ok(paste) => paste.add_to(self),
            Err(TooLong) => vec![(String::new(), NameError::RosterFull)],
        }
    }
}
