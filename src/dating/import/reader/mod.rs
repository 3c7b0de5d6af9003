//! From a file's bytes to tables. Only `src/bin/reader.rs` links this, so the first load does not pay for it.

mod guess;
mod records;
mod text;
mod workbook;

use super::table::{ImportError, Layout, Reading, Row, Source, Table};
use super::{Column, MAX_COLUMNS, MAX_IMPORT_BYTES};
use crate::dating::MAX_OWN_CARDS;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// Reading stops here, just past the most that could be imported.
const MAX_ROWS: usize = MAX_OWN_CARDS + guess::HEADER_DEPTH + 1;

/// `encoding` is the host's choice, if they have made one.
pub fn read(bytes: &[u8], encoding: Option<&str>) -> Result<Reading, ImportError> {
    if bytes.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooBig);
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return Ok(Reading { tables: workbook::tables(bytes)?, encoding: None });
    }
    let chosen = encoding.and_then(|label| Encoding::for_label(label.as_bytes()));
    let (text, encoding, _) = chosen.unwrap_or_else(|| detect(bytes)).decode(bytes);
    if text.contains('\0') || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
        return Err(ImportError::NotText);
    }
    Ok(Reading { tables: text::tables(&text)?, encoding: Some(encoding.name().into()) })
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The country stands for Western Europe, where our languages are written.
    detector.guess(Some(b"fr"), Utf8Detection::Allow)
}

/// A table with no empty cells on its right, if it is within the limits.
fn table(source: Source, mut rows: Vec<Row>, mut layout: Layout) -> Result<Table, ImportError> {
    rows.iter_mut().for_each(trim_end);
    let width = rows.iter().map(|row| row.cells.len()).max().ok_or(ImportError::NoCards)?;
    layout.columns.resize(width, Column::Ignore);
    match rows.len() - layout.headings {
        _ if width > MAX_COLUMNS => Err(ImportError::TooWide),
        cards if cards > MAX_OWN_CARDS => Err(ImportError::TooManyCards),
        _ => Ok(Table { source, rows, layout }),
    }
}

fn trim_end(row: &mut Row) {
    row.cells.truncate(row.cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1));
}
