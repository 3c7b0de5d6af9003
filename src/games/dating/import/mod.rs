//! A group's cards, in from a paste or a file and out as a sheet.
//!
//! The [`reader`] turns bytes into tables, and runs in a worker. The page turns a table into cards.

mod export;
mod preview;
pub mod reader;
mod table;
mod words;
#[cfg(target_arch = "wasm32")]
pub(super) mod worker;

pub use export::{export, export_pack};
pub use preview::{Imported, Preview, Skip};
pub use table::{CardDoubt, Column, Doubted, Flaw, ImportError, Layout, ParsedFile, Row, Table, TableSource};

use super::{Library, Pile};

pub const MAX_IMPORT_BYTES: usize = 1_000_000;
pub const MAX_UNPACKED_BYTES: usize = 10_000_000;
pub const MAX_COLUMNS: usize = 50;

/// What a file gives if the host changes no guess.
pub fn preview(bytes: &[u8], default_pile: Pile, library: &Library) -> Result<Preview, ImportError> {
    let reading = reader::read(bytes, None)?;
    let table = reading.tables.first().ok_or(ImportError::NoCards)?;
    Ok(Preview::of(&table.rows, &table.layout, table.pile().unwrap_or(default_pile), None, library))
}
