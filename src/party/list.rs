//! Lists as people paste them from a chat, a note or a spreadsheet.

const SEPARATORS: [char; 9] = ['\u{2028}', '\t', ',', ';', '，', '；', '、', '،', '؛'];
const BULLETS: [char; 13] = ['-', '–', '—', '*', '•', '·', '◦', '▪', '●', '‣', '☐', '☑', '✓'];

/// The entries of a list, without blanks, bullets, numbering or quotes.
pub(super) fn entries(text: &str) -> Vec<&str> {
    let items: Vec<&str> = text
        .split(['\n', '\r'])
        .map(without_list_marker)
        .flat_map(|line| line.split(SEPARATORS))
        .map(|item| without_list_marker(item.trim_start_matches('\u{feff}')))
        .map(|item| item.trim_matches('"').trim())
        .filter(|item| !item.is_empty())
        .collect();
    // A bare number is numbering only if the whole list counts up: "50 Cent" is a name.
    let counted: Option<Vec<&str>> = (1_usize..)
        .zip(&items)
        .map(|(number, item)| Some(item.strip_prefix(&format!("{number} "))?.trim()))
        .collect();
    counted.filter(|names| names.len() > 1).unwrap_or(items)
}

/// A list item without its leading `-`, `•`, `[x]`, `3.`, `3)`, `(3)` or `3 -`.
pub fn without_list_marker(item: &str) -> &str {
    let item = item.trim().trim_start_matches(BULLETS).trim_start();
    let item = ["[ ]", "[x]", "[X]"].iter().find_map(|tick| item.strip_prefix(tick)).unwrap_or(item);
    let number = item.trim_start_matches(['(', '#']);
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_mark = rest
        .strip_prefix(['.', ')', ':', '\t'])
        .or_else(|| ["- ", " - ", " – "].iter().find_map(|dash| rest.strip_prefix(dash)));
    match after_mark {
        Some(text) if rest.len() < number.len() && !text.starts_with(|c: char| c.is_ascii_digit()) => {
            text.trim()
        }
        _ => item.trim(),
    }
}
