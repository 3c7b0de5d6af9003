//! What an occasion adds to the rulebook.

use serde::{Deserialize, Serialize};

/// The rules are the same in both. The cards, the words and the pictures differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Edition {
    #[default]
    Dating,
    /// For a family: a best friend is chosen, and nothing is romantic.
    Friends,
}

/// Those of a dealt game. The default is the rulebook, which is what saves from before them were played by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    pub edition: Edition,
    /// Only three rivals pitch in a round.
    pub short_evening: bool,
    pub questions: bool,
}
