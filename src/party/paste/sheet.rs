//! Rows of a spreadsheet: where its header is, and which columns hold the names.

use super::cuts;
use super::listed::Listed;
use super::shape::{self, most};
use super::words::{self, GIVEN_NAME, NAME, PEOPLE, SURNAME};

/// How many lines down a header may sit.
const HEADER_DEPTH: usize = 8;
/// Names are not looked for further to the right.
const MOST_COLUMNS: usize = 50;

#[derive(Default)]
pub(super) struct Columns {
    /// Given name first.
    pub names: Vec<usize>,
    /// Every column that looks like names.
    pub candidates: Vec<usize>,
    /// Another column would have done as well.
    pub is_guess: bool,
    /// Some column is like no list of people: numbers, addresses, or one value over and over.
    pub has_details: bool,
}

pub(super) fn header(lines: &[&str]) -> Option<usize> {
    let rows: Vec<Vec<&str>> = lines.iter().map(|line| cuts::cells(line)).collect();
    let filled = |at: usize| rows[at].iter().filter(|cell| !cell.is_empty()).count();
    let is_header = |&at: &usize| {
        let (row, below) = (&rows[at], &rows[at + 1..]);
        let says_so = |cell: &&str| {
            !cell.contains(':')
                && (words::is(PEOPLE, cell) || (words::mentions_name(cell) && shape::could_be_name(cell)))
        };
        // For each column of numbers, codes or addresses, note whether this row has words there, as a header
        // would.
        let of_details = |&(at, cell): &(usize, &&str)| {
            !cell.is_empty() && most(below, |row| row.get(at).is_some_and(|cell| Listed::is_detail(cell)))
        };
        let heads: Vec<bool> = row
            .iter()
            .enumerate()
            .take(MOST_COLUMNS)
            .filter(of_details)
            .map(|(_, cell)| !Listed::is_detail(cell))
            .collect();
        let is_unlike_the_rest = filled(at) > 1
            && most(&heads, |&is_words| is_words)
            && !row.iter().any(|cell| Listed::has_address(cell));
        let is_under_titles = match filled(at) {
            // A lone word such as "Guest" is a header only at the top or under a title. Lower down it is a
            // person.
            1 => at == 0 || lines[0].trim().contains(' '),
            cells => (0..at).all(|title| filled(title) < cells),
        };
        is_under_titles && (row.iter().any(says_so) || is_unlike_the_rest)
    };
    // Take the widest candidate, since a title above the real header may also say "Guests".
    (0..rows.len().saturating_sub(1).min(HEADER_DEPTH)).filter(is_header).rev().max_by_key(|&at| filled(at))
}

impl Columns {
    pub fn of(header: &str, lines: &[&str]) -> Self {
        let (header, rows) =
            (cuts::cells(header), lines.iter().map(|line| cuts::cells(line)).collect::<Vec<_>>());
        let width = rows.iter().map(Vec::len).max().unwrap_or(0).min(MOST_COLUMNS);
        let column = |at: usize| -> Vec<&str> {
            rows.iter().filter_map(|row| row.get(at).copied()).filter(|cell| !cell.is_empty()).collect()
        };
        let columns: Vec<Vec<&str>> = (0..width).map(column).collect();
        let all = |test: &dyn Fn(usize) -> bool| (0..width).filter(|&at| test(at)).collect::<Vec<_>>();
        let mostly = |at: usize, test: fn(&str) -> bool| most(&columns[at], |cell| test(cell));
        let is_wordy = |at| mostly(at, |cell| !Listed::is_detail(cell) && shape::could_be_name(cell));
        let repeats =
            |at: usize| columns[at].len() > 1 && most(&columns[at][1..], |&cell| cell == columns[at][0]);

        let mut candidates = all(&|at| is_wordy(at) && !repeats(at) && !mostly(at, shape::has_digit));
        if candidates.iter().any(|&at| mostly(at, shape::is_capitalised)) {
            candidates.retain(|&at| mostly(at, shape::is_capitalised));
        }
        let has_details = !all(&|at| mostly(at, Listed::is_detail) || (at > 0 && repeats(at))).is_empty();

        let headed = |known, taken: Option<usize>| {
            let found = all(&|at| {
                Some(at) != taken
                    && is_wordy(at)
                    && header.get(at).is_some_and(|cell| words::is_among(known, cell))
            });
            // Prefer a column whose values vary, as under "Name" but not "Class name". Failing that take any:
            // a family shares a surname.
            found.iter().find(|at| candidates.contains(at)).or(found.first()).copied()
        };
        let surname = headed(SURNAME, None);
        let whole_name = || [NAME, PEOPLE].into_iter().find_map(|known| headed(known, surname));
        let given = headed(GIVEN_NAME, surname).or_else(|| whole_name().filter(|at| candidates.contains(at)));
        let mut names: Vec<usize> = given.into_iter().chain(surname).collect();
        if !names.is_empty() {
            return Self { names, candidates, is_guess: false, has_details };
        }

        let is_whole = |at| mostly(at, |cell| cell.contains(' '));
        names.extend(candidates.first().copied().or((0..width).find(|&at| is_wordy(at))));
        if let [first] = names[..]
            && !is_whole(first)
            && candidates.contains(&(first + 1))
        {
            // Take a first column in capitals for the surname, as registers write it.
            let is_surname =
                mostly(first, shape::is_in_capitals) && !mostly(first + 1, shape::is_in_capitals);
            names.insert(usize::from(!is_surname), first + 1);
        }
        let has_whole_names = names.iter().all(|&at| is_whole(at));
        let is_rival = |&at: &usize| !names.contains(&at) && (is_whole(at) || !has_whole_names);
        let is_guess =
            candidates.iter().any(is_rival) || (names.len() > 1 && names.iter().any(|&at| is_whole(at)));
        Self { names, candidates, is_guess, has_details }
    }
}
