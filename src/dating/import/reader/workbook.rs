//! .xlsx and .ods.

use super::{MAX_ROWS, guess, table};
use crate::dating::import::{ImportError, MAX_UNPACKED_BYTES, Row, Source, Table};
use calamine::{Ods, Reader, SheetType, SheetVisible, Xlsx};
use std::io::{self, Cursor, Read};
use zip::ZipArchive;

pub(super) fn tables(bytes: &[u8]) -> Result<Vec<Table>, ImportError> {
    check_unpacked_size(bytes)?;
    let mut tables = match Xlsx::new(Cursor::new(bytes)) {
        Ok(workbook) => sheets(workbook)?,
        Err(_) => sheets(Ods::new(Cursor::new(bytes)).map_err(|_| ImportError::NotAWorkbook)?)?,
    };
    // A sheet that names its columns comes before one of instructions.
    tables.sort_by_key(|table| table.pile().is_none() && !guess::by_words(&table.rows));
    if tables.is_empty() { Err(ImportError::NoCards) } else { Ok(tables) }
}

/// By unpacking, since an archive can understate its sizes.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), ImportError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| ImportError::NotAWorkbook)?;
    let mut room = MAX_UNPACKED_BYTES as u64;
    for at in 0..archive.len() {
        let part = archive.by_index(at).map_err(|_| ImportError::NotAWorkbook)?;
        let size =
            io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|_| ImportError::NotAWorkbook)?;
        room = room.checked_sub(size).ok_or(ImportError::TooBigUnpacked)?;
    }
    Ok(())
}

fn sheets<'a>(mut workbook: impl Reader<Cursor<&'a [u8]>>) -> Result<Vec<Table>, ImportError> {
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    let mut tables = Vec::new();
    for sheet in sheets {
        let range = workbook.worksheet_range(&sheet.name).map_err(|_| ImportError::NotAWorkbook)?;
        let first_line = range.start().map_or(0, |(row, _)| row as usize) + 1;
        let row = |(line, cells): (usize, &[calamine::Data])| Row {
            line,
            cells: cells.iter().map(ToString::to_string).collect(),
            flaw: None,
        };
        let filled = (first_line..).zip(range.rows()).map(row).filter(|row| row.filled().next().is_some());
        let mut rows: Vec<Row> = filled.take(MAX_ROWS).collect();
        if !rows.is_empty() {
            let layout = guess::layout(&mut rows);
            tables.push(table(Source::Sheet(sheet.name), rows, layout)?);
        }
    }
    Ok(tables)
}
