//! From a file's bytes to tables. Only `src/bin/reader.rs` links this, so the first load does not pay for it.

mod guess;
mod json;
mod records;
mod shape;
mod text;
mod workbook;

use super::table::{ImportError, Layout, ParsedFile, Row, Table, TableSource};
use super::{Column, MAX_COLUMNS, MAX_IMPORT_BYTES, Preview};
use crate::games::dating::{Library, MAX_OWN_CARDS, Pile};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// Reading stops here, with room for a pile's name above every card that could be imported.
const MAX_ROWS: usize = 2 * MAX_OWN_CARDS + guess::HEADER_DEPTH + 1;

/// `encoding` is the host's choice, if they have made one.
pub fn read(bytes: &[u8], encoding: Option<&str>) -> Result<ParsedFile, ImportError> {
    if bytes.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooBig);
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return workbook::read(bytes);
    }
    let chosen = encoding.and_then(|label| Encoding::for_label(label.as_bytes()));
    let (text, encoding, _) = chosen.unwrap_or_else(|| detect(bytes)).decode(bytes);
    if text.contains('\0') || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
        return Err(ImportError::NotText);
    }
    let tables = json::find(&text).map_or_else(|| text::tables(&text), json::tables)?;
    Ok(ParsedFile { tables, encoding: Some(encoding.name().into()), left_out: Vec::new() })
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Hint at France, so that the detector prefers the encodings of Western Europe.
    detector.guess(Some(b"fr"), Utf8Detection::Allow)
}

/// A table with no empty cells on its right, if it is within the limits.
fn table(source: TableSource, mut rows: Vec<Row>, mut layout: Layout) -> Result<Table, ImportError> {
    rows.iter_mut().for_each(trim_end);
    let width = rows.iter().map(|row| row.cells.len()).max().ok_or(ImportError::NoCards)?;
    layout.columns.resize(width, Column::Ignore);
    if width > MAX_COLUMNS {
        return Err(ImportError::TooWide);
    }
    let cards = || Preview::of(&rows, &layout, Pile::Women, None, &Library::default()).cards.len();
    let most_cards = rows.len() * layout.columns.iter().filter(|column| column.holds_cards()).count();
    if rows.len() >= MAX_ROWS || (most_cards > MAX_OWN_CARDS && cards() > MAX_OWN_CARDS) {
        return Err(ImportError::TooManyCards);
    }
    Ok(Table { source, rows, layout })
}

/// Those that name their columns or their pile come first, then those most like cards.
fn sort_sheets(tables: &mut [Table]) {
    tables.sort_by_cached_key(|table| {
        let Layout { columns, headings, .. } = &table.layout;
        let of_cards = (0..columns.len()).filter(|&at| columns[at].holds_cards());
        let strength = of_cards.map(|at| shape::Profile::of(&table.rows[*headings..], at).strength()).max();
        let is_named = table.pile().is_some() || guess::by_words(&table.rows);
        let has_words = strength.is_some_and(|(.., letters)| letters > 0);
        std::cmp::Reverse((is_named && has_words, strength.filter(|_| !is_named)))
    });
}

fn trim_end(row: &mut Row) {
    row.cells.truncate(row.cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1));
}
