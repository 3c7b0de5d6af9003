//! Sheets: rows with a text column, and perhaps a pile and a tone.

use super::row::{ImportError, Row, Rows, Skip};
use crate::dating::{MAX_OWN_CARDS, Pile, Tone};
use crate::party::unicode;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

const DELIMITERS: [char; 3] = ['\t', ';', ','];
/// How many lines down a header may sit.
const HEADER_DEPTH: usize = 20;

struct Columns {
    text: usize,
    pile: Option<usize>,
    tone: Option<usize>,
    count: usize,
}

/// The rows of a sheet, or `None` if the text is not one.
pub(super) fn read(text: &str) -> Result<Option<Rows>, ImportError> {
    let mut parsers = DELIMITERS.map(Parser::new);
    let lines = || (1..).zip(text.lines()).filter(|(_, line)| !is_blank(line));
    for (number, line) in lines().take(HEADER_DEPTH) {
        // A one-word header has no delimiter to find; its sheet is tried last, with the comma.
        for parser in
            parsers.iter_mut().filter(|parser| line.contains(parser.delimiter) || parser.delimiter == ',')
        {
            if let Some(columns) = header(&parser.record(line).0, number)? {
                let above = lines()
                    .take_while(|&(above, _)| above < number)
                    .map(|(above, _)| (above, Err(Skip::AboveHeader)));
                return Ok(Some(above.chain(parser.rows(text, number, &columns)).collect()));
            }
        }
    }
    for parser in &mut parsers {
        for (pile, text_column) in [(0, 1), (1, 0)] {
            let names_pile =
                |(_, line)| parser.record(line).0.get(pile).is_some_and(|field| pile_named(field).is_some());
            if lines().take(HEADER_DEPTH).all(names_pile) {
                let columns = Columns { text: text_column, pile: Some(pile), tone: None, count: 2 };
                return Ok(Some(parser.rows(text, 0, &columns)));
            }
        }
    }
    Ok(None)
}

pub(super) fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || c == '"' || DELIMITERS.contains(&c))
}

/// A line without the quotes that a spreadsheet put round it.
pub(super) fn unquoted(line: &str) -> String {
    let inner = line.strip_prefix('"').and_then(|line| line.strip_suffix('"'));
    match inner.filter(|inner| !inner.replace("\"\"", "").contains('"')) {
        Some(inner) => inner.replace("\"\"", "\""),
        None => line.to_owned(),
    }
}

fn word(field: &str) -> String {
    unicode::searchable(field.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | ':' | '*')))
}

fn header(fields: &[String], line: usize) -> Result<Option<Columns>, ImportError> {
    let find =
        |names: &[&str]| names.iter().find_map(|name| fields.iter().position(|field| word(field) == *name));
    let pile = find(&["pile", "deck", "paquet", "pioche"]);
    let tone = find(&["tone", "ton"]);
    let count = fields.iter().rposition(|field| !field.trim().is_empty()).map_or(0, |last| last + 1);
    let filled = fields.iter().filter(|field| !field.trim().is_empty()).count();
    match find(&["text", "texte", "trait", "card", "carte"]) {
        // Without a second known word, "I call, text, then vanish" would be a header.
        Some(text) if pile.is_some() || tone.is_some() || filled == 1 => {
            Ok(Some(Columns { text, pile, tone, count }))
        }
        None if pile.is_some() && filled > 1 => Err(ImportError::NoTextColumn { line }),
        _ => Ok(None),
    }
}

fn pile_named(field: &str) -> Option<Pile> {
    match word(field).as_str() {
        "women" | "woman" | "w" | "female" | "femmes" | "femme" | "f" => Some(Pile::Women),
        "men" | "man" | "m" | "male" | "hommes" | "homme" | "h" => Some(Pile::Men),
        _ => None,
    }
}

fn tone_named(field: &str) -> Option<Tone> {
    match word(field).as_str() {
        "" | "mild" | "sage" => Some(Tone::Mild),
        "cheeky" | "coquin" | "coquine" => Some(Tone::Cheeky),
        _ => None,
    }
}

struct Parser {
    delimiter: char,
    reader: Reader,
}

impl Parser {
    fn new(delimiter: char) -> Self {
        Self { delimiter, reader: ReaderBuilder::new().delimiter(delimiter as u8).build() }
    }

    /// The fields of the first record, and how many bytes it took.
    fn record(&mut self, text: &str) -> (Vec<String>, usize) {
        self.reader.reset();
        let (mut fields, mut field, mut used, mut buffer) = (Vec::new(), Vec::new(), 0, [0; 256]);
        loop {
            let (result, read, written) = self.reader.read_field(&text.as_bytes()[used..], &mut buffer);
            used += read;
            field.extend(&buffer[..written]);
            if let ReadFieldResult::Field { .. } = result {
                fields.push(String::from_utf8(std::mem::take(&mut field)).unwrap_or_default());
            }
            if matches!(result, ReadFieldResult::Field { record_end: true } | ReadFieldResult::End) {
                return (fields, used);
            }
        }
    }

    /// The rows below line `header_line`. It stops just past the most that can be imported.
    fn rows(&mut self, text: &str, header_line: usize, columns: &Columns) -> Rows {
        let (mut rows, mut rest, mut number) = (Rows::new(), text, 1);
        while let Some(line) = rest.split_inclusive('\n').next().filter(|_| rows.len() <= MAX_OWN_CARDS) {
            let mut used = line.len();
            if number > header_line && !is_blank(line) {
                let (fields, length) = self.record(rest);
                if length > line.len() && !closes_its_quotes(&rest[..length]) {
                    rows.push((number, Err(Skip::UnclosedQuote)));
                } else {
                    used = length;
                    // Sheets pasted one under another repeat their header.
                    if !matches!(header(&fields, number), Ok(Some(_))) {
                        rows.push((number, self.row(fields, columns)));
                    }
                }
            }
            number += rest[..used].matches('\n').count();
            rest = &rest[used..];
        }
        rows
    }

    fn row(&self, mut fields: Vec<String>, columns: &Columns) -> Result<Row, Skip> {
        while fields.last().is_some_and(|field| field.trim().is_empty()) {
            fields.pop();
        }
        if fields.len() > columns.count {
            // Unquoted commas are the card's own if its column is the last.
            if columns.text + 1 != columns.count {
                return Err(Skip::TooManyFields);
            }
            let text = fields.split_off(columns.text).join(&self.delimiter.to_string());
            fields.push(text);
        }
        let field =
            |column: Option<usize>| column.and_then(|at| fields.get(at)).map_or("", |field| field.as_str());
        let (pile, tone, text) =
            (field(columns.pile).trim(), field(columns.tone).trim(), field(Some(columns.text)));
        let excerpt = |value: &str| value.chars().take(30).collect();
        Ok(Row {
            pile: columns
                .pile
                .map(|_| pile_named(pile).ok_or_else(|| Skip::UnknownPile(excerpt(pile))))
                .transpose()?,
            tone: tone_named(tone).ok_or_else(|| Skip::UnknownTone(excerpt(tone)))?,
            // A space after the delimiter hides the opening quote from the parser.
            text: if text.starts_with(" \"") { unquoted(text.trim()) } else { text.to_owned() },
        })
    }
}

/// Whether a record that spans lines is one cell with a line break, not a stray quote.
fn closes_its_quotes(record: &str) -> bool {
    record.matches('"').count().is_multiple_of(2)
}
