//! A text's rows under one delimiter. `csv` forgives any quotation mark, so each record is held
//! against its source: a stray mark must neither swallow the lines below nor vanish from a card.

use super::MAX_ROWS;
use crate::games::dating::MAX_CARD_CHARS;
use crate::games::dating::import::{Flaw, MAX_COLUMNS, Row, words};
use crate::party::unicode;

/// For one card a line: a delimiter that no text has.
pub(super) const NO_DELIMITER: char = '\u{1f}';
/// A row with more is too wide for a sheet and too long for a card, so the rest needs no sorting out.
const MOST_CELLS: usize = MAX_COLUMNS + MAX_CARD_CHARS;

/// The text has `\n` line ends.
pub(super) fn rows(text: &str, delimiter: char) -> Vec<Row> {
    let (mut rows, mut rest, mut line) = (Vec::new(), text, 1);
    while let Some(first) = rest.split_inclusive('\n').next().filter(|_| rows.len() < MAX_ROWS) {
        let mut used = first.len();
        if !is_blank(first) {
            let (mut cells, length) = record(rest, delimiter, true);
            let mut flaw = None;
            if is_written_as(&cells, rest, delimiter)
                && !cells.iter().any(|cell| holds_a_row(cell, delimiter))
            {
                used = length;
            } else {
                cells = record(first, delimiter, false).0;
                let is_unclosed = delimiter != NO_DELIMITER && first.matches('"').count() % 2 == 1;
                flaw = is_unclosed.then_some(Flaw::UnclosedQuote);
            }
            if cells.len() > MOST_CELLS {
                let rest = cells.split_off(MOST_CELLS).concat();
                cells.push(rest);
            }
            rows.push(Row { line, cells, flaw });
        }
        line += rest[..used].matches('\n').count();
        rest = &rest[used..];
    }
    rows
}

/// Empty cells, ruled lines and the fences of a chat's code block count as nothing.
fn is_blank(line: &str) -> bool {
    line.starts_with("```")
        || unicode::visible(line).chars().all(|c| c.is_whitespace() || "\",;|-:=_".contains(c))
}

/// The cells of the first record, and how many bytes it took.
fn record(text: &str, delimiter: char, quoting: bool) -> (Vec<String>, usize) {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.delimiter(delimiter as u8).quoting(quoting).has_headers(false).from_reader(text.as_bytes());
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    (record.iter().map(String::from).collect(), reader.position().byte() as usize)
}

/// Whether each cell stands in the source either bare or properly quoted.
fn is_written_as(cells: &[String], mut source: &str, delimiter: char) -> bool {
    cells.iter().all(|cell| {
        let written = if source.starts_with('"') {
            // Match the cell without its trailing spaces too: the parser adds whatever follows a closing
            // quote.
            let is_at = |inner: &&str| source.starts_with(&quoted(inner));
            [&cell[..], cell.trim_end()]
                .into_iter()
                .find(is_at)
                .map(|inner| quoted(inner) + &cell[inner.len()..])
        } else {
            Some(cell.clone())
        };
        let after = written.and_then(|written| source.strip_prefix(&written));
        source = after.map_or("", |after| after.strip_prefix(delimiter).unwrap_or(after));
        after.is_some()
    })
}

fn quoted(cell: &str) -> String {
    format!("\"{}\"", cell.replace('"', "\"\""))
}

/// Two stray marks can pair up round several rows.
fn holds_a_row(cell: &str, delimiter: char) -> bool {
    let is_row = |line: &str| {
        line.contains(delimiter) && line.split(delimiter).any(|part| words::pile(part).is_some())
    };
    cell.contains('\n') && cell.lines().any(is_row)
}

/// A space after the delimiter hides a cell's quotation marks from the parser.
pub(super) fn unquote_spaced(cell: &mut String) {
    let inner = cell.strip_prefix(' ').and_then(|cell| cell.trim().strip_prefix('"')?.strip_suffix('"'));
    if let Some(inner) = inner.filter(|inner| !inner.replace("\"\"", "").contains('"')) {
        *cell = inner.replace("\"\"", "\"");
    }
}
