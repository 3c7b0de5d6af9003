//! One entry of a paste: the name, apart from what was written round it.

use super::words::{self, MAYBE, MYSELF, NO, YES};
use super::{cuts, shape};
use crate::party::{Roster, unicode};

const YES_MARKS: [char; 10] = ['✅', '✔', '☑', '✓', '👍', '🟢', '❓', '❔', '?', '!'];
const NO_MARKS: [char; 8] = ['❌', '❎', '✖', '✗', '✘', '🚫', '👎', '🔴'];

/// Why an entry starts out unticked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameDoubt {
    Heading,
    NotComing,
    Maybe,
    /// Under a label that is not the first, and may mean anything.
    OtherGroup,
    NotAName,
    /// The paste could as well be read another way.
    Guess,
    AlreadyHere,
    /// It may be another person of the same name.
    Repeated,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listed {
    pub name: String,
    /// What was left off the name, except addresses and ticks.
    pub note: String,
    pub doubt: Option<NameDoubt>,
    pub is_wanted: bool,
    /// The name before any correction.
    pub(super) found: String,
}

impl Listed {
    pub(super) fn verbatim(name: &str) -> Self {
        Self { name: name.into(), note: String::new(), doubt: None, is_wanted: true, found: name.into() }
    }

    /// An earlier doubt stands.
    pub(super) fn doubted(self, doubt: NameDoubt) -> Self {
        Self { doubt: self.doubt.or(Some(doubt)), is_wanted: false, ..self }
    }

    pub(super) fn read(entry: &str) -> Self {
        Self::from_cells(&[entry], &[])
    }

    pub(super) fn from_cells<'a>(name: &[&'a str], others: &[&'a str]) -> Self {
        let mut notes: Vec<&str> = Vec::new();
        let parts: Vec<String> = name.iter().map(|cell| bare_name(cell, &mut notes)).collect();
        notes.extend(others);
        // Recognise a crossed-out name, which chats write as ~Cy~.
        let is_crossed =
            |text: &&str| text.contains(NO_MARKS) || (text.starts_with('~') && text.ends_with('~'));
        let says = |answers| notes.iter().any(|note| words::is_said(answers, note));
        let is_away = name.iter().chain(&notes).any(is_crossed) || says(NO);
        let is_unsure = says(MAYBE) || name.iter().any(|name| name.ends_with(['?', '❓', '❔']));
        notes.retain(|note| note.contains(char::is_alphanumeric) && !Self::has_address(note));
        let listed = Self { note: notes.join(", "), ..Self::verbatim(&unicode::tidy(&parts.join(" "))) };
        match listed.name.is_empty() {
            // Show a line that is only a note, unticked, in case it is a name.
            true => Self::verbatim(&listed.note).doubted(NameDoubt::Heading),
            false if is_away => listed.doubted(NameDoubt::NotComing),
            false if is_unsure => listed.doubted(NameDoubt::Maybe),
            false => listed,
        }
    }

    /// Correcting a name also ticks it.
    pub fn correct(&mut self, name: String) {
        (self.name, self.is_wanted) = (name, true);
    }

    pub(super) fn is_guess(&self) -> bool {
        matches!(self.doubt, Some(NameDoubt::Guess | NameDoubt::OtherGroup))
    }

    pub(super) fn is_corrected(&self) -> bool {
        self.name != self.found || self.is_wanted != self.doubt.is_none()
    }

    pub(super) fn has_address(text: &str) -> bool {
        text.split_whitespace().any(|word| address_owner(word).is_some())
    }

    /// Whether a cell is an address, a number, a code or an answer, and so no part of a name.
    pub(super) fn is_detail(cell: &str) -> bool {
        let is_mark = |c: char| YES_MARKS.contains(&c) || NO_MARKS.contains(&c);
        let is_one_word = !cell.contains(' ');
        let has_no_letter = !cell.contains(char::is_alphabetic);
        (shape::has_digit(cell) && (is_one_word || has_no_letter))
            || (has_no_letter && cell.contains(is_mark))
            || (is_one_word && Self::has_address(cell))
            || [YES, MAYBE, NO].iter().any(|answers| words::is(answers, cell))
    }
}

fn address_owner(word: &str) -> Option<&str> {
    let (owner, host) = word.trim_matches(['<', '>', '"']).split_once('@')?;
    (!owner.is_empty() && host.contains('.')).then_some(owner)
}

