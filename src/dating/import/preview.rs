//! From a table and its layout to cards.

use super::table::{Column, Flaw, Layout, Row};
use super::words;
use crate::dating::{CardError, Library, MAX_OWN_CARDS, Pile, Tone, library::card_text};
use crate::party::unicode;
use std::collections::HashSet;

/// What an import would do. Nothing changes until it is accepted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    pub cards: Vec<Imported>,
    /// With line numbers, from 1.
    pub skipped: Vec<(usize, Skip)>,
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
    /// The header again, or the name of the pile for the lines below.
    Heading,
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
            // Sheets pasted one under another repeat their header.
            let is_heading =
                section.is_some() || headings.iter().any(|heading| heading.filled().eq(row.filled()));
            let cards =
                if is_heading { vec![Err(Skip::Heading)] } else { cards_in(row, layout, default_pile) };
            for card in cards {
                match card {
                    Ok(card) if known.insert((card.pile, unicode::folded(&card.text))) => {
                        preview.cards.push(card)
                    }
                    Ok(_) => preview.skipped.push((row.line, Skip::Card(CardError::Duplicate))),
                    Err(reason) => preview.skipped.push((row.line, reason)),
                }
            }
        }
        preview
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
        Ok(())
    }
}

fn section_pile(row: &Row) -> Option<Pile> {
    let mut cells = row.filled();
    cells.next().filter(|_| cells.next().is_none()).and_then(words::pile_titled)
}

fn cards_in(row: &Row, layout: &Layout, default_pile: Pile) -> Vec<Result<Imported, Skip>> {
    if let Some(flaw) = row.flaw {
        return vec![Err(Skip::Flawed(flaw))];
    }
    let cell = |column| layout.find(column).map_or("", |at| row.cell(at));
    let excerpt = |column| cell(column).chars().take(30).collect();
    let card = |(at, &column): (usize, &Column)| {
        let pile = match column {
            Column::WomensText => Pile::Women,
            Column::MensText => Pile::Men,
            _ if cell(Column::Pile).is_empty() => default_pile,
            _ => words::pile(cell(Column::Pile)).ok_or_else(|| Skip::UnknownPile(excerpt(Column::Pile)))?,
        };
        // A column headed "cheeky" answers yes or no.
        let answered =
            words::answer(cell(Column::Tone)).map(|yes| if yes { Tone::Cheeky } else { Tone::Mild });
        let tone = words::tone(cell(Column::Tone))
            .or(answered)
            .ok_or_else(|| Skip::UnknownTone(excerpt(Column::Tone)))?;
        let is_hidden =
            words::answer(cell(Column::Hidden)).ok_or_else(|| Skip::NotYesOrNo(excerpt(Column::Hidden)))?;
        if row.cell(at).contains(char::REPLACEMENT_CHARACTER) {
            return Err(Skip::Garbled);
        }
        Ok(Imported {
            line: row.line,
            pile,
            tone,
            text: card_text(row.cell(at)).map_err(Skip::Card)?,
            is_hidden,
        })
    };
    let filled = layout
        .columns
        .iter()
        .enumerate()
        .filter(|&(at, column)| column.holds_cards() && !row.cell(at).is_empty());
    let cards: Vec<_> = filled.map(card).collect();
    if cards.is_empty() { vec![Err(Skip::Card(CardError::Empty))] } else { cards }
}
