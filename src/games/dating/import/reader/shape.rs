//! What a cell looks like beside the others in its column, whatever its language.

use crate::games::dating::import::{CardDoubt, Column, Doubted, Layout, Row, preview, words};

/// Says what is usual in a column of cards.
#[derive(Default)]
pub(super) struct Profile {
    /// How many different texts it has.
    pub cells: usize,
    /// How many come before the first sentence, as titles would.
    leading: usize,
    sentences: usize,
    personal: usize,
    in_capitals: usize,
    /// Of the cells that could be cards.
    pub letters: usize,
}

impl Profile {
    pub fn of(rows: &[Row], at: usize) -> Self {
        let is_card = |cell: &&str| is_words(cell) && !has_blank(cell) && words::pile_titled(cell).is_none();
        let mut cells: Vec<&str> = rows.iter().map(|row| row.cell(at)).filter(is_card).collect();
        let leading = cells.iter().take_while(|cell| !is_sentence(cell)).count();
        let mut profile = Self { leading, ..Self::default() };
        // Count each text once, so that a pack's name repeated on every row does not look like a column of
        // cards.
        cells.sort_unstable();
        cells.dedup();
        for cell in cells {
            profile.cells += 1;
            profile.sentences += usize::from(is_sentence(cell));
            profile.personal += usize::from(words::begins_in_first_person(cell));
            profile.in_capitals += usize::from(is_in_capitals(cell));
            profile.letters += cell.matches(char::is_alphabetic).count();
        }
        profile
    }

    /// Whether they are the rule, with room for titles and one stray line in even a short list.
    pub fn has_sentences(&self) -> bool {
        let others = 1 + self.leading.min(self.sentences);
        self.sentences >= 2 && 5 * self.sentences >= 4 * self.cells.saturating_sub(others)
    }

    /// Whether most are in the first person, as cards are and notes about them are not.
    pub fn is_personal(&self) -> bool {
        self.personal > 0 && 2 * self.personal >= self.sentences
    }

    /// How sure it is that these are cards.
    pub fn strength(&self) -> (bool, bool, usize) {
        (self.is_personal(), self.has_sentences(), self.letters)
    }

    pub fn is_unlike(&self, cell: &str) -> bool {
        cell.ends_with([':', '：'])
            || cell.starts_with("# ")
            || cell.starts_with("## ")
            || (self.has_sentences() && !is_sentence(cell))
            || (is_in_capitals(cell) && 2 * self.in_capitals < self.cells)
    }
}

pub(super) fn is_sentence(cell: &str) -> bool {
    let cell = words::pile_prefixed(cell).map_or(cell, |(_, card)| card);
    words::begins_in_first_person(cell)
        || cell.trim_end_matches(['"', '”', '»', ')', ' ', '\u{a0}']).ends_with(['.', '!', '?', '…', '。'])
}

/// Not a number, a date, an address, a file's syntax or a spreadsheet's error.
pub(super) fn is_words(cell: &str) -> bool {
    let is_one_word = !cell.contains(' ');
    let is_code =
        cell.starts_with(['#', '=']) || cell.contains(|c: char| c.is_ascii_digit() || "@/_".contains(c));
    let is_markup = (cell.starts_with('<') && cell.ends_with('>'))
        || cell.contains("\":")
        || cell.ends_with(['{', '['])
        || cell.ends_with("\",");
    let is_for_a_machine = (is_one_word && is_code) || is_markup || cell.contains("://");
    cell.contains(|c: char| c.is_alphabetic() || c > '\u{2500}') && !is_for_a_machine
}

fn has_blank(cell: &str) -> bool {
    let is_blank = |word: &str| word.contains('_') && !word.contains(char::is_alphanumeric);
    ["__", "[[", "{{", "{}"].iter().any(|blank| cell.contains(blank)) || cell.split_whitespace().any(is_blank)
}

fn is_in_capitals(cell: &str) -> bool {
    cell.matches(char::is_uppercase).nth(3).is_some() && !cell.contains(char::is_lowercase)
}

/// In the order of lines, then columns. Every column is judged, since the host may choose any.
pub(super) fn doubts(rows: &[Row], layout: &Layout) -> Vec<Doubted> {
    // Doubt no card in a file that this app exported: the group wrote them all, however odd.
    let is_an_export =
        [Column::Pile, Column::Tone, Column::Hidden].iter().all(|&own| layout.find(own).is_some());
    let is_misdecoded = rows.iter().flat_map(Row::filled).any(preview::is_garbled);
    let profiles: Vec<Profile> = (0..layout.columns.len()).map(|at| Profile::of(rows, at)).collect();
    let mut doubts = Vec::new();
    for row in rows.iter().filter(|_| !is_an_export) {
        // Do not doubt a row that names its pile: it was meant as a card.
        let has_pile = layout.find(Column::Pile).is_some_and(|at| words::pile(row.cell(at)).is_some());
        for (column, profile) in profiles.iter().enumerate().take(row.cells.len()) {
            let doubt = match row.cell(column) {
                "" => continue,
                cell if has_blank(cell) => CardDoubt::HasABlank,
                cell if !is_words(cell) => CardDoubt::NotWords,
                cell if is_misdecoded && !cell.is_ascii() => CardDoubt::MayBeGarbled,
                cell if !has_pile && profile.is_unlike(cell) => CardDoubt::UnlikeTheRest,
                _ => continue,
            };
            doubts.push(Doubted { line: row.line, column, doubt, is_ticked: false });
        }
    }
    doubts
}
