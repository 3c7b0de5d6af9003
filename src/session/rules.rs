use crate::draft::{Draft, Entry};
use crate::{dating, fatal, party::Player, party::PlayerId};
use serde::{Serialize, de::DeserializeOwned};
use std::{error::Error, fmt::Debug};

pub type DraftOf<G> = Draft<<G as Rules>::OpenEntry, <G as Rules>::CoveredEntry>;

/// What a session needs from a game. Each game documents its own methods of these names.
pub trait Rules: Clone {
    type Setup: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    type Action: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    type Refusal: Error;
    type OpenEntry: Entry;
    type CoveredEntry: Entry;

    fn start(setup: &Self::Setup) -> Option<Self>;
    /// Every copy of a person in a game's record.
    fn people<'a>(setup: &'a mut Self::Setup, log: &'a mut [Self::Action]) -> Vec<&'a mut Player>;
    fn apply(&mut self, action: &Self::Action) -> Result<(), Self::Refusal>;
    fn reveals(&self, action: &Self::Action) -> bool;
    /// The turn or the round.
    fn turn(&self) -> usize;
    fn interrupts(action: &Self::Action) -> bool;
    fn is_at_same_step(&self, other: &Self) -> bool;
    fn draft_of(action: &Self::Action) -> DraftOf<Self>;
    fn fresh_draft(&self) -> DraftOf<Self>;
    fn fit(&self, draft: &DraftOf<Self>) -> DraftOf<Self>;

    fn apply_as_in_version_2(&mut self, action: &Self::Action) -> Result<(), Self::Refusal> {
        self.apply(action)
    }

    /// Who is now seeing secrets that no undo can make them forget.
    fn watchers(&self, _: &DraftOf<Self>) -> Vec<PlayerId> {
        Vec::new()
    }

    fn set_watchers(&mut self, _: &[PlayerId]) {}
}

macro_rules! rules {
    ($game:ident, $turn:ident, $fresh_draft:expr, $people:expr, { $($own:item)* }) => {
        impl Rules for $game::Game {
            type Setup = $game::Setup;
            type Action = $game::Action;
            type Refusal = $game::Refusal;
            type OpenEntry = $game::OpenEntry;
            type CoveredEntry = $game::CoveredEntry;

            fn start(setup: &Self::Setup) -> Option<Self> {
                Self::start(setup).ok()
            }

            fn people<'a>(setup: &'a mut Self::Setup, log: &'a mut [Self::Action]) -> Vec<&'a mut Player> {
                $people(setup, log)
            }

            fn apply(&mut self, action: &Self::Action) -> Result<(), Self::Refusal> {
                self.apply(action)
            }

            fn reveals(&self, action: &Self::Action) -> bool {
                self.reveals(action)
            }

            fn turn(&self) -> usize {
                self.$turn()
            }

            fn interrupts(action: &Self::Action) -> bool {
                action.interrupts()
            }

            fn is_at_same_step(&self, other: &Self) -> bool {
                self.is_at_same_step(other)
            }

            fn draft_of(action: &Self::Action) -> $game::Draft {
                action.draft()
            }

            fn fresh_draft(&self) -> $game::Draft {
                $fresh_draft(self)
            }

            fn fit(&self, draft: &$game::Draft) -> $game::Draft {
                self.fit(draft)
            }

            $($own)*
        }
    };
}

rules!(fatal, turn, fatal::Game::fresh_draft, |setup, _| fatal::Setup::people_mut(setup), {
    fn apply_as_in_version_2(&mut self, action: &Self::Action) -> Result<(), Self::Refusal> {
        self.apply_as_in_version_2(action)
    }

    fn watchers(&self, draft: &fatal::Draft) -> Vec<PlayerId> {
        self.watchers(draft)
    }

    fn set_watchers(&mut self, watchers: &[PlayerId]) {
        self.set_watchers(watchers);
    }
});
rules!(dating, round, |_| Draft::default(), dating::Setup::people_mut, {});
