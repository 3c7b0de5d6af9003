use super::{json, parse};
use serde::{Deserialize, Serialize};

/// What has been entered on the current step of a game and not yet confirmed:
/// hands counted, cards picked, the time left. A reload keeps it; any action clears it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drafts {
    step: usize,
    slots: Vec<(String, String)>,
}

impl Drafts {
    pub const KEY: &str = "drafts";

    pub fn at(step: usize) -> Self {
        Self { step, slots: Vec::new() }
    }

    /// Drafts that are damaged or belong to another step are dropped.
    pub fn read(text: &str, step: usize) -> Self {
        parse::<Self>(text).ok().filter(|drafts| drafts.step == step).unwrap_or(Self::at(step))
    }

    pub fn write(&self) -> String {
        json(self)
    }

    pub fn get(&self, slot: &str) -> Option<&str> {
        self.slots.iter().find(|(name, _)| name == slot).map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, slot: &str, value: String) {
        self.slots.retain(|(name, _)| name != slot);
        self.slots.push((slot.to_owned(), value));
    }
}
