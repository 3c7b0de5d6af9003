//! The card reader. In a browser `public/reader-worker.js` calls it; elsewhere it prints what a file gives.

use rendez_vous::games::dating::import;

/// The JSON of a `Result<Reading, ImportError>`.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn read(bytes: &[u8], encoding: Option<String>) -> Option<String> {
    serde_json::to_string(&import::reader::read(bytes, encoding.as_deref())).ok()
}

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("name a file of cards")?;
    let preview =
        import::preview(&std::fs::read(path)?, rendez_vous::games::dating::Pile::Women, &Default::default())?;
    for card in preview.cards {
        let hidden = if card.is_hidden { " hidden" } else { "" };
        let pack = card.pack.map(|name| format!(" in {name}")).unwrap_or_default();
        println!("{:?} {:?}{hidden}{pack}: {}", card.pile, card.tone, card.text);
    }
    preview.skipped.iter().for_each(|(line, reason)| eprintln!("Line {line} is skipped: {reason:?}"));
    preview.hidden.iter().for_each(|(_, id)| println!("Hides {id}"));
    preview.doubted.iter().for_each(|cell| eprintln!("Line {} is unticked: {:?}", cell.line, cell.doubt));
    Ok(())
}