/// Moves what is in brackets, after a dash or a colon, or a "+1", to `notes`.
fn bare_name<'a>(entry: &'a str, notes: &mut Vec<&'a str>) -> String {
    let is_quoted =
        cuts::groups(entry).first().is_some_and(|all| all.len() == entry.len() && entry.starts_with('"'));
    let entry = if is_quoted { entry.trim_matches('"') } else { entry };
    let (entry, remark) = cuts::at_remark(entry).unwrap_or((entry, ""));
    let (entry, company) = cuts::companion(entry).unwrap_or((entry, ""));
    let (mut words, mut from) = (Vec::new(), 0);
    for group in cuts::groups(entry).into_iter().filter(|group| !entry[group.clone()].starts_with(['"', '<']))
    {
        words.extend(entry[from..group.start].split_whitespace());
        notes.push(entry[group.clone()].trim_matches(['(', ')', '[', ']', '（', '）']));
        from = group.end;
    }
    words.extend(entry[from..].split_whitespace());
    // Recognise extra guests in "Cy+1", "Cy +1" and "Cy x2".
    let is_guests =
        |word: &&str| word.strip_prefix(['+', 'x', '×']).is_some_and(|count| count.parse::<u8>().is_ok());
    if let Some((name, guests)) = words.last().and_then(|word| Some(word.split_at(word.rfind('+')?)))
        && is_guests(&guests)
    {
        words.pop();
        words.extend([name, guests]);
    }
    notes.extend(words.iter().copied().filter(is_guests).chain([company, remark]));
    let owner = words.iter().find_map(|word| address_owner(word));
    words.retain(|word| !is_guests(word) && address_owner(word).is_none());
    let name = undecorated(&words.join(" "));
    match (name.split_once(", "), owner) {
        (Some((surname, given)), _) => format!("{given} {surname}"),
        (None, Some(owner)) if name.is_empty() => {
            shape::with_initial_capitals(&owner.replace(['.', '_'], " "))
        }
        _ => shape::without_article(&name).into(),
    }
}

/// Without ticks, a chat's bold and mentions, or the full stop that ends a sentence.
fn undecorated(name: &str) -> String {
    let is_mark = |c: char| {
        YES_MARKS.contains(&c)
            || NO_MARKS.contains(&c)
            || matches!(c, ' ' | '"' | '*' | '_' | '~' | '@' | '…')
    };
    let mut name = name.trim_start_matches(|c| is_mark(c) || c == '\u{fe0f}');
    // Look past a skin tone or a colour selector to find a tick, but leave them on an emoji that is part of
    // the name.
    let is_tint = |c| matches!(c, '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}');
    while let Some(shorter) = name.trim_end_matches(is_tint).strip_suffix(is_mark) {
        name = shorter;
    }
    let last_word = name.rsplit([' ', '.']).nth(1).filter(|_| name.ends_with('.'));
    let is_initial = last_word.is_none_or(|word| word.chars().count() < 2 || matches!(word, "Jr" | "Sr"));
    if is_initial { name } else { name.trim_end_matches('.') }.into()
}

/// Unticks what is no name, and any sentence among names that have capitals.
pub(super) fn doubt_other_text(entries: &mut [Listed]) {
    let names: Vec<&str> = entries.iter().filter(|entry| entry.is_wanted).map(|entry| &*entry.name).collect();
    let has_capitals = shape::most(&names, |name| name.starts_with(char::is_uppercase));
    for entry in entries {
        let words = entry.name.split(' ').count();
        let is_sentence = !shape::is_capitalised(&entry.name) && words > if has_capitals { 1 } else { 3 };
        if is_sentence || words::is(MYSELF, &entry.name) || !shape::could_be_name(&entry.name) {
            *entry = entry.clone().doubted(NameDoubt::NotAName);
        }
    }
}

/// Unticks those who are already here or listed twice, unless their notes tell them apart.
pub(super) fn doubt_repeats(entries: &mut [Listed], roster: &Roster) {
    let key = |name: &str| unicode::folded(&unicode::tidy(name));
    let found: Vec<(String, String)> = entries
        .iter()
        .filter(|entry| entry.is_wanted)
        .map(|entry| (key(&entry.name), entry.note.clone()))
        .collect();
    let here: Vec<String> = roster.present().iter().map(|player| key(player.name.as_str())).collect();
    let mut seen = Vec::new();
    for entry in entries.iter_mut().filter(|entry| entry.is_wanted) {
        let own = key(&entry.name);
        if !entry.note.is_empty() && found.iter().any(|(name, note)| *name == own && *note != entry.note) {
            *entry = Listed::verbatim(&format!("{} ({})", entry.name, entry.note));
        }
        let own = key(&entry.name);
        if here.contains(&own) {
            *entry = entry.clone().doubted(NameDoubt::AlreadyHere);
        } else if seen.contains(&own) {
            *entry = entry.clone().doubted(NameDoubt::Repeated);
        }
        seen.push(own);
    }
}
