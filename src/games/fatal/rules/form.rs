//! The ways that the game is played, and how many each takes.

use crate::party::{HeadCountError, check_head_count};
use serde::{Deserialize, Serialize};

pub(super) const TABLE_MIN: usize = 5;
pub(super) const TABLE_MAX: usize = 9;
pub const MANSION_MIN: usize = 9;
pub(super) const MANSION_MAX: usize = 33;
/// A full mansion and its butler.
pub const MAX_PEOPLE: usize = MANSION_MAX + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    Table,
    Mansion(Host),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Host {
    Butler,
    #[default]
    Tablet,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Voting {
    #[default]
    Pointing,
    SecretBallots,
}

impl Form {
    pub fn has_butler(self) -> bool {
        self == Self::Mansion(Host::Butler)
    }

    /// How many players a vote condemns.
    pub fn seats(self) -> usize {
        if self == Self::Table { 1 } else { 2 }
    }

    pub(super) fn check_players(self, players: usize) -> Result<(), HeadCountError> {
        match self {
            Self::Table => check_head_count(players, TABLE_MIN, TABLE_MAX),
            Self::Mansion(_) => check_head_count(players, MANSION_MIN, MANSION_MAX),
        }
    }
}
