//! The markers of a list's items.

const BULLETS: [char; 13] = ['-', '–', '—', '*', '•', '·', '◦', '▪', '●', '‣', '☐', '☑', '✓'];
/// Follows the digit in an emoji number.
const KEYCAPS: [&str; 2] = ["\u{fe0f}\u{20e3}", "\u{20e3}"];

/// A list item without its leading `-`, `•`, `[x]`, `3.`, `3)`, `(3)` or `3 -`.
pub fn without_list_marker(item: &str) -> &str {
    let item = item.trim().trim_start_matches(BULLETS).trim_start();
    let item = ["[ ]", "[x]", "[X]"].iter().find_map(|tick| item.strip_prefix(tick)).unwrap_or(item);
    let number = item.trim_start_matches(['(', '#']);
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_mark = rest
        .strip_prefix(['.', ')', ':', '\t', '、', '．', '）'])
        .or_else(|| ["- ", " - ", " – "].iter().chain(&KEYCAPS).find_map(|mark| rest.strip_prefix(mark)));
    match after_mark {
        Some(text) if rest.len() < number.len() && !text.starts_with(|c: char| c.is_ascii_digit()) => {
            text.trim()
        }
        _ => item.trim(),
    }
}
