use crate::cue::{Script, Sound};
use crate::session::Play;
use crate::{dating, fatal};

/// What the room may see of a game, and so all that it may hear.
#[derive(Clone, PartialEq)]
pub enum GameView {
    Fatal(fatal::PublicView),
    Dating(dating::PublicView),
}

impl GameView {
    pub(super) fn of(game: &Play) -> Self {
        match game {
            Play::Fatal(session) => Self::Fatal(session.game().public_view()),
            Play::Dating(session) => Self::Dating(session.game().public_view()),
        }
    }

    pub fn said_on_arrival(&self) -> Script {
        match self {
            Self::Fatal(view) => fatal::narration::on_arrival(view),
            Self::Dating(view) => dating::narration::on_arrival(view),
        }
    }

    pub fn heard_on_arrival(&self) -> Vec<(Sound, u32)> {
        match self {
            Self::Fatal(view) => fatal::soundtrack::on_arrival(view),
            Self::Dating(view) => dating::soundtrack::on_arrival(view),
        }
    }

    /// Whether what is being played goes on into this step.
    pub fn plays_on(&self) -> bool {
        matches!(self, Self::Fatal(view) if fatal::narration::plays_on(view))
    }

    pub fn rules(&self) -> Script {
        match self {
            Self::Fatal(view) => fatal::narration::rules(view),
            Self::Dating(view) => dating::narration::rules(view),
        }
    }

    pub fn has_time_for_rules(&self) -> bool {
        match self {
            Self::Fatal(view) => fatal::narration::has_time_for_rules(view),
            Self::Dating(view) => dating::narration::has_time_for_rules(view),
        }
    }
}
