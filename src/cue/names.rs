//! Sentences that end on a player's recorded name. A script offers them whoever has recorded, and the
//! conductor leaves out those that it cannot finish.

use super::{Cue, Line, Script};
use crate::party::PlayerId;

/// A name runs on into the next sentence sooner than a line does.
const BREATH_MS: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordedName {
    pub player: PlayerId,
    pub length_ms: u32,
}

/// Whether a cue depends on the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Said {
    Regardless,
    IfTheLastWas,
    UnlessTheLastWas,
}

impl Cue {
    /// Its length is filled in by [`with_recorded_names`].
    pub fn naming(line: Line, player: PlayerId) -> Self {
        Self { name: Some(RecordedName { player, length_ms: 0 }), ..Self::say(line, BREATH_MS) }
    }

    pub fn said(self, said: Said) -> Self {
        Self { said, ..self }
    }
}

/// The script as it is said with these recordings. A cue that is left out passes its pause on to the next.
pub fn with_recorded_names(script: &[Cue], recorded: &[RecordedName]) -> Script {
    let (mut said, mut was_last_said, mut pause_ms) = (Script::new(), true, 0);
    for cue in script {
        let name = cue.name.and_then(|name| recorded.iter().find(|kept| kept.player == name.player)).copied();
        let is_due = match cue.said {
            Said::Regardless => true,
            Said::IfTheLastWas => was_last_said,
            Said::UnlessTheLastWas => !was_last_said,
        };
        was_last_said = is_due && name.is_some() == cue.name.is_some();
        pause_ms = cue.pause_ms.max(pause_ms);
        if was_last_said {
            said.push(Cue { name, said: Said::Regardless, pause_ms: std::mem::take(&mut pause_ms), ..*cue });
        }
    }
    said
}
