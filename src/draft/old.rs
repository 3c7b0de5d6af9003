//! Drafts as earlier versions stored them. Each game turns them into its own of today.

use super::Answer;
use crate::party::PlayerId;
use serde::Deserialize;

#[derive(Clone, Copy)]
pub enum OldDraft<'a> {
    Version1(&'a Slots),
    /// The JSON of one struct for each half, with a field for every step.
    Version2(&'a str),
}

/// Version 1 kept each entry as words in a named slot.
#[derive(Deserialize)]
pub struct Slots {
    /// The number of actions in the game that these belong to.
    pub step: usize,
    slots: Vec<(String, String)>,
}

impl Slots {
    pub fn text(&self, slot: &str) -> &str {
        self.slots.iter().find(|(name, _)| name == slot).map_or("", |(_, words)| words)
    }

    pub fn number(&self, slot: &str) -> Option<u32> {
        self.text(slot).parse().ok()
    }

    pub fn players(&self, slot: &str) -> Vec<PlayerId> {
        self.text(slot).split(' ').filter_map(|word| word.parse().ok().map(PlayerId)).collect()
    }

    pub fn answer(&self, slot: &str) -> Option<Answer> {
        match self.text(slot) {
            "nobody" => Some(Answer::Nobody),
            _ => self.players(slot).pop().map(Answer::Player),
        }
    }
}
