use crate::draft::{Draft, Entry, OldDraft};
use crate::party::{Player, PlayerId};
use serde::{Serialize, de::DeserializeOwned};
use std::{error::Error, fmt::Debug};

pub type DraftOf<G> = Draft<<G as Rules>::OpenEntry, <G as Rules>::CoveredEntry>;

/// What a session needs from a game's rules.
pub trait Rules: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The game's name in saves. Changing it would lose them.
    const SAVED_AS: &str;

    /// All that was chosen or left to chance before the first step.
    type Setup: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    type Action: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    type Refusal: Error;
    /// All that anything public may depend on.
    type View: Clone + PartialEq + Send + Sync;
    /// An answer that is half entered in front of the room.
    type OpenEntry: Entry;
    /// An answer that is half entered behind a cover.
    type CoveredEntry: Entry;

    /// `None` if no deal could have given this set-up.
    fn start(setup: &Self::Setup) -> Option<Self>;

    /// Applies an action, or refuses it and changes nothing.
    fn apply(&mut self, action: &Self::Action) -> Result<(), Self::Refusal>;

    fn view(&self) -> Self::View;

    /// The number of the turn or the round, from 1.
    fn turn(&self) -> usize;

    fn is_over(&self) -> bool;

    /// Whether the action could teach someone a secret, so that undoing it must leave a mark.
    /// The answer must rest on public facts alone.
    fn reveals(&self, action: &Self::Action) -> bool;

    /// Every copy of a person in a game's record, so that a name can be corrected in all of them.
    fn people<'a>(setup: &'a mut Self::Setup, log: &'a mut [Self::Action]) -> Vec<&'a mut Player>;

    /// Those who have gone home.
    fn gone(&self) -> Vec<Player> {
        Vec::new()
    }

    /// Whether the action can happen in the middle of a step, as a departure can.
    fn interrupts(_: &Self::Action) -> bool {
        false
    }

    /// Whether the action is a remark of the host's that decides nothing. Undo passes over it.
    fn is_aside(_: &Self::Action) -> bool {
        false
    }

    /// Whether an interrupting action has left the game on the step where `before` was.
    fn is_at_same_step(&self, _before: &Self) -> bool {
        false
    }

    /// What stood on the screen when this action was confirmed. Undo puts it back.
    fn draft_of(_: &Self::Action) -> DraftOf<Self> {
        Draft::default()
    }

    /// What a new step begins with.
    fn fresh_draft(&self) -> DraftOf<Self> {
        Draft::default()
    }

    /// The draft that this step takes, with as much of the given one as could have been entered on it.
    fn fit(&self, _: &DraftOf<Self>) -> DraftOf<Self> {
        Draft::default()
    }

    /// Who is now seeing secrets that no undo can make them forget.
    fn watchers(&self, _: &DraftOf<Self>) -> Vec<PlayerId> {
        Vec::new()
    }

    /// Takes everyone who has been a watcher, on steps that were undone too.
    fn set_watchers(&mut self, _: &[PlayerId]) {}

    /// Replays an action that version 1 or 2 stored, by the rulings of that time.
    fn apply_as_in_version_2(&mut self, action: &Self::Action) -> Result<(), Self::Refusal> {
        self.apply(action)
    }

    /// Reads a draft that an earlier version stored for this step.
    fn upgrade_draft(&self, _: OldDraft) -> Option<DraftOf<Self>> {
        None
    }
}
