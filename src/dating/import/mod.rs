//! A group's cards, in from a paste or a file and out as a sheet.

mod encoding;
mod row;
mod sheet;

pub use row::{ImportError, Skip};

use super::{CardError, Library, MAX_OWN_CARDS, Pile, Tone, library::card_text};
use crate::party::{unicode, without_list_marker};
use row::{Row, Rows};

pub const MAX_IMPORT_BYTES: usize = 1_000_000;

/// What an import would do. Nothing changes until it is accepted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    pub cards: Vec<(Pile, Tone, String)>,
    /// With line numbers, from 1.
    pub skipped: Vec<(usize, Skip)>,
}

pub fn preview(bytes: &[u8], default_pile: Pile, library: &Library) -> Result<Preview, ImportError> {
    if bytes.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooBig);
    }
    let text = encoding::decode(bytes).ok_or(ImportError::NotText)?;
    let rows = sheet::read(&text)?.unwrap_or_else(|| plain_lines(&text));
    match rows.iter().filter(|(_, row)| !matches!(row, Err(Skip::AboveHeader))).count() {
        0 => return Err(ImportError::NoCards),
        count if count > MAX_OWN_CARDS => return Err(ImportError::TooManyCards),
        _ => {}
    }
    let mut known: Vec<(Pile, String)> =
        library.own().iter().map(|card| (card.pile, unicode::folded(&card.text))).collect();
    let mut preview = Preview::default();
    for (line, row) in rows {
        let card = row.and_then(|row| {
            let (pile, text) = (row.pile.unwrap_or(default_pile), card_text(&row.text).map_err(Skip::Card)?);
            let key = (pile, unicode::folded(&text));
            if known.contains(&key) {
                return Err(Skip::Card(CardError::Duplicate));
            }
            known.push(key);
            Ok((pile, row.tone, text))
        });
        match card {
            Ok(card) => preview.cards.push(card),
            Err(reason) => preview.skipped.push((line, reason)),
        }
    }
    if known.len() > MAX_OWN_CARDS { Err(ImportError::TooManyCards) } else { Ok(preview) }
}

impl Preview {
    pub fn accept(self, library: &mut Library) -> Result<(), CardError> {
        library.add_all(self.cards)
    }
}

fn plain_lines(text: &str) -> Rows {
    let lines: Vec<(usize, &str)> =
        (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !sheet::is_blank(line)).collect();
    // A marker on only some lines is part of those cards: "1998: my best year".
    let is_list = lines.len() > 1 && lines.iter().all(|&(_, line)| without_list_marker(line) != line);
    let row = |line: &str| {
        let line = if is_list { without_list_marker(line) } else { line };
        Row { pile: None, tone: Tone::Mild, text: sheet::unquoted(line) }
    };
    lines.into_iter().map(|(number, line)| (number, Ok(row(line)))).collect()
}

/// The group's cards as a CSV file that spreadsheets and [`preview`] both read.
pub fn export(library: &Library) -> String {
    let mut file = String::from("\u{feff}pile,tone,text\r\n");
    for card in library.own() {
        let pile = if card.pile == Pile::Women { "women" } else { "men" };
        let tone = if card.tone == Tone::Mild { "mild" } else { "cheeky" };
        // The space stops a spreadsheet from running the card as a formula; import trims it.
        let guard = if card.text.starts_with(['=', '+', '-', '@']) { " " } else { "" };
        file.push_str(&format!("{pile},{tone},\"{guard}{}\"\r\n", card.text.replace('"', "\"\"")));
    }
    file
}
