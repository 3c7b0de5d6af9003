//! From a table and its layout to cards.

use super::table::{Column, Doubted, Flaw, Layout, Row};
use super::words;
use crate::games::dating::cards::card_text;
use crate::games::dating::{Card, CardError, CardId, Library, MAX_OWN_CARDS, Pile, Tone};
use crate::party::unicode;
use std::collections::HashSet;

/// What an import would do. Nothing changes until it is accepted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    pub cards: Vec<Imported>,
    /// With line numbers, from 1.
    pub skipped: Vec<(usize, Skip)>,
    /// The cells that would be cards but for a doubt, ticked or not.
    pub doubted: Vec<Doubted>,
    /// The lines that name the pile of those below, and with no pile, those that repeat the header.
    pub headings: Vec<(usize, Option<Pile>)>,
    /// The lines that hide a built-in card.
    pub hidden: Vec<(usize, CardId)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub line: usize,
    pub pile: Pile,
    pub tone: Tone,
    pub text: String,
    pub is_hidden: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Skip {
    Card(CardError),
    UnknownPile(String),
    UnknownTone(String),
    NotYesOrNo(String),
    Flawed(Flaw),
    /// Some of its bytes are no letter in the file's encoding.
    Garbled,
}

impl Preview {
    pub fn of(rows: &[Row], layout: &Layout, mut default_pile: Pile, library: &Library) -> Self {
        let (headings, rows) = rows.split_at(layout.headings.min(rows.len()));
        let mut known: HashSet<(Pile, String)> =
            library.own().iter().map(|card| (card.pile, unicode::folded(&card.text))).collect();
        let mut preview = Self::default();
        for row in rows {
            let section = section_pile(row).filter(|_| layout.find(Column::Pile).is_none());
            default_pile = section.unwrap_or(default_pile);
            // Skip a row that repeats the header, as happens when sheets are pasted one under another.
            let is_heading =
                section.is_some() || headings.iter().any(|heading| heading.filled().eq(row.filled()));
            let built_in = layout.find(Column::BuiltIn).and_then(|at| CardId::parse(row.cell(at)));
            if is_heading {
                preview.headings.push((row.line, section));
            } else if let Some(card) = built_in.and_then(|id| Card::find(id, &[])) {
                let is_hidden = layout.find(Column::Hidden).and_then(|at| words::answer(row.cell(at)));
                preview.hidden.extend((is_hidden == Some(true)).then_some((row.line, card.id)));
            } else {
                for (column, card) in cards_in(row, layout, default_pile) {
                    preview.add(card, (row.line, column), layout, &mut known);
                }
            }
        }
        preview
    }

    fn add(
        &mut self,
        card: Result<Imported, Skip>,
        place: (usize, usize),
        layout: &Layout,
        known: &mut HashSet<(Pile, String)>,
    ) {
        let card = match card {
            Ok(card) => card,
            Err(reason) => return self.skipped.push((place.0, reason)),
        };
        let doubt = layout.doubt_at(place).map(|at| layout.doubts[at]);
        self.doubted.extend(doubt);
        if doubt.is_some_and(|cell| !cell.is_ticked) {
            return;
        }
        if known.insert((card.pile, unicode::folded(&card.text))) {
            self.cards.push(card);
        } else {
            self.skipped.push((place.0, Skip::Card(CardError::Duplicate)));
        }
    }

    pub fn fits(&self, library: &Library) -> bool {
        library.own().len() + self.cards.len() <= MAX_OWN_CARDS
    }

    /// Adds all of the cards or none.
    pub fn accept(self, library: &mut Library) -> Result<(), CardError> {
        let hidden: Vec<bool> = self.cards.iter().map(|card| card.is_hidden).collect();
        let ids = library
            .add_all(self.cards.into_iter().map(|card| (card.pile, card.tone, card.text)).collect())?;
        ids.into_iter()
            .zip(hidden)
            .filter(|&(_, hidden)| hidden)
            .for_each(|(id, _)| library.set_hidden(id, true));
        self.hidden.into_iter().for_each(|(_, id)| library.set_hidden(id, true));
        Ok(())
    }
}

/// Control characters are how a file in one encoding looks in another.
pub(super) fn is_garbled(text: &str) -> bool {
    text.contains(|c: char| c == char::REPLACEMENT_CHARACTER || (c.is_control() && !matches!(c, '\t'..='\r')))
}

pub(super) fn section_pile(row: &Row) -> Option<Pile> {
    let mut cells = row.filled();
    cells.next().filter(|_| cells.next().is_none()).and_then(words::pile_titled)
}

/// Each with its column.
fn cards_in(row: &Row, layout: &Layout, default_pile: Pile) -> Vec<(usize, Result<Imported, Skip>)> {
    if let Some(flaw) = row.flaw {
        return vec![(0, Err(Skip::Flawed(flaw)))];
    }
    let cell = |column| layout.find(column).map_or("", |at| row.cell(at));
    let excerpt = |column| cell(column).chars().take(30).collect();
    let card = |(at, &column): (usize, &Column)| {
        let names_no_pile = column == Column::Text && cell(Column::Pile).is_empty();
        let prefixed = words::pile_prefixed(row.cell(at)).filter(|_| names_no_pile);
        let (default_pile, text) = prefixed.unwrap_or((default_pile, row.cell(at)));
        let pile = match column {
            Column::WomensText => Pile::Women,
            Column::MensText => Pile::Men,
            _ if cell(Column::Pile).is_empty() => default_pile,
            _ => words::pile(cell(Column::Pile)).ok_or_else(|| Skip::UnknownPile(excerpt(Column::Pile)))?,
        };
        // Read yes or no as a tone, since the column may be headed "cheeky".
        let answered =
            words::answer(cell(Column::Tone)).map(|yes| if yes { Tone::Cheeky } else { Tone::Mild });
        let tone = words::tone(cell(Column::Tone))
            .or(answered)
            .ok_or_else(|| Skip::UnknownTone(excerpt(Column::Tone)))?;
        let is_hidden =
            words::answer(cell(Column::Hidden)).ok_or_else(|| Skip::NotYesOrNo(excerpt(Column::Hidden)))?;
        if is_garbled(text) {
            return Err(Skip::Garbled);
        }
        Ok(Imported { line: row.line, pile, tone, text: card_text(text).map_err(Skip::Card)?, is_hidden })
    };
    let filled = layout
        .columns
        .iter()
        .enumerate()
        .filter(|&(at, column)| column.holds_cards() && !row.cell(at).is_empty());
    let cards: Vec<_> = filled.map(|cell| (cell.0, card(cell))).collect();
    if cards.is_empty() { vec![(0, Err(Skip::Card(CardError::Empty)))] } else { cards }
}
