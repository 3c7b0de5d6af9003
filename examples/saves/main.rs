//! Plays a game by the rules, and prints what the tablet would have stored at each step. The browser
//! tests start from these: see `tests/browser/support/saves.js`, which writes the request.

mod dating;
mod fatal;
mod history;
mod steps;

use rand::{SeedableRng, rngs::StdRng};
use rendez_vous::store::{Cards, Data, Settings};
use serde::Deserialize;
use serde_json::Value;
use std::error::Error;

#[derive(Deserialize)]
struct Request {
    game: GameName,
    seed: u64,
    names: Vec<String>,
    /// Only those that differ from the defaults.
    settings: Value,
    cards: Option<Cards>,
    /// Asks for a backup in place of the steps: how many games each evening had, the one under way last.
    evenings: Option<Vec<usize>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum GameName {
    Fatal,
    Dating,
}

fn main() -> Result<(), Box<dyn Error>> {
    let request: Request = serde_json::from_reader(std::io::stdin())?;
    let mut settings = serde_json::to_value(Settings::default())?;
    overwrite(&mut settings, request.settings)?;
    let (settings, library) = (serde_json::from_value(settings)?, request.cards.unwrap_or_default());
    let mut data = Data { settings, library, ..Data::default() };
    for name in &request.names {
        data.roster.add(name)?;
    }
    let chance = &mut StdRng::seed_from_u64(request.seed);
    let mut play = |data| match request.game {
        GameName::Fatal => fatal::play(data, chance),
        GameName::Dating => dating::play(data, chance),
    };
    match request.evenings {
        Some(evenings) => println!("{}", history::backup(data.clone(), &evenings, || play(data.clone()))?),
        None => println!("{}", serde_json::to_string(&play(data))?),
    }
    Ok(())
}

/// Refuses a setting that does not exist, which would otherwise leave a test checking the default.
fn overwrite(value: &mut Value, with: Value) -> Result<(), String> {
    let Value::Object(fields) = with else {
        *value = with;
        return Ok(());
    };
    if value.is_null() {
        *value = fields.into();
        return Ok(());
    }
    fields.into_iter().try_for_each(|(name, field)| {
        overwrite(value.get_mut(&name).ok_or(format!("there is no setting `{name}`"))?, field)
    })
}
