use super::{Mark, Rules, Session, Undo};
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

    pub fn next_undo(&self) -> Undo {
        either!(self, session => session.next_undo())
    }

    pub fn undo(&mut self) {
        either!(self, session => session.undo())
    }
}

macro_rules! rules {
    ($game:ident, $turn:ident) => {
        impl Rules for $game::Game {
            type Setup = $game::Setup;
            type Action = $game::Action;
            type Refusal = $game::Refusal;

            fn start(setup: &Self::Setup) -> Option<Self> {
                Self::start(setup).ok()
            }

            fn apply(&mut self, action: &Self::Action) -> Result<(), Self::Refusal> {
                self.apply(action)
            }

            fn reveals(&self, action: &Self::Action) -> bool {
                self.reveals(action)
            }

            fn turn(&self) -> usize {
                self.$turn()
            }
        }
    };
}

rules!(fatal, turn);
rules!(dating, round);
