//! A deck in JSON, whatever its shape: each list of texts becomes a column, under its own name.

use super::{MAX_ROWS, guess, shape, table};
use crate::games::dating::import::{Column, ImportError, MAX_COLUMNS, Row, Table, TableSource, words};
use serde_json::{Deserializer, Value};

/// The items found under one name, wherever it recurs. A plain text is an item with one unnamed field.
struct List {
    name: String,
    fields: Vec<String>,
    items: Vec<Vec<String>>,
}

/// The JSON, if that is what a text is, without any comment above it or a chat's code fence round it.
pub(super) fn find(text: &str) -> Option<&str> {
    let is_preamble =
        |line: &&str| line.trim().is_empty() || ["```", "//", "#"].iter().any(|mark| line.starts_with(mark));
    let preamble: usize = text.split_inclusive('\n').take_while(is_preamble).map(str::len).sum();
    let json = text[preamble..].trim_end().trim_end_matches('`');
    let mut marks = json.chars().filter(|c| !c.is_whitespace());
    // Check the second mark as well, since prose can open with a bracket too: "[x] I hum".
    let opens_like_json = matches!(
        (marks.next(), marks.next()),
        (Some('{'), Some('"' | '}' | '\'')) | (Some('['), Some('"' | '{' | '[' | '\''))
    );
    (opens_like_json || serde_json::from_str::<Vec<Value>>(json).is_ok()).then_some(json)
}

pub(super) fn tables(text: &str) -> Result<Vec<Table>, ImportError> {
    // Read a stream of JSON values, since some tools write one on each line.
    let values: Result<Vec<Value>, _> = Deserializer::from_str(text).into_iter().collect();
    let mut lists = Vec::new();
    match &values.map_err(|_| ImportError::UnusableJson)?[..] {
        [value] => gather("", value, &mut lists)?,
        values => values.iter().try_for_each(|item| add_item("", item, &mut lists))?,
    }
    lists.retain(|list| list.items.iter().flatten().any(|cell| shape::is_words(cell)));
    // Do not join lists as columns if one has its own pile or tone, which would then apply to the others.
    let has_marks = |list: &List| {
        list.fields.iter().filter_map(|field| words::column(field)).any(|column| column != Column::Text)
    };
    let groups: Vec<&[List]> =
        if lists.iter().any(has_marks) { lists.chunks(1).collect() } else { vec![&lists] };
    let mut tables = groups
        .into_iter()
        .filter(|lists| !lists.is_empty())
        .map(side_by_side)
        .collect::<Result<Vec<_>, _>>()?;
    super::sort_sheets(&mut tables);
    if tables.is_empty() { Err(ImportError::UnusableJson) } else { Ok(tables) }
}

fn gather(name: &str, value: &Value, lists: &mut Vec<List>) -> Result<(), ImportError> {
    match value {
        Value::Array(items) => items.iter().try_for_each(|item| add_item(name, item, lists)),
        // Read an object with numbered keys as a list.
        Value::Object(fields) if fields.keys().all(|key| key.contains(|c: char| c.is_ascii_digit())) => {
            fields.values().try_for_each(|item| add_item(name, item, lists))
        }
        Value::Object(fields) => fields.iter().try_for_each(|(key, value)| gather(key, value, lists)),
        _ => Ok(()),
    }
}

fn add_item(name: &str, item: &Value, lists: &mut Vec<List>) -> Result<(), ImportError> {
    let fields: Vec<(String, &Value)> = match item {
        Value::Object(fields) => fields.iter().map(|(key, value)| (key.clone(), value)).collect(),
        Value::Array(cells) => {
            (1..).zip(cells).map(|(place, value): (usize, _)| (place.to_string(), value)).collect()
        }
        text => vec![(String::new(), text)],
    };
    let at = lists.iter().position(|list| list.name == name).unwrap_or_else(|| {
        lists.push(List { name: name.into(), fields: Vec::new(), items: Vec::new() });
        lists.len() - 1
    });
    let mut cells = Vec::new();
    for (field, value) in fields {
        let text = match value {
            Value::String(text) => text.clone(),
            Value::Bool(_) => value.to_string(),
            _ => {
                gather(&field, value, lists)?;
                continue;
            }
        };
        let known = &mut lists[at].fields;
        let column = known.iter().position(|other| *other == field).unwrap_or_else(|| {
            known.push(field);
            known.len() - 1
        });
        if column >= MAX_COLUMNS {
            return Err(ImportError::TooWide);
        }
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
    }
    lists[at].items.extend((!cells.is_empty()).then_some(cells));
    match lists[at].items.len() {
        _ if lists.len() > MAX_COLUMNS => Err(ImportError::TooWide),
        MAX_ROWS.. => Err(ImportError::TooManyCards),
        _ => Ok(()),
    }
}

fn side_by_side(lists: &[List]) -> Result<Table, ImportError> {
    let title = |list: &List, field: &String| match (&*list.name, &**field) {
        (name, "") => name.to_owned(),
        (_, field) if lists.len() == 1 => field.to_owned(),
        (name, field) => format!("{name} {field}"),
    };
    let header =
        lists.iter().flat_map(|list| list.fields.iter().map(move |field| title(list, field))).collect();
    let cells_at = |place: usize| {
        let of_list = |list: &List| {
            let mut cells = list.items.get(place).cloned().unwrap_or_default();
            cells.resize(list.fields.len(), String::new());
            cells
        };
        lists.iter().flat_map(of_list).collect()
    };
    let length = lists.iter().map(|list| list.items.len()).max().unwrap_or(0);
    let cells = [header].into_iter().chain((0..length).map(cells_at));
    let mut rows: Vec<Row> = (1..).zip(cells).map(|(line, cells)| Row { line, cells, flaw: None }).collect();
    let layout = guess::layout_under(Some(0), &mut rows);
    let names: Vec<&str> = lists.iter().map(|list| &*list.name).collect();
    table(TableSource::Sheet(names.join(", ")), rows, layout)
}
