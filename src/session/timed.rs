use super::play::Play;
use crate::{dating, fatal, party::PlayerId};
use serde::{Deserialize, Serialize};

/// A stretch of a game that runs against the clock. It can span several actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Timed {
    Discussion {
        turn: usize,
    },
    /// From a strike to the shout. It is as long whoever was struck: the true length is a secret.
    SilentCount {
        turn: usize,
    },
    /// A scene that the room only watches, and that then leads on by itself. It reveals nothing.
    Moment {
        step: usize,
        seconds: u32,
    },
    Pitch {
        round: usize,
        speaker: PlayerId,
        confession: bool,
        seconds: u16,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeLeft {
    pub timed: Timed,
    pub seconds: u32,
}

impl Timed {
    pub fn of(game: &Play) -> Option<Self> {
        match game {
            Play::Fatal(session) => {
                let view = session.game().public_view();
                match view.stage {
                    fatal::Stage::Discussion => Some(Self::Discussion { turn: view.turn }),
                    fatal::Stage::Struck => Some(Self::SilentCount { turn: view.turn }),
                    _ => view.moment_seconds().map(|seconds| Self::Moment { step: session.steps(), seconds }),
                }
            }
            Play::Dating(session) => {
                let view = session.game().public_view();
                let dating::Stage::Pitching { speaker, confession } = view.stage else { return None };
                let seconds = view.variant.pitch_seconds.filter(|_| !speaker.traits.is_empty())?;
                Some(Self::Pitch { round: view.round, speaker: speaker.player.id, confession, seconds })
            }
        }
    }

    pub fn seconds(self, discussion_minutes: u8) -> u32 {
        match self {
            Self::Discussion { .. } => 60 * u32::from(discussion_minutes),
            Self::SilentCount { .. } => fatal::COUNT_SECONDS,
            Self::Moment { seconds, .. } => seconds,
            Self::Pitch { seconds, .. } => seconds.into(),
        }
    }

    /// The victim of a strike counts on, whatever happens to the tablet.
    pub fn can_pause(self) -> bool {
        !matches!(self, Self::SilentCount { .. })
    }
}
