//! The best guess at a table's header and columns.

use super::shape::{self, Profile};
use crate::games::dating::import::{CardDoubt, Column, Doubted, Layout, MAX_COLUMNS, Row, words};
use crate::party::without_list_marker;

/// How many rows down a header may sit.
pub(super) const HEADER_DEPTH: usize = 20;

/// It also takes the numbers or bullets off a plain list.
pub(super) fn layout(rows: &mut [Row]) -> Layout {
    layout_under(header(rows), rows)
}

/// The same, with the header in this row.
pub(super) fn layout_under(header: Option<usize>, rows: &mut [Row]) -> Layout {
    let (columns, headings) = (vec![Column::Ignore; width(rows)], header.map_or(0, |at| at + 1));
    let mut layout = Layout { columns, headings, doubts: Vec::new() };
    if let Some(at) = header {
        name_columns(&mut layout, &rows[at]);
    }
    let body = &mut rows[layout.headings..];
    for (column, holds) in [(Column::Pile, is_pile as fn(&str) -> bool), (Column::Tone, is_tone)] {
        let found = unnamed(&layout).find(|&at| layout.columns.len() > 1 && mostly(body, at, holds));
        if let Some(at) = found.filter(|_| layout.find(column).is_none()) {
            layout.set(at, column);
        }
    }
    let above_the_list = if layout.columns.len() == 1 { take_off_markers(body) } else { None };
    if !layout.columns.iter().any(|column| column.holds_cards()) {
        find_the_text(&mut layout, body);
    }
    if header.is_none() {
        layout.headings =
            above_the_list.unwrap_or_else(|| titles(body, &layout).max(unlike_rows(body, &layout)));
    }
    layout.doubts = shape::doubts(&rows[layout.headings..], &layout);
    if layout.headings == 0 {
        doubt_a_line_set_apart(rows, &mut layout);
    }
    layout
}

/// The column most like cards, and any other that is written in the same way.
fn find_the_text(layout: &mut Layout, rows: &[Row]) {
    let profiles: Vec<(usize, Profile)> = unnamed(layout).map(|at| (at, Profile::of(rows, at))).collect();
    let Some((at, best)) = profiles.iter().rev().max_by_key(|(_, profile)| profile.strength()) else {
        return;
    };
    layout.set(*at, Column::Text);
    for (at, profile) in &profiles {
        if profile.has_sentences() && profile.is_personal() && best.is_personal() {
            layout.set(*at, Column::Text);
        }
    }
}

/// How many rows at the top of a sheet differ from their columns: words above numbers, or labels above
/// sentences. A lone cell proves too little, and is only doubted.
fn unlike_rows(rows: &[Row], layout: &Layout) -> usize {
    let profiles: Vec<Profile> = (0..layout.columns.len()).map(|at| Profile::of(rows, at)).collect();
    let is_unlike = |&(place, row): &(usize, &Row)| {
        let below = &rows[place + 1..];
        let heads = |at: usize| {
            let cell = row.cell(at);
            let is_unique = || below.iter().all(|row| row.cell(at) != cell);
            let repeats = below.len() > 2 && 2 * Profile::of(below, at).cells <= below.len();
            match layout.columns[at].holds_cards() {
                true => profiles[at].is_unlike(cell),
                false => shape::is_words(cell) && repeats && is_unique() && mostly(below, at, |_| true),
            }
        };
        let is_card = |at: usize| layout.columns[at].holds_cards() && shape::is_sentence(row.cell(at));
        let mut filled = (0..layout.columns.len()).filter(|&at| !row.cell(at).is_empty());
        !filled.clone().any(is_card) && filled.any(heads)
    };
    let mut headings = 0;
    for (place, row) in rows.iter().enumerate().take(HEADER_DEPTH).take_while(is_unlike) {
        headings = if row.filled().count() > 1 { place + 1 } else { headings };
        // Stop looking at a row that has words in every column: that row is the header.
        if row.filled().filter(|cell| shape::is_words(cell)).count() == layout.columns.len().max(2) {
            break;
        }
    }
    headings
}

/// A first line with a gap under it, where the others have none, is likely a title.
fn doubt_a_line_set_apart(rows: &[Row], layout: &mut Layout) {
    if let [first, second, third, ..] = rows
        && second.line > first.line + 1
        && third.line == second.line + 1
        && !words::begins_in_first_person(first.cell(0))
        && first.filled().count() == 1
        && layout.doubts.first().is_none_or(|cell| cell.line != first.line)
    {
        layout.doubts.insert(
            0,
            Doubted { line: first.line, column: 0, doubt: CardDoubt::UnlikeTheRest, is_ticked: false },
        );
    }
}

/// Whether a header or a column of piles shows this to be a sheet of cards.
pub(super) fn by_words(rows: &[Row]) -> bool {
    header(rows).is_some() || by_values(rows)
}

pub(super) fn by_values(rows: &[Row]) -> bool {
    let wide: Vec<Row> = rows.iter().filter(|row| row.filled().count() > 1).cloned().collect();
    2 * wide.len() >= rows.len()
        && (0..width(&wide)).any(|at| mostly(&wide, at, is_pile) || mostly(&wide, at, is_tone))
}

