//! Cutting a line, but never inside brackets, quotation marks or an address.

use std::ops::Range;

const SEPARATORS: [&str; 8] = ["\t", ",", ";", "，", "；", "、", "،", "؛"];
const ANDS: [&str; 4] = [" and ", " et ", " & ", " + "];
const REMARKS: [&str; 5] = [": ", " - ", " – ", " — ", "："];
const PAIRS: [(char, char); 5] = [('(', ')'), ('[', ']'), ('（', '）'), ('"', '"'), ('<', '>')];

/// Where each bracketed or quoted part lies. Angle brackets count only round an address.
pub(super) fn groups(text: &str) -> Vec<Range<usize>> {
    let mut groups: Vec<Range<usize>> = Vec::new();
    for (start, letter) in text.char_indices() {
        let inside = start + letter.len_utf8();
        if groups.last().is_none_or(|last| last.end <= start)
            && let Some(&(open, close)) = PAIRS.iter().find(|&&(open, _)| open == letter)
            && let Some(length) = text[inside..].find(close)
            && (open != '<' || text[inside..][..length].contains('@'))
        {
            groups.push(start..inside + length + close.len_utf8());
        }
    }
    groups
}

/// Where each of these marks lies, outside any group.
fn find(text: &str, marks: &[&str]) -> Vec<Range<usize>> {
    let (groups, lower) = (groups(text), text.to_ascii_lowercase());
    let all = marks.iter().flat_map(|mark| lower.match_indices(mark).map(|(at, _)| at..at + mark.len()));
    let mut found: Vec<_> =
        all.filter(|mark| !groups.iter().any(|group| group.contains(&mark.start))).collect();
    found.sort_by_key(|mark| mark.start);
    found
}

fn cut<'a>(text: &'a str, marks: &[&str]) -> Vec<&'a str> {
    let (mut pieces, mut from) = (Vec::new(), 0);
    for mark in find(text, marks) {
        pieces.push(text[from..mark.start.max(from)].trim());
        from = mark.end.max(from);
    }
    pieces.push(text[from..].trim());
    pieces
}

/// A line as a row of a sheet, empty cells included.
pub(super) fn cells(line: &str) -> Vec<&str> {
    cut(line, if line.contains('\t') { &["\t"] } else { &SEPARATORS })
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
    people.extend(cut(&line[from..], &[&SEPARATORS[..], &ANDS].concat()));
    people.retain(|person| !person.is_empty());
    people
}

pub(super) fn has_and(line: &str) -> bool {
    !find(line, &ANDS).is_empty()
}

/// What comes before and after the first colon or dash.
pub(super) fn at_remark(text: &str) -> Option<(&str, &str)> {
    let mark = find(text, &REMARKS).into_iter().next()?;
    Some((text[..mark.start].trim(), text[mark.end..].trim()))
}
