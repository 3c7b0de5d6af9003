//! Names as people paste them from a chat, a message or a spreadsheet.

mod cuts;
mod lines;
mod listed;

pub use listed::{Doubt, Listed};

use super::{NameError, Roster, unicode};
use lines::Lines;

pub const MAX_PASTE_CHARS: usize = 20_000;

/// Where one person ends and the next begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// At each line end, comma, semicolon, tab and "and".
    Commas,
    Lines,
    /// By lines, each as "Surname, First name".
    SurnameFirst,
    FirstColumn,
}

impl Split {
    pub const ALL: [Self; 4] = [Self::Commas, Self::Lines, Self::SurnameFirst, Self::FirstColumn];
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
}

impl Paste {
    /// With no `split`, it takes the likeliest.
    pub fn read(text: &str, split: Option<Split>, roster: &Roster) -> Result<Self, TooLong> {
        if text.chars().nth(MAX_PASTE_CHARS).is_some() {
            return Err(TooLong);
        }
        let text = unicode::visible(text);
        let lines = Lines::of(&text);
        if let Some(name) = lines.lone_name() {
            return Ok(Self { entries: vec![Listed::verbatim(name)], ..Self::default() });
        }
        let split = split.unwrap_or_else(|| lines.likeliest_split());
        let mut entries = lines.people(split);
        let wanted = entries.iter().filter(|entry| entry.is_wanted).count();
        if wanted.max(entries.len() - wanted) > Roster::MAX_PEOPLE {
            return Err(TooLong);
        }
        let (mut splits, mut readings) = (vec![split], vec![entries.clone()]);
        for other in Split::ALL {
            let reading = lines.people(other);
            if !readings.contains(&reading) && reading.len() <= Roster::MAX_PEOPLE {
                splits.push(other);
                readings.push(reading);
            }
        }
        listed::doubt_repeats(&mut entries, roster);
        Ok(Self { entries, splits, split: Some(split) })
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
