use crate::games::dating::{Card, Deck, Library, OwnCard, PackId, Pile, Tone};

/// The group's cards as a sheet, then a row for each built-in card that is hidden.
pub fn export(library: &Library, text_of: impl Fn(&Card) -> String) -> Vec<u8> {
    sheet(
        library,
        library.own().iter().map(OwnCard::card).chain(library.hidden_built_in()).collect(),
        &text_of,
    )
}

pub fn export_pack(library: &Library, pack: PackId) -> Vec<u8> {
    let cards = library.own().iter().filter(|card| card.pack == pack);
    sheet(library, cards.map(OwnCard::card).collect(), &|_| String::new())
}

/// Excel splits UTF-16 at tabs in every country, whereas it splits other text at the country's own separator.
fn sheet(library: &Library, cards: Vec<Card>, built_in_text: &dyn Fn(&Card) -> String) -> Vec<u8> {
    let mut file = String::from("\u{feff}pile\ttone\thidden\ttext\tbuilt-in\tpack\r\n");
    let cell = |text: &str| format!("\"{}\"", defused(text).replace('"', "\"\""));
    for card in cards {
        let pile = if card.pile == Pile::Women { "women" } else { "men" };
        let tone = if card.tone == Tone::Mild { "mild" } else { "cheeky" };
        let hidden = if library.is_hidden(card.id) { "yes" } else { "no" };
        let text = cell(&card.own_text.clone().unwrap_or_else(|| built_in_text(&card)));
        let (id, pack) = match card.deck {
            Deck::Pack(pack) => (String::new(), library.pack(pack).and_then(|pack| pack.name.as_ref())),
            _ => (card.id.to_string(), None),
        };
        let pack = pack.map_or(String::new(), |name| cell(name.as_str()));
        file += &format!("{pile}\t{tone}\t{hidden}\t{text}\t{id}\t{pack}\r\n");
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
