//! .xlsx and .ods.

use super::{MAX_ROWS, guess, sort_sheets, table};
use crate::games::dating::import::{
    ImportError, MAX_COLUMNS, MAX_UNPACKED_BYTES, ParsedFile, Row, Table, TableSource,
};
use calamine::{Data, Ods, OdsError, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use zip::ZipArchive;

/// The filled cells of a sheet, by row and column.
type Cells = BTreeMap<(u32, u32), String>;

/// Each sheet stands or falls by itself.
pub(super) fn read(bytes: &[u8]) -> Result<ParsedFile, ImportError> {
    check_unpacked_size(bytes)?;
    let sheets = match Xlsx::new(Cursor::new(bytes)) {
        Ok(workbook) => sheets(workbook, |workbook, name| xlsx_cells(workbook, name).ok()),
        Err(_) => match Ods::new(Cursor::new(bytes)) {
            Ok(workbook) => sheets(workbook, ods_cells),
            Err(OdsError::CellLimitExceeded { .. }) => return Err(ImportError::TooSpreadOut),
            Err(_) => return Err(ImportError::NotAWorkbook),
        },
    };
    let mut reading = ParsedFile { tables: Vec::new(), encoding: None, left_out: Vec::new() };
    for (name, sheet) in sheets {
        match sheet {
            Ok(table) => reading.tables.push(table),
            Err(ImportError::NoCards) => {}
            Err(error) => reading.left_out.push((name, error)),
        }
    }
    sort_sheets(&mut reading.tables);
    match (&reading.tables[..], &reading.left_out[..]) {
        ([], []) => Err(ImportError::NoCards),
        ([], [(_, error), ..]) => Err(*error),
        _ => Ok(reading),
    }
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

fn sheets<'a, Workbook: Reader<Cursor<&'a [u8]>>>(
    mut workbook: Workbook,
    cells_of: impl Fn(&mut Workbook, &str) -> Option<Cells>,
) -> Vec<(String, Result<Table, ImportError>)> {
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    let read = |name: String| {
        let cells = cells_of(&mut workbook, &name).ok_or(ImportError::NotAWorkbook);
        (name.clone(), cells.and_then(|cells| sheet(name, cells)))
    };
    sheets.into_iter().map(|sheet| sheet.name).map(read).collect()
}

/// Cell by cell, since a range would also hold every empty one up to a stray cell far away.
fn xlsx_cells(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Cells, XlsxError> {
    let (mut reader, mut cells) = (workbook.worksheet_cells_reader(name)?, Cells::new());
    while let Some(cell) = reader.next_cell()? {
        cells.insert(cell.get_position(), Data::from(cell.get_value().clone()).to_string());
    }
    Ok(cells)
}

fn ods_cells(workbook: &mut Ods<Cursor<&[u8]>>, name: &str) -> Option<Cells> {
    let range = workbook.worksheet_range(name).ok()?;
    let (top, left) = range.start().unwrap_or_default();
    // Stop one cell past the limit: a workbook can mark a cell as repeated a million times.
    let cells = range.used_cells().take(MAX_ROWS * MAX_COLUMNS + 1);
    let mut found = Cells::new();
    found.extend(
        cells.map(|(row, column, data)| ((top + row as u32, left + column as u32), data.to_string())),
    );
    Some(found)
}

/// Without its empty rows and columns.
fn sheet(name: String, mut cells: Cells) -> Result<Table, ImportError> {
    cells.retain(|_, text| !text.trim().is_empty());
    let mut columns: Vec<u32> = cells.keys().map(|&(_, column)| column).collect();
    columns.sort_unstable();
    columns.dedup();
    if columns.len() > MAX_COLUMNS {
        return Err(ImportError::TooWide);
    }
    let mut rows: Vec<Row> = Vec::new();
    for ((row, column), text) in cells {
        let line = row as usize + 1;
        if rows.last().is_none_or(|last| last.line != line) {
            if rows.len() == MAX_ROWS {
                return Err(ImportError::TooManyCards);
            }
            rows.push(Row { line, cells: vec![String::new(); columns.len()], flaw: None });
        }
        if let (Some(row), Ok(at)) = (rows.last_mut(), columns.binary_search(&column)) {
            row.cells[at] = text;
        }
    }
    let layout = guess::layout(&mut rows);
    table(TableSource::Sheet(name), rows, layout)
}
