//! The shape of a whole paste: its headings, its numbering, and whether it is a sheet.

use super::groups::{self, Row};
use super::listed::{Listed, NameDoubt};
use super::shape::{self, most};
use super::sheet::{self, Columns};
use super::{MAX_LINES, Split, cuts};
use crate::party::{unicode, without_list_marker};

pub(super) struct Lines<'a> {
    headings: Vec<&'a str>,
    rows: Vec<Row<'a>>,
    pub columns: Columns,
    has_wide_header: bool,
}

impl<'a> Lines<'a> {
    pub fn of(lines: &[&'a str]) -> Self {
        let header = sheet::header(lines);
        let (headings, rows) = lines.split_at(header.map_or_else(|| titles(lines), |at| at + 1));
        let header = header.map_or("", |at| lines[at]);
        let has_wide_header = cuts::cells(header).len() > 1;
        let rows = match has_wide_header {
            true => rows
                .iter()
                .map(|&text| Row {
                    text,
                    doubt: (text == header).then_some(NameDoubt::Heading),
                    is_labelled: false,
                })
                .collect(),
            false => groups::rows(&without_numbering(rows)),
        };
        let texts: Vec<&str> = rows.iter().filter(|row| !is_heading(row)).map(|row| row.text).collect();
        Self { headings: headings.to_vec(), rows, columns: Columns::of(header, &texts), has_wide_header }
    }

    /// One name with nothing to cut off but its marker. It is taken as typed, brackets and all.
    pub fn lone_name(&self) -> Option<&'a str> {
        let &[row] = &self.rows[..] else { return None };
        let &[name] = &cuts::series(row.text)[..] else { return None };
        let is_plain = self.headings.is_empty() && !row.is_labelled && !Listed::has_address(name);
        is_plain.then(|| name.trim_matches('"').trim())
    }

    /// "Coming: Ana, Bo" is a list, and no row of a sheet.
    pub fn has_labels(&self) -> bool {
        self.rows.iter().any(|row| row.is_labelled)
    }

    pub fn likeliest_split(&self) -> Split {
        let rows: Vec<&Row> = self.rows.iter().filter(|row| !is_heading(row)).collect();
        let mostly = |test: &dyn Fn(&str) -> bool| {
            rows.len() > 1 && most(&rows, |row| !row.is_labelled && test(row.text))
        };
        // "Ana Verlot, Bo" is two people, since a surname is seldom two words with capitals.
        let is_pair = |row: &str| match cuts::cells(row)[..] {
            [surname, _] => {
                surname.split(' ').filter(|word| shape::is_capitalised(word)).count() < 2
                    && people_of(row).len() == 2
                    && !cuts::has_and(row)
                    && !Listed::has_address(row)
            }
            _ => false,
        };
        let first_width = rows.first().map_or(0, |row| cuts::cells(row.text).len());
        let is_record = |row: &str| {
            let cells = cuts::cells(row);
            let filled = || cells.iter().filter(|cell| !cell.is_empty());
            // Take it for CSV if the rows are of one width and no space follows a comma, as programs write
            // it.
            let is_csv = cells.len() == first_width && !row.contains(", ") && !row.contains("; ");
            let has_a_name = filled().any(|cell| !Listed::is_detail(cell));
            row.contains('\t') || (has_a_name && filled().count() > 1 && (self.columns.has_details || is_csv))
        };
        // Among whole names, "José Ortega y Gasset" is one more.
        let is_whole_name = |row: &&Row| match cuts::series(row.text)[..] {
            [name] => name.contains(' '),
            [name, end] => {
                name.contains(' ')
                    && !end.contains(' ')
                    && shape::is_capitalised(row.text)
                    && cuts::cells(row.text).len() == 1
                    && !row.text.contains(['&', '+'])
            }
            _ => false,
        };
        let has_joined_surname = mostly(&|row| !cuts::has_and(row))
            && rows.iter().all(is_whole_name)
            && rows.iter().any(|row| cuts::series(row.text).len() > 1);
        if self.has_wide_header || mostly(&is_record) || has_joined_surname {
            Split::Lines
        } else if mostly(&is_pair) {
            Split::SurnameFirst
        } else {
            Split::Commas
        }
    }

