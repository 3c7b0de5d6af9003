//! From a table and its layout to cards.

use super::table::{Column, Doubted, Flaw, Layout, Row};
use super::words;
use crate::games::dating::cards::card_text;
use crate::games::dating::{Card, CardError, CardId, Library, Pack, PackId, Pile, Tone};
use crate::party::{Name, unicode};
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
    /// `None` is the first pack.
    pub pack: Option<Name>,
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
    /// `default_pack` takes the rows that name none.
    pub fn of(
        rows: &[Row],
        layout: &Layout,
        mut default_pile: Pile,
        default_pack: Option<&Name>,
        library: &Library,
    ) -> Self {
        let (headings, rows) = rows.split_at(layout.headings.min(rows.len()));
        let mut known: HashSet<CardKey> = library
            .own()
            .iter()
            .map(|card| (Ok(card.pack), card.pile, unicode::folded(&card.text)))
            .collect();
        let initials_mean_women = words::initials_mean_women(rows.iter().map(|row| pile_label(row, layout)));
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
                for (column, card) in cards_in(row, layout, default_pile, default_pack, initials_mean_women) {
                    preview.add(card, (row.line, column), layout, library, &mut known);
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
        library: &Library,
        known: &mut HashSet<CardKey>,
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
        if known.insert(key(&card, library)) {
            self.cards.push(card);
        } else {
            self.skipped.push((place.0, Skip::Card(CardError::Duplicate)));
        }
    }

    /// The library with all of the cards in it, unless they or their packs are too many.
    pub fn added_to(&self, library: &Library) -> Result<Library, CardError> {
        let mut library = library.clone();
        for Imported { pile, tone, text, is_hidden, pack, .. } in self.cards.iter().cloned() {
            let pack = match pack.map(|name| library.pack_named(&name).ok_or(name)) {
                None => PackId::FIRST,
                Some(Ok(pack)) => pack,
                Some(Err(name)) => library.add_pack(name.as_str()).or(Err(CardError::TooManyPacks))?,
            };
            let id = library.add(pack, pile, tone, text)?;
            library.set_hidden(id, is_hidden);
        }
        self.hidden.iter().for_each(|&(_, id)| library.set_hidden(id, true));
        Ok(library)
    }
}

/// A card's pack, pile and text, which no two cards share. A new pack has only a name to be known by.
type CardKey = (Result<PackId, String>, Pile, String);

fn key(card: &Imported, library: &Library) -> CardKey {
    let named = |name: &Name| library.pack_named(name).ok_or_else(|| unicode::folded(name.as_str()));
    (card.pack.as_ref().map_or(Ok(PackId::FIRST), named), card.pile, unicode::folded(&card.text))
}

/// Control characters are how a file in one encoding looks in another.
pub(super) fn is_garbled(text: &str) -> bool {
    text.contains(|c: char| c == char::REPLACEMENT_CHARACTER || (c.is_control() && !matches!(c, '\t'..='\r')))
}

pub(super) fn section_pile(row: &Row) -> Option<Pile> {
    let mut cells = row.filled();
    cells.next().filter(|_| cells.next().is_none()).and_then(words::pile_titled)
}

/// Its cell for the pile, or else whatever comes before a colon in its text.
fn pile_label<'a>(row: &'a Row, layout: &Layout) -> &'a str {
    let cell = |column| layout.find(column).map_or("", |at| row.cell(at));
    match cell(Column::Pile) {
        "" => words::at_prefix(cell(Column::Text)).map_or("", |(label, _)| label),
        label => label,
    }
}

/// Each with its column.
fn cards_in(
    row: &Row,
    layout: &Layout,
    default_pile: Pile,
    default_pack: Option<&Name>,
    initials_mean_women: bool,
) -> Vec<(usize, Result<Imported, Skip>)> {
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
            _ if initials_mean_women && words::is_initial_of_both(pile_label(row, layout)) => Pile::Women,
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
        if is_garbled(text) || is_garbled(cell(Column::Pack)) {
            return Err(Skip::Garbled);
        }
        let pack = Pack::name_from(cell(Column::Pack)).or_else(|| default_pack.cloned());
        Ok(Imported {
            line: row.line,
            pile,
            tone,
            text: card_text(text).map_err(Skip::Card)?,
            is_hidden,
            pack,
        })
    };
    let filled = layout
        .columns
        .iter()
        .enumerate()
        .filter(|&(at, column)| column.holds_cards() && !row.cell(at).is_empty());
    let cards: Vec<_> = filled.map(|cell| (cell.0, card(cell))).collect();
    if cards.is_empty() { vec![(0, Err(Skip::Card(CardError::Empty)))] } else { cards }
}
