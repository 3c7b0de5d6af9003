//! Cutting a line, but never inside brackets, quotation marks or an address.

use super::{shape, words};
use std::ops::Range;
use std::sync::LazyLock;

const SEPARATORS: [&str; 8] = ["\t", ",", ";", "，", "；", "、", "،", "؛"];
static ANDS: LazyLock<Vec<String>> =
    LazyLock::new(|| words::AND.split('|').chain(["&", "+"]).map(|and| format!(" {and} ")).collect());
const REMARKS: [&str; 5] = [": ", " - ", " – ", " — ", "："];
const PAIRS: [(char, char); 5] = [('(', ')'), ('[', ']'), ('（', '）'), ('"', '"'), ('<', '>')];

/// Where each bracketed or quoted part lies. Angle brackets count only round an address.
pub(super) fn groups(text: &str) -> Vec<Range<usize>> {
    let mut groups: Vec<Range<usize>> = Vec::new();
    // Remember where each kind of bracket last opened, so that the text is read only once.
    let mut opened = [None; PAIRS.len()];
    let mut last_at_sign = None;
    for (at, letter) in text.char_indices() {
        last_at_sign = if letter == '@' { Some(at) } else { last_at_sign };
        let Some(pair) = PAIRS.iter().position(|&(open, close)| letter == open || letter == close) else {
            continue;
        };
        let (open, close) = PAIRS[pair];
        match opened[pair] {
            Some(start) if letter == close => {
                opened[pair] = None;
                if open != '<' || last_at_sign > Some(start) {
                    groups.truncate(groups.partition_point(|inner| inner.start < start));
                    groups.push(start..at + letter.len_utf8());
                    opened.iter_mut().for_each(|other| _ = other.take_if(|other| *other > start));
                }
            }
            None if letter == open => opened[pair] = Some(at),
            _ => {}
        }
    }
    groups
}

/// Where each of these marks lies, outside any group.
fn find(text: &str, marks: &[&str]) -> Vec<Range<usize>> {
    let mut groups = groups(text).into_iter().peekable();
    let mark_at = |(at, _)| {
        while groups.next_if(|group| group.end <= at).is_some() {}
        let is_here =
            |mark: &&&str| text.get(at..at + mark.len()).is_some_and(|here| here.eq_ignore_ascii_case(mark));
        let mark =
            marks.iter().find(is_here).filter(|_| groups.peek().is_none_or(|group| at < group.start))?;
        Some(at..at + mark.len())
    };
    // Most letters begin no mark, and a paste can be long.
    let mut starts: Vec<char> = marks.iter().filter_map(|mark| mark.chars().next()).collect();
    starts.dedup();
    text.match_indices(&starts[..]).filter_map(mark_at).collect()
}

/// Where each "and" lies. A capital letter alone is an initial, and "ed" joins only before a capital.
fn ands(text: &str) -> Vec<Range<usize>> {
    let mut found = find(text, &ANDS.iter().map(String::as_str).collect::<Vec<_>>());
    found.retain(|and| {
        let (word, after) = (text[and.clone()].trim(), &text[and.end..]);
        match word.contains(char::is_uppercase) {
            true => word.len() > 1 && !words::may_be_a_name(word),
            false => after.starts_with(char::is_uppercase) || !words::may_be_a_name(word),
        }
    });
    found
}

fn cut<'a>(text: &'a str, marks: &[&str]) -> Vec<&'a str> {
    cut_at(text, find(text, marks))
}

fn cut_at(text: &str, marks: Vec<Range<usize>>) -> Vec<&str> {
    let (mut pieces, mut from) = (Vec::new(), 0);
    for mark in marks {
        pieces.push(text[from..mark.start.max(from)].trim());
        from = mark.end.max(from);
    }
    pieces.push(text[from..].trim());
    pieces
}

/// A line as a row of a sheet, empty cells included.
pub(super) fn cells(line: &str) -> Vec<&str> {
    match line {
        _ if line.contains('\t') => cut(line, &["\t"]),
        _ if line.contains('|') => cut(line, &["|"]),
        _ => cut(line, &SEPARATORS),
    }
}

/// A line as a series of people.
pub(super) fn series(line: &str) -> Vec<&str> {
    let ends = groups(line).into_iter().filter(|group| line[group.clone()].starts_with('<'));
    let (mut people, mut from) = (Vec::new(), 0);
    // Mail programs write `Quennel, Cy <…>`, so the address marks the end of each person.
    for address in ends {
        let has_bare_address = line[from..address.start].contains('@');
        let marks: &[&str] = if has_bare_address { &SEPARATORS } else { &[";", "\t"] };
        people.extend(cut(line[from..address.end].trim_start_matches([',', ' ']), marks));
        from = address.end;
    }
    people.extend(cut(&line[from..], &SEPARATORS).into_iter().flat_map(at_ands).flat_map(at_mentions));
    people.retain(|person| !person.is_empty());
    people
}

/// "Ana and Bo" is two people. "Cy + 1" and "Cy and partner" are one, with a note.
fn at_ands(text: &str) -> Vec<&str> {
    // Strip a leading "and" here too: cutting at the comma has removed the space before it.
    let leading = ands(&format!(" {text}")).into_iter().next().filter(|and| and.start == 0);
    let text =
        leading.filter(|_| !text.starts_with(char::is_uppercase)).map_or(text, |and| &text[and.end - 1..]);
    if companion(text).is_some() { vec![text] } else { cut_at(text, ands(text)) }
}

/// The name, and the unnamed company after it.
pub(super) fn companion(text: &str) -> Option<(&str, &str)> {
    let [and] = &ands(text)[..] else { return None };
    let (name, company) = (text[..and.start].trim(), text[and.end..].trim());
    let is_unnamed = company.starts_with(|c: char| c.is_ascii_digit())
        || (shape::is_capitalised(name)
            && company.starts_with(char::is_lowercase)
            && !shape::is_capitalised(company)
            && !company.contains('@'));
    is_unnamed.then(|| (name, text[and.start..].trim()))
}

fn at_mentions(text: &str) -> Vec<&str> {
    let is_number = |c: char| !c.is_alphabetic() && c != '@';
    if text.trim_start_matches(is_number).contains(" @") { cut(text, &[" @"]) } else { vec![text] }
}

pub(super) fn has_and(line: &str) -> bool {
    !ands(line).is_empty()
}

/// What comes before and after the first colon or dash.
pub(super) fn at_remark(text: &str) -> Option<(&str, &str)> {
    let mark = find(text, &REMARKS).into_iter().next()?;
    Some((text[..mark.start].trim(), text[mark.end..].trim()))
}
