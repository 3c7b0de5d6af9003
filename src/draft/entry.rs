use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::fmt::Debug;

/// One half of a draft. Its default is "nothing entered".
pub trait Entry: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync {
    /// Takes back one tap, or returns `false` if there is none.
    fn take_back(&mut self) -> bool;

    fn is_empty(&self) -> bool {
        !self.clone().take_back()
    }
}

/// For a game that enters nothing in one half of its draft.
impl Entry for () {
    fn take_back(&mut self) -> bool {
        false
    }
}

/// What is entered in front of the room, and what behind a cover. The second is a secret.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft<Open, Covered> {
    pub open: Open,
    pub covered: Covered,
}

impl<Open: Entry, Covered: Entry> Entry for Draft<Open, Covered> {
    fn take_back(&mut self) -> bool {
        self.covered.take_back() || self.open.take_back()
    }
}
