use crate::dating::{Library, Pile, Tone};

/// The group's cards as a sheet. Excel splits UTF-16 at tabs in every country, whereas it splits
/// other text at the country's own separator.
pub fn export(library: &Library) -> Vec<u8> {
    let mut file = String::from("\u{feff}pile\ttone\thidden\ttext\r\n");
    for card in library.own() {
        let pile = if card.pile == Pile::Women { "women" } else { "men" };
        let tone = if card.tone == Tone::Mild { "mild" } else { "cheeky" };
        let hidden = if library.is_hidden(card.id) { "yes" } else { "no" };
        file += &format!("{pile}\t{tone}\t{hidden}\t\"{}\"\r\n", defused(&card.text).replace('"', "\"\""));
    }
    file.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Puts a zero-width space, which import drops, wherever a formula could begin under any separator.
fn defused(text: &str) -> String {
    let (mut safe, mut may_begin_a_cell) = (String::new(), true);
    for letter in text.chars() {
        if may_begin_a_cell && matches!(letter, '=' | '+' | '-' | '@') {
            safe.push('\u{200b}');
        }
        may_begin_a_cell = matches!(letter, ',' | ';') || (may_begin_a_cell && matches!(letter, ' ' | '"'));
        safe.push(letter);
    }
    safe
}