/// Whether nearly every row under any titles has the same number of cells, and more than one.
pub(super) fn are_even(rows: &[Row]) -> bool {
    let is_title = |row: &&Row| row.cells.len() == 1 && !shape::is_sentence(row.cell(0));
    let rows = &rows[rows.iter().take(rows.len().saturating_sub(2)).take_while(is_title).count()..];
    let usual = rows.get(rows.len() / 2).map_or(0, |row| row.cells.len());
    usual > 1 && 4 * rows.iter().filter(|row| row.cells.len() == usual).count() >= 3 * rows.len()
}

pub(super) fn header(rows: &[Row]) -> Option<usize> {
    let is_header = |&at: &usize| {
        let (row, below) = (&rows[at], &rows[at + 1..]);
        let named: Vec<Column> = row.filled().take(MAX_COLUMNS).filter_map(words::column).collect();
        let has = |column| named.contains(&column);
        // Ask for more than one known word before calling a row a header: "I call, text, then vanish" is a
        // card.
        let is_as_wide = |other: &&Row| other.cells.len() == row.cells.len();
        let is_bare_header = below.is_empty() && !row.cells.iter().any(|cell| cell.starts_with(' '));
        let heads_the_rest = row.filled().all(|cell| is_label(cell) && !is_pile(cell))
            && (row.cells.len() == 1
                || is_bare_header
                || 2 * below.iter().filter(is_as_wide).count() > below.len())
            && rows[..at].iter().all(|title| title.filled().count() == 1);
        (has(Column::Text) && (has(Column::Pile) || has(Column::Tone)))
            || (has(Column::WomensText) && has(Column::MensText) && row.filled().all(is_label))
            || (heads_the_rest && (has(Column::Text) || (has(Column::Pile) && row.filled().count() > 1)))
    };
    (0..rows.len().min(HEADER_DEPTH)).find(is_header)
}

fn name_columns(layout: &mut Layout, header: &Row) {
    let places = || 0..header.cells.len().min(MAX_COLUMNS);
    for (at, column) in places().rev().filter_map(|at| Some((at, words::column(header.cell(at))?))) {
        layout.set(at, column);
    }
    let surest = words::TEXT
        .split('|')
        .chain(words::CARD.split('|'))
        .find_map(|word| places().find(|&at| words::is(word, header.cell(at))));
    for at in places()
        .filter(|&at| surest.is_some_and(|surest| surest != at && header.cell(surest) != header.cell(at)))
    {
        if layout.columns.get(at) == Some(&Column::Text) {
            layout.set(at, Column::Ignore);
        }
    }
}

/// How many rows of title, or of a header in words that we do not know, come first.
fn titles(rows: &[Row], layout: &Layout) -> usize {
    let Some((first, others)) = rows.split_first().filter(|(_, others)| !others.is_empty()) else { return 0 };
    if let Some(pile) = layout.find(Column::Pile) {
        let is_title = |row: &&Row| {
            !is_pile(row.cell(pile))
                && (row.filled().all(is_label) || (row.filled().count() == 1 && !row.cell(pile).is_empty()))
        };
        return rows.iter().take(HEADER_DEPTH).take_while(is_title).count();
    }
    let text = layout.find(Column::Text).unwrap_or(0);
    let title = first.cell(text);
    let heads_columns = first.filled().count() > 1 && others.iter().all(|row| !is_label(row.cell(text)));
    let is_title = title.ends_with(':')
        || (first.filled().all(is_label) && (heads_columns || words::mentions_cards(title)));
    usize::from(is_title && words::pile_titled(title).is_none())
}

/// Returns how many rows lead up to the list, if there is one. A marker on only some rows is part of
/// those cards: "1998: my best year".
fn take_off_markers(rows: &mut [Row]) -> Option<usize> {
    let is_item = |row: &Row| without_list_marker(row.cell(0)) != row.cell(0);
    let is_section = |row: &Row| words::pile_titled(row.cell(0)).is_some();
    let first = rows.iter().position(|row| is_item(row) || is_section(row))?;
    let items = rows.iter().filter(|row| is_item(row)).count();
    if items < 2.max(first)
        || first > HEADER_DEPTH
        || !rows[first..].iter().all(|row| is_item(row) || is_section(row))
    {
        return None;
    }
    rows[first..].iter_mut().for_each(|row| row.cells = vec![without_list_marker(row.cell(0)).into()]);
    Some(first)
}

fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MAX_COLUMNS)
}

fn unnamed(layout: &Layout) -> impl DoubleEndedIterator<Item = usize> {
    (0..layout.columns.len()).filter(|&at| layout.columns[at] == Column::Ignore)
}

/// Whether half of a column's filled cells pass.
fn mostly(rows: &[Row], at: usize, holds: fn(&str) -> bool) -> bool {
    let filled = || rows.iter().map(|row| row.cell(at)).filter(|cell| !cell.is_empty());
    2 * filled().filter(|cell| holds(cell)).count() >= filled().count().max(1)
}

fn is_pile(cell: &str) -> bool {
    words::pile(cell).is_some()
}

fn is_tone(cell: &str) -> bool {
    words::tone(cell).is_some()
}

/// A few words that are no sentence about oneself.
fn is_label(cell: &str) -> bool {
    cell.split_whitespace().nth(4).is_none()
        && !cell.ends_with(['.', '!', '…'])
        && !words::begins_in_first_person(cell)
}