    pub fn people(&self, split: Split) -> Vec<Listed> {
        let mut people: Vec<Listed> = self.headings.iter().map(|line| heading(line)).collect();
        for (at, row) in self.rows.iter().enumerate() {
            // Stop early: a list this long is refused whatever follows.
            if people.len() > MAX_LINES {
                break;
            }
            let found = match split {
                _ if is_heading(row) => vec![heading(row.text)],
                Split::Commas => {
                    people_of(row.text).into_iter().map(without_list_marker).map(Listed::read).collect()
                }
                _ if self.is_no_record(at) => vec![self.person_of(row.text, split).doubted(NameDoubt::Guess)],
                _ => vec![self.person_of(row.text, split)],
            };
            let named = found.into_iter().filter(|person| !person.name.is_empty());
            people.extend(named.map(|person| row.doubt.into_iter().fold(person, Listed::doubted)));
        }
        people
    }

    /// A sheet's first or last row is often a subtitle or a total, with most of its cells empty.
    fn is_no_record(&self, at: usize) -> bool {
        let filled = |row: &Row| cuts::cells(row.text).iter().filter(|cell| !cell.is_empty()).count();
        let is_sparse = |own| most(&self.rows, |other| filled(other) >= 3.max(2 * own));
        (at == 0 || at + 1 == self.rows.len()) && is_sparse(filled(&self.rows[at]))
    }

    fn person_of(&self, row: &str, split: Split) -> Listed {
        let cells = cuts::cells(row);
        let mut columns = match split {
            Split::Column(at) => vec![at],
            _ => self.columns.names.clone(),
        };
        let is_name = |&at: &usize| cells.get(at).is_some_and(|cell| !cell.is_empty());
        if !self.has_wide_header
            && !self.columns.has_details
            && columns.len() < 2
            && split == Split::SurnameFirst
        {
            columns = (0..cells.len()).filter(is_name).take(2).collect();
        }
        // A row with no name is still shown, by its address or else by whatever it has.
        if !columns.iter().any(is_name) {
            columns = cells.iter().position(|cell| Listed::has_address(cell)).into_iter().collect();
        }
        if split == Split::SurnameFirst {
            columns.reverse();
        }
        let name: Vec<&str> = columns.iter().filter_map(|&at| cells.get(at).copied()).collect();
        let others: Vec<&str> =
            (0..cells.len()).filter(|at| !columns.contains(at)).map(|at| cells[at]).collect();
        let person = Listed::from_cells(&name, &others);
        // Recase capitals only in a table: registers write names so, but in a typed list they are meant.
        let is_shouted = |word: &str| cells.len() > 1 && shape::is_in_capitals(word);
        let recased = |word| if is_shouted(word) { shape::with_initial_capitals(word) } else { word.into() };
        let name = person.name.split(' ').map(recased).collect::<Vec<_>>().join(" ");
        Listed { found: name.clone(), name, ..person }
    }
}

fn is_heading(row: &Row) -> bool {
    row.doubt == Some(NameDoubt::Heading)
}

fn heading(line: &str) -> Listed {
    Listed::verbatim(&unicode::tidy(line)).doubted(NameDoubt::Heading)
}

/// How many lines lead up to a numbered or bulleted list. A label stays with the names under it.
fn titles(lines: &[&str]) -> usize {
    let is_item = |line: &&str| without_list_marker(line) != line.trim();
    let Some(first) = lines.iter().position(is_item) else { return 0 };
    // Take an unmarked first line for a title only if it has several words: a copied list often loses its
    // first marker.
    let is_title = lines[first].trim_start().starts_with('1') || lines[0].trim().contains(' ');
    let is_list = is_title && lines.iter().copied().filter(is_item).count() > first;
    lines[..first].iter().take_while(|line| is_list && !line.trim_end().ends_with(':')).count()
}

fn without_numbering<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let mut items: Vec<&str> = lines.iter().map(|line| without_list_marker(line)).collect();
    items.retain(|item| !item.is_empty());
    // A bare number is numbering only if the whole list counts up: "50 Cent" is a name.
    let counted: Option<Vec<&str>> =
        (1_usize..).zip(&items).map(|(number, item)| item.strip_prefix(&format!("{number} "))).collect();
    counted.filter(|names| names.len() > 1).unwrap_or(items)
}

/// "Cy: sorry, no" stays in one piece.
fn people_of(line: &str) -> Vec<&str> {
    let is_one_remark = |(before, after)| {
        cuts::series(before).len() == 1
            && (line.contains(':')
                || cuts::series(after).iter().skip(1).all(|piece| !shape::is_capitalised(piece)))
            && cuts::at_remark(after).is_none()
    };
    if cuts::at_remark(line).is_some_and(is_one_remark) { vec![line] } else { cuts::series(line) }
}
