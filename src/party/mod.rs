//! The people in the room.

mod likeness;
mod list;
mod merged_names;
mod name;
mod occasion;
pub mod paste;
pub mod photo;
mod portrait;
pub mod recording;
mod roster;
pub mod unicode;

pub use likeness::{Dress, Likeness, Photo, Voice};
pub use list::without_list_marker;
pub use merged_names::MergedNames;
pub use name::{Name, NameError, Shape, ems};
pub use occasion::Occasion;
pub use portrait::{Expression, Portrait};
pub use roster::{Person, Roster};

use serde::{Deserialize, Serialize};

/// Follows a person through renames and from game to game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayerId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    /// `None` until it has been changed.
    portrait: Option<Portrait>,
}

impl Player {
    pub fn new(id: PlayerId, name: Name) -> Self {
        Self { id, name, portrait: None }
    }

    pub fn with_portrait(self, portrait: Portrait) -> Self {
        Self { portrait: Some(portrait.without_owner()), ..self }
    }

    /// The same person, to be drawn with an expression.
    pub fn looking(self, expression: Expression) -> Self {
        let portrait = self.portrait().looking(expression);
        self.with_portrait(portrait)
    }

    pub fn portrait(&self) -> Portrait {
        self.portrait.unwrap_or(Portrait::by_default(self.id)).owned_by(self.id)
    }
}

/// Too few or too many people for a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HeadCountError {
    #[error("{missing} too few people: the game needs {min}")]
    TooFew { missing: usize, min: usize },
    #[error("{extra} too many people: the game takes {max}")]
    TooMany { extra: usize, max: usize },
}

/// Checks that `count` lies in `min..=max`.
pub fn check_head_count(count: usize, min: usize, max: usize) -> Result<(), HeadCountError> {
    if count < min {
        Err(HeadCountError::TooFew { missing: min - count, min })
    } else if count > max {
        Err(HeadCountError::TooMany { extra: count - max, max })
    } else {
        Ok(())
    }
}

pub fn ids(players: &[Player]) -> Vec<PlayerId> {
    players.iter().map(|player| player.id).collect()
}

pub fn all_different<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().all(|(at, item)| !items[..at].contains(item))
}
