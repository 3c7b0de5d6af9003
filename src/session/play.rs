use super::log::{Mark, Move, Session, Undo};
use crate::party::{Name, NameError, Player, PlayerId};
use crate::{dating, fatal};
use serde::{Deserialize, Serialize};

/// A session of either game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Play {
    Fatal(Box<Session<fatal::Game>>),
    Dating(Box<Session<dating::Game>>),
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
