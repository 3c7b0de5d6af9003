use crate::party::PlayerId;
use serde::{Deserialize, Serialize};
use std::ops::Deref;

/// Different things, in the order they were tapped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Picks<T = PlayerId>(Vec<T>);

impl<T: Copy + PartialEq> Picks<T> {
    /// Adds or removes one. Past `most`, the oldest makes way.
    pub fn toggle(&mut self, item: T, most: usize) {
        if self.contains(&item) {
            return self.remove(item);
        }
        self.0.push(item);
        self.0.drain(..self.0.len().saturating_sub(most));
    }

    pub fn remove(&mut self, item: T) {
        self.0.retain(|&other| other != item);
    }

    pub fn take_back(&mut self) -> bool {
        self.0.pop().is_some()
    }

    /// 1 for the first picked, and so on.
    pub fn rank(&self, item: T) -> Option<usize> {
        self.iter().position(|&other| other == item).map(|at| at + 1)
    }

    /// The first `most` of these that are on a list.
    pub fn among(&self, list: &[T], most: usize) -> Self {
        let mut kept = Vec::new();
        for item in self.iter().filter(|item| list.contains(item)) {
            if kept.len() < most && !kept.contains(item) {
                kept.push(*item);
            }
        }
        Self(kept)
    }
}

impl<T> Default for Picks<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> From<Vec<T>> for Picks<T> {
    fn from(items: Vec<T>) -> Self {
        Self(items)
    }
}

impl<T> Deref for Picks<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

/// To a question that "Nobody" also answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Nobody,
    Player(PlayerId),
}

impl Answer {
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Self::Nobody => None,
            Self::Player(id) => Some(id),
        }
    }

    pub fn is_among(self, list: &[PlayerId]) -> bool {
        self.player().is_none_or(|id| list.contains(&id))
    }
}

impl From<Option<PlayerId>> for Answer {
    fn from(player: Option<PlayerId>) -> Self {
        player.map_or(Self::Nobody, Self::Player)
    }
}

/// A tap on a single choice: it is made, or unmade if it was.
pub fn toggle<T: PartialEq>(choice: &mut Option<T>, tapped: T) {
    *choice = (choice.as_ref() != Some(&tapped)).then_some(tapped);
}
