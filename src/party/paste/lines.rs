//! The shape of a whole paste: its headings, its numbering and its columns.

use super::listed::{Doubt, Listed};
use super::{Split, cuts};
use crate::party::{unicode, without_list_marker};

const GIVEN_NAME: &str = "first name|firstname|given name|forename|prenom|nickname|pseudo|surnom";
const SURNAME: &str = "last name|lastname|surname|family name|nom de famille|nom";
const ANY_NAME: &str = "name|full name|your name|nom complet|votre nom|player|joueur|guest|guest list|\
                        invite|liste des invite|participant|attendee|people|personne|who|qui";
const RECIPIENTS: &str = "to|cc|bcc|cci|a|from|de";
/// How many lines down a sheet's header may sit.
const HEADER_DEPTH: usize = 4;

pub(super) struct Lines<'a> {
    headings: Vec<&'a str>,
    rows: Vec<&'a str>,
    /// Where a header says that the names are, given name first.
    name_columns: Vec<usize>,
}

impl<'a> Lines<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut headings: Vec<&str> = text.split(['\n', '\r', '\u{2028}']).collect();
        headings.retain(|line| !line.trim().is_empty());
        let header = header(&headings);
        let mut rows = headings.split_off(header.map_or_else(|| titles(&headings), |at| at + 1));
        let name_columns = header.map_or(Vec::new(), |at| name_columns(headings[at]));
        if headings.last().is_none_or(|line| header.is_none() || cuts::cells(line).len() == 1) {
            rows = without_numbering(&rows);
        }
        Self { headings, rows, name_columns }
    }

    /// One name with nothing to cut off but its marker. It is taken as typed, brackets and all.
    pub fn lone_name(&self) -> Option<&'a str> {
        let &[row] = &self.rows[..] else { return None };
        let &[name] = &cuts::series(row)[..] else { return None };
        let is_plain = self.headings.is_empty() && !Listed::has_address(name);
        is_plain.then(|| name.trim_matches('"').trim())
    }

    pub fn likeliest_split(&self) -> Split {
        let header_width = self.headings.last().map_or(0, |line| cuts::cells(line).len());
        let most = |test: fn(&str) -> bool| {
            self.rows.len() > 1 && 2 * self.rows.iter().filter(|row| test(row)).count() > self.rows.len()
        };
        let is_pair = |row: &str| {
            people_of(row).len() == 2
                && cuts::cells(row).len() == 2
                && !cuts::has_and(row)
                && !Listed::has_address(row)
        };
        let is_record = |row: &str| {
            let mut cells = cuts::cells(row);
            cells.retain(|cell| !cell.is_empty());
            let details = cells.iter().filter(|cell| Listed::is_detail(cell)).count();
            let is_french_csv = cells.len() == 2 && row.contains(';') && !row.contains("; ");
            row.contains('\t') || (details < cells.len() && (details > 0 || is_french_csv))
        };
        if (header_width > 1 && !self.name_columns.is_empty()) || most(is_record) {
            Split::Lines
        } else if most(is_pair) {
            Split::SurnameFirst
        } else {
            Split::Commas
        }
    }

    pub fn people(&self, split: Split) -> Vec<Listed> {
        let mut people: Vec<Listed> = self.headings.iter().map(|line| heading(line)).collect();
        for &row in &self.rows {
            match split {
                _ if row.trim_end().ends_with(':') => people.push(heading(row)),
                Split::Commas => {
                    people.extend(people_of(row).into_iter().map(without_list_marker).map(Listed::read))
                }
                _ => people.push(self.person_of(row, split)),
            }
        }
        people.retain(|person| !person.name.is_empty());
        people
    }

    fn person_of(&self, row: &str, split: Split) -> Listed {
        let cells = cuts::cells(row);
        let mut columns = self.name_columns.clone();
        if columns.is_empty() {
            let is_name = |&at: &usize| !cells[at].is_empty() && !Listed::is_detail(cells[at]);
            columns.extend((0..cells.len()).filter(is_name).take(2));
        }
        if columns.iter().all(|&at| cells.get(at).is_none_or(|cell| cell.is_empty())) {
            columns = cells.iter().position(|cell| Listed::has_address(cell)).into_iter().collect();
        }
        match split {
            Split::SurnameFirst => columns.reverse(),
            Split::FirstColumn => columns.truncate(1),
            _ => {}
        }
        let name: Vec<&str> = columns.iter().filter_map(|&at| cells.get(at).copied()).collect();
        let others = (0..cells.len()).filter(|at| !columns.contains(at)).map(|at| cells[at]);
        Listed::from_cells(&name, others)
    }
}

fn heading(line: &str) -> Listed {
    Listed::verbatim(&unicode::tidy(line)).doubted(Doubt::Heading)
}

fn is_one_of(words: &str, text: &str) -> bool {
    let text = unicode::searchable(text.trim_matches(|c: char| !c.is_alphanumeric()));
    words.split('|').any(|word| text == word || (word.len() > 2 && text.strip_suffix('s') == Some(word)))
}

fn header(lines: &[&str]) -> Option<usize> {
    let (_, above_a_row) = lines.split_last()?;
    let at = above_a_row.iter().take(HEADER_DEPTH).position(|line| !name_columns(line).is_empty())?;
    // "Guest", a few names down a plain list, is somebody's guest.
    if at > 0 && cuts::cells(lines[at]).len() == 1 && !lines[0].trim().contains(' ') {
        return None;
    }
    // A title may say "Guests" above the header itself.
    let wider =
        above_a_row.get(at + 1).filter(|line| cuts::cells(line).len() > 1 && !name_columns(line).is_empty());
    Some(at + usize::from(wider.is_some()))
}

fn name_columns(header: &str) -> Vec<usize> {
    let cells = cuts::cells(header);
    let find = |words| cells.iter().position(|cell| is_one_of(words, cell));
    [find(GIVEN_NAME).or(find(ANY_NAME)), find(SURNAME)].into_iter().flatten().collect()
}

/// How many lines lead up to a numbered or bulleted list.
fn titles(lines: &[&str]) -> usize {
    let is_item = |line: &&str| without_list_marker(line) != line.trim();
    let Some(first) = lines.iter().position(is_item) else { return 0 };
    // A copied list often loses its first marker, and a title is seldom one word.
    let is_title = lines[first].trim_start().starts_with('1') || lines[0].trim().contains(' ');
    if is_title && lines.iter().copied().filter(is_item).count() > first { first } else { 0 }
}

fn without_numbering<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let mut items: Vec<&str> = lines.iter().map(|line| without_list_marker(line)).collect();
    items.retain(|item| !item.is_empty());
    // A bare number is numbering only if the whole list counts up: "50 Cent" is a name.
    let counted: Option<Vec<&str>> =
        (1_usize..).zip(&items).map(|(number, item)| item.strip_prefix(&format!("{number} "))).collect();
    counted.filter(|names| names.len() > 1).unwrap_or(items)
}

/// "Players: Ana, Bo" loses its label, and "Cy: sorry, no" stays in one piece.
fn people_of(line: &str) -> Vec<&str> {
    let Some((before, after)) = cuts::at_remark(line) else { return cuts::series(line) };
    let (people, is_word) = (cuts::series(after), |piece: &&str| piece.starts_with(char::is_lowercase));
    if is_one_of(ANY_NAME, before)
        || is_one_of(RECIPIENTS, before)
        || (people.len() > 1 && !people.iter().any(is_word))
    {
        people
    } else if people.iter().skip(1).all(is_word) && cuts::series(before).len() == 1 {
        vec![line]
    } else {
        cuts::series(line)
    }
}
