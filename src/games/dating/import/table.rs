//! What the worker sends back: a file as tables, each with a guess at its layout.

use super::words;
use crate::games::dating::Pile;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ParsedFile {
    /// Each sheet of a workbook, or each way to split a text. The likeliest comes first.
    pub tables: Vec<Table>,
    /// The name of a text's encoding.
    pub encoding: Option<String>,
    /// The name of each sheet that is past a limit, and which.
    pub left_out: Vec<(String, ImportError)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub source: TableSource,
    /// Without the blank ones.
    pub rows: Vec<Row>,
    pub layout: Layout,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TableSource {
    Lines,
    SplitAt(char),
    Sheet(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// In the file, from 1.
    pub line: usize,
    pub cells: Vec<String>,
    pub flaw: Option<Flaw>,
}

/// Why a row's cells cannot be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    UnclosedQuote,
    TooManyCells,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub columns: Vec<Column>,
    /// How many rows of title and header come before the cards.
    pub headings: usize,
    /// The cells that may be no card. They are left out unless the host ticks them.
    pub doubts: Vec<Doubted>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Doubted {
    pub line: usize,
    pub column: usize,
    pub doubt: CardDoubt,
    pub is_ticked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CardDoubt {
    /// A number, a date, an address or a spreadsheet's error.
    NotWords,
    /// A title or a note, by its shape.
    UnlikeTheRest,
    /// A prompt from another game.
    HasABlank,
    /// It has accents, and other lines show that the encoding is wrong.
    MayBeGarbled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Column {
    Text,
    Pile,
    Tone,
    WomensText,
    MensText,
    Hidden,
    /// The id of a card that comes with the app, in a row that only hides it.
    BuiltIn,
    /// The name of the card's pack.
    Pack,
    Ignore,
}

/// Why nothing at all can be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum ImportError {
    #[error("the file is too big")]
    TooBig,
    #[error("the workbook is too big once unpacked")]
    TooBigUnpacked,
    #[error("the sheet has too many columns")]
    TooWide,
    #[error("the cards would not fit in the library")]
    TooManyCards,
    /// A PDF, a picture, an .xls, or text in an encoding that could not be told.
    #[error("the file is not text")]
    NotText,
    #[error("the file is a damaged workbook, or an archive of something else")]
    NotAWorkbook,
    #[error("the file is JSON that is damaged, or holds no list of texts")]
    UnusableJson,
    #[error("a sheet's cells lie too far apart")]
    TooSpreadOut,
    #[error("the file holds no cards")]
    NoCards,
}

impl Table {
    /// The pile that a sheet is named for.
    pub fn pile(&self) -> Option<Pile> {
        if let TableSource::Sheet(name) = &self.source { words::pile_titled(name) } else { None }
    }
}

impl Row {
    pub fn cell(&self, at: usize) -> &str {
        self.cells.get(at).map_or("", |cell| cell.trim())
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }
}

impl Column {
    pub const ALL: [Self; 9] = [
        Self::Text,
        Self::Pile,
        Self::Tone,
        Self::WomensText,
        Self::MensText,
        Self::Hidden,
        Self::BuiltIn,
        Self::Pack,
        Self::Ignore,
    ];

    pub fn holds_cards(self) -> bool {
        matches!(self, Self::Text | Self::WomensText | Self::MensText)
    }
}

impl Layout {
    pub(super) fn find(&self, column: Column) -> Option<usize> {
        self.columns.iter().position(|&other| other == column)
    }

    /// Whether some card would go to the default pile.
    pub fn leaves_a_pile_open(&self, rows: &[Row]) -> bool {
        let names_none = |row: &Row| self.find(Column::Pile).is_none_or(|at| row.cell(at).is_empty());
        self.columns.contains(&Column::Text) && rows.iter().skip(self.headings).any(names_none)
    }

    /// Whether the app wrote it. Its cards then go back to the packs that they came from.
    pub fn is_an_export(&self) -> bool {
        self.columns.contains(&Column::BuiltIn) || self.columns.contains(&Column::Hidden)
    }

    pub(super) fn doubt_at(&self, place: (usize, usize)) -> Option<usize> {
        self.doubts.binary_search_by_key(&place, |cell| (cell.line, cell.column)).ok()
    }

    pub fn tick(&mut self, cells: &[Doubted], is_ticked: bool) {
        for cell in cells {
            if let Some(at) = self.doubt_at((cell.line, cell.column)) {
                self.doubts[at].is_ticked = is_ticked;
            }
        }
    }

    /// Several columns can hold cards, but only one gives their pile, their tone or their marks.
    pub fn set(&mut self, at: usize, column: Column) {
        for (place, other) in self.columns.iter_mut().enumerate() {
            if place == at {
                *other = column;
            } else if *other == column && !column.holds_cards() {
                *other = Column::Ignore;
            }
        }
    }
}
