use crate::games::dating::{Card, Library, OwnCard, Pile, Tone};

/// The group's cards as a sheet, then a row for each built-in card that is hidden. Excel splits UTF-16 at
/// tabs in every country, whereas it splits other text at the country's own separator.
pub fn export(library: &Library, text_of: impl Fn(&Card) -> String) -> Vec<u8> {
    let mut file = String::from("\u{feff}pile\ttone\thidden\ttext\tbuilt-in\r\n");
    for card in library.own().iter().map(OwnCard::card).chain(library.hidden_built_in()) {
        let pile = if card.pile == Pile::Women { "women" } else { "men" };
        let tone = if card.tone == Tone::Mild { "mild" } else { "cheeky" };
        let hidden = if library.is_hidden(card.id) { "yes" } else { "no" };
        let id = if card.own_text.is_some() { String::new() } else { card.id.to_string() };
        let text = defused(&card.own_text.clone().unwrap_or_else(|| text_of(&card))).replace('"', "\"\"");
        file += &format!("{pile}\t{tone}\t{hidden}\t\"{text}\"\t{id}\r\n");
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
