//! Prints each English line as `id<TAB>text`, for `scripts/voice`.

use rendez_vous::cue::Line;
use std::{collections::HashMap, error::Error};

fn main() -> Result<(), Box<dyn Error>> {
    let lines: HashMap<String, String> = toml::from_str(include_str!("../locales/en/narration.toml"))?;
    for id in Line::ALL.iter().map(|line| line.id()) {
        println!("{id}\t{}", lines.get(id).ok_or(format!("narration.toml has no {id}"))?);
    }
    Ok(())
}
