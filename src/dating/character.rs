use super::{Card, Pile};
use crate::party::{Name, Player, PlayerId};

/// A character as the room knows it: face-up cards only.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Character {
    pub player: Player,
    pub name: Option<Name>,
    pub pile: Pile,
    pub traits: Vec<Card>,
    pub face_down: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Couple {
    pub suitor: Character,
    pub chosen: Character,
    /// Those who guessed the choice.
    pub right: Vec<PlayerId>,
}
