//! Whether a text is a sheet or one card a line, since a comma may be either a delimiter or a card's own.

use super::records::{self, NO_DELIMITER};
use super::{guess, table, trim_end};
use crate::games::dating::import::{Column, Flaw, ImportError, Layout, Row, Table, TableSource, words};
use std::cmp::Reverse;

const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// What speaks for a reading, the weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum SplitEvidence {
    None,
    Lines,
    EvenRows,
    Values,
    Header,
    Declared,
}

pub(super) fn tables(text: &str) -> Result<Vec<Table>, ImportError> {
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "");
    let declared = DELIMITERS
        .into_iter()
        .find(|delimiter| text.trim_start_matches('"').starts_with(&format!("sep={delimiter}")));
    if declared.is_some() {
        text.drain(..text.find('\n').unwrap_or(text.len()));
    }
    let mut lines = records::rows(&text, NO_DELIMITER);
    let layout = guess::layout(&mut lines);
    let mut readings = vec![(SplitEvidence::Lines, table(TableSource::Lines, lines, layout))];
    for delimiter in DELIMITERS.into_iter().filter(|&delimiter| text.contains(delimiter)) {
        let (evidence, table) = split_at(&text, delimiter);
        readings.push((if declared == Some(delimiter) { SplitEvidence::Declared } else { evidence }, table));
    }
    readings.sort_by_key(|&(evidence, _)| Reverse(evidence));
    let likeliest = readings.remove(0).1?;
    Ok([likeliest].into_iter().chain(readings.into_iter().filter_map(|(_, table)| table.ok())).collect())
}

fn split_at(text: &str, delimiter: char) -> (SplitEvidence, Result<Table, ImportError>) {
    let mut rows = records::rows(text, delimiter);
    let is_punctuation = matches!(delimiter, ',' | ';');
    let header = guess::header(&rows).filter(|&at| rows[at].filled().count() > 1);
    let mut clauses_joined = rows.clone();
    if is_punctuation {
        clauses_joined.iter_mut().for_each(|row| join_clauses(row, delimiter));
    }
    let evidence = if header.is_some() {
        SplitEvidence::Header
    } else if guess::by_values(&clauses_joined) {
        rows = clauses_joined;
        SplitEvidence::Values
    } else if guess::are_even(&clauses_joined) && (rows.len() > 1 || !is_punctuation) {
        SplitEvidence::EvenRows
    } else {
        SplitEvidence::None
    };
    let header_width = header.map(|at| rows[at].cells.len());
    rows.iter_mut().for_each(trim_end);
    let layout = guess::layout(&mut rows);
    if is_punctuation && evidence >= SplitEvidence::Values {
        fit_rows(&mut rows[layout.headings..], &layout, header_width, delimiter);
    }
    rows.iter_mut().flat_map(|row| &mut row.cells).for_each(records::unquote_spaced);
    (evidence, table(TableSource::SplitAt(delimiter), rows, layout))
}

fn is_keyword(cell: &str) -> bool {
    words::pile(cell).is_some() || words::tone(cell).is_some()
}

/// Prose has a space after its commas, and a spreadsheet writes none.
fn join_clauses(row: &mut Row, delimiter: char) {
    let mut follows_an_end = true;
    for cell in std::mem::take(&mut row.cells) {
        let is_clause = !follows_an_end && cell.starts_with(' ') && !is_keyword(&cell);
        // A cell after a full stop begins something new, so it is not joined to the cell before.
        follows_an_end = is_keyword(&cell) || cell.ends_with('.');
        match row.cells.last_mut().filter(|_| is_clause) {
            Some(before) => *before += &format!("{delimiter}{cell}"),
            None => row.cells.push(cell),
        }
    }
}

/// In a row that is too long, unquoted delimiters are the card's own, until its sentence has ended.
fn fit_rows(rows: &mut [Row], layout: &Layout, header_width: Option<usize>, delimiter: char) {
    let narrowest = rows.iter().map(|row| row.cells.len()).filter(|&width| width > 1).min();
    let Some(width) = header_width.or(narrowest) else { return };
    let text = layout.find(Column::Text);
    for row in rows.iter_mut().filter(|row| row.cells.len() > width) {
        if let Some(at) = text.filter(|&at| at < width) {
            let goes_on = |pair: &[String]| {
                !is_keyword(&pair[1])
                    && (pair[1].starts_with(' ') || !pair[0].ends_with(['.', '!', '?', '…']))
            };
            let clauses = row.cells[at..]
                .windows(2)
                .take(row.cells.len() - width)
                .take_while(|pair| goes_on(pair))
                .count();
            let whole = row.cells[at..=at + clauses].join(&delimiter.to_string());
            row.cells.splice(at..=at + clauses, [whole]);
        }
        // Flag an extra cell only if it may have shifted the others. After the card's text it is just a note.
        if row.cells.len() > width && header_width.is_some() && text != Some(width - 1) {
            row.flaw.get_or_insert(Flaw::TooManyCells);
        }
    }
}
