//! The current step's draft and the clock's time, kept so that a reload loses neither.

mod v1;

use super::document::json;
use crate::session::{Play, TimeLeft};
use crate::{dating, fatal};
use serde::{Deserialize, Serialize};

pub const KEY: &str = "drafts";
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Drafts {
    version: u32,
    /// The number of actions in the game that these belong to.
    step: usize,
    draft: Draft,
    time_left: Option<TimeLeft>,
}

#[derive(Serialize, Deserialize)]
enum Draft {
    Fatal(fatal::Draft),
    Dating(dating::Draft),
}

pub fn write(game: &Play, time_left: Option<TimeLeft>) -> String {
    let draft = match game {
        Play::Fatal(session) => Draft::Fatal(session.draft().clone()),
        Play::Dating(session) => Draft::Dating(session.draft().clone()),
    };
    json(&Drafts { version: VERSION, step: game.steps(), draft, time_left })
}

/// Gives the game its draft back, and returns the time left. What is damaged, or belongs to another
/// step, is dropped.
pub fn read(text: &str, game: &mut Play) -> Option<TimeLeft> {
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<u32>,
    }
    let drafts: Drafts = match serde_json::from_str::<Versioned>(text).ok()?.version {
        None => return v1::read(text, game),
        Some(VERSION) => serde_json::from_str(text).ok()?,
        Some(_) => return None,
    };
    if drafts.step != game.steps() {
        return None;
    }
    _ = match (game, drafts.draft) {
        (Play::Fatal(session), Draft::Fatal(stored)) => session.enter(|draft| *draft = stored),
        (Play::Dating(session), Draft::Dating(stored)) => session.enter(|draft| *draft = stored),
        _ => return None,
    };
    drafts.time_left
}
