use super::log::{Mark, Move, Record, Session, Undo};
use crate::party::{Name, NameError, Player, PlayerId};
use crate::{dating, fatal};
use serde::{Deserialize, Serialize};

/// A session of either game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Play {
    Fatal(Box<Session<fatal::Game>>),
    Dating(Box<Session<dating::Game>>),
}

/// A [`Play`] as it is stored, before the rules have seen it.
#[derive(Deserialize)]
pub enum StoredPlay {
    Fatal(Record<fatal::Setup, fatal::Action>),
    Dating(Record<dating::Setup, dating::Action>),
}

impl StoredPlay {
    pub fn played_in_version_2(self) -> Self {
        match self {
            Self::Fatal(record) => Self::Fatal(record.played_in_version_2()),
            Self::Dating(record) => Self::Dating(record.played_in_version_2()),
        }
    }

    /// `None` if the rules refuse any of it.
    pub fn replay(self) -> Option<Play> {
        Some(match self {
            Self::Fatal(record) => Play::Fatal(Box::new(Session::replay(record)?)),
            Self::Dating(record) => Play::Dating(Box::new(Session::replay(record)?)),
        })
    }
}

macro_rules! either {
    ($play:expr, $session:ident => $body:expr) => {
        match $play {
            Play::Fatal($session) => $body,
            Play::Dating($session) => $body,
        }
    };
}

impl Play {
    pub fn is_over(&self) -> bool {
        either!(self, session => session.game().is_over())
    }

    pub fn steps(&self) -> usize {
        either!(self, session => session.steps())
    }

    pub fn marks(&self) -> &[Mark] {
        either!(self, session => session.marks())
    }

    pub fn people(&self) -> Vec<Player> {
        either!(self, session => session.people())
    }

    /// Those who have gone home.
    pub fn gone(&self) -> Vec<Player> {
        either!(self, session => session.game().gone())
    }

    pub fn rename(&mut self, id: PlayerId, name: &Name) -> Result<(), NameError> {
        either!(self, session => session.rename(id, name))
    }

    pub fn next_undo(&self) -> Undo {
        either!(self, session => session.next_undo())
    }

    pub fn undo(&mut self) -> Move {
        either!(self, session => session.undo())
    }

    pub fn clear_covered(&mut self) -> bool {
        either!(self, session => session.clear_covered())
    }
}
