//! What reading the input gives: rows, or the reasons for none.

use crate::dating::{CardError, Pile, Tone};

/// A line of the input, not yet checked. A row that names no pile goes to the default one.
pub(super) struct Row {
    pub pile: Option<Pile>,
    pub tone: Tone,
    pub text: String,
}

pub(super) type Rows = Vec<(usize, Result<Row, Skip>)>;

/// Why nothing at all can be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("the file is too big")]
    TooBig,
    /// A workbook, a PDF or another file that is not plain text.
    #[error("the file is not text")]
    NotText,
    #[error("the file holds no cards")]
    NoCards,
    #[error("the header on line {line} has no text column")]
    NoTextColumn { line: usize },
    #[error("the cards would not fit in the library")]
    TooManyCards,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Skip {
    #[error(transparent)]
    Card(CardError),
    #[error("{0} is not a pile")]
    UnknownPile(String),
    #[error("{0} is not a tone")]
    UnknownTone(String),
    #[error("the row has more cells than the header")]
    TooManyFields,
    #[error("a quotation mark is never closed")]
    UnclosedQuote,
    #[error("the line is above the header")]
    AboveHeader,
}
