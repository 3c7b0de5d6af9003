use serde::{Deserialize, Serialize};

/// The kind of evening. It chooses a game's house rules, so that a host need not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occasion {
    #[default]
    Party,
    Family,
    ByTheBook,
}

impl Occasion {
    pub const ALL: [Self; 3] = [Self::Party, Self::Family, Self::ByTheBook];

    pub fn has_house_rules(self) -> bool {
        self != Self::ByTheBook
    }
}
