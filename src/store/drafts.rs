//! The current step's draft and the clock's time, kept so that a reload loses neither.

use super::document::json;
use super::{Settings, Tagged};
use crate::conductor::TimeLeft;
use crate::draft::{OldDraft, Slots};
use crate::session::AnySession;
use serde::{Deserialize, Serialize};

pub const KEY: &str = "drafts";
const VERSION: u32 = 3;

/// Versions 2 and 3 differ only in the JSON of the draft.
#[derive(Serialize, Deserialize)]
struct Drafts<'a> {
    version: u32,
    /// The number of actions in the game that these belong to.
    step: usize,
    #[serde(borrow)]
    draft: Tagged<'a>,
    time_left: Option<TimeLeft>,
}

pub fn write(game: &dyn AnySession, time_left: Option<TimeLeft>) -> String {
    let draft = Tagged { game: game.saved_as(), json: &game.draft_json() };
    json(&Drafts { version: VERSION, step: game.steps(), draft, time_left })
}

/// Gives the game its draft back, and returns the time left. What is damaged, or belongs to another
/// step, is dropped.
pub fn read(text: &str, game: &mut dyn AnySession) -> Option<TimeLeft> {
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<u32>,
    }
    let Some(version) = serde_json::from_str::<Versioned>(text).ok()?.version else {
        return read_version_1(text, game);
    };
    let Drafts { step, draft, time_left, .. } = serde_json::from_str(text).ok()?;
    let is_restored = match version {
        _ if step != game.steps() || draft.game != game.saved_as() => false,
        2 => game.restore_old_draft(OldDraft::Version2(draft.json.get())),
        VERSION => game.restore_draft(draft.json.get()),
        _ => false,
    };
    time_left.filter(|_| is_restored)
}

/// Version 1 had no version field, and kept only the time of the current step.
fn read_version_1(text: &str, game: &mut dyn AnySession) -> Option<TimeLeft> {
    let slots = serde_json::from_str::<Slots>(text).ok().filter(|slots| slots.step == game.steps())?;
    game.restore_old_draft(OldDraft::Version1(&slots));
    Some(TimeLeft { id: game.cues(&Settings::default()).countdown?.id, seconds: slots.number("seconds")? })
}
