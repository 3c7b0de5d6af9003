//! A game as it is kept: its set-up and the log of accepted actions.

mod play;

pub use play::Play;

use crate::party::PlayerId;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned, de::Error};
use std::fmt::Debug;

/// What a session needs from a game.
pub trait Rules: Sized {
    type Setup: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    type Action: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    type Refusal;

    fn start(setup: &Self::Setup) -> Option<Self>;
    fn apply(&mut self, action: &Self::Action) -> Result<(), Self::Refusal>;
    fn reveals(&self, action: &Self::Action) -> bool;
    /// The turn or the round.
    fn turn(&self) -> usize;
}

/// Something that the room is told and that no undo erases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    LookedAgain { player: PlayerId, turn: usize },
    UndidReveal { turn: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undo {
    Nothing,
    Free,
    /// Ask first; it leaves a mark.
    PastReveal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Record<Setup, Action> {
    setup: Setup,
    log: Vec<Action>,
    marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Session<G: Rules> {
    record: Record<G::Setup, G::Action>,
    game: G,
    undo: Undo,
}

impl<G: Rules> Session<G> {
    /// `None` if the rules do not allow the set-up.
    pub fn start(setup: G::Setup) -> Option<Self> {
        Self::replay(Record { setup, log: Vec::new(), marks: Vec::new() })
    }

    fn replay(Record { setup, log, marks }: Record<G::Setup, G::Action>) -> Option<Self> {
        let game = G::start(&setup)?;
        let mut session =
            Self { record: Record { setup, log: Vec::new(), marks }, game, undo: Undo::Nothing };
        for action in log {
            session.act(action).ok()?;
        }
        Some(session)
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn marks(&self) -> &[Mark] {
        &self.record.marks
    }

    /// How many actions stand.
    pub fn steps(&self) -> usize {
        self.record.log.len()
    }

    pub fn act(&mut self, action: G::Action) -> Result<(), G::Refusal> {
        let reveals = self.game.reveals(&action);
        self.game.apply(&action)?;
        self.record.log.push(action);
        self.undo = if reveals { Undo::PastReveal } else { Undo::Free };
        Ok(())
    }

    pub fn next_undo(&self) -> Undo {
        self.undo
    }

    /// Takes back the last action. What chance decided is in the set-up, so it stays.
    pub fn undo(&mut self) {
        let past_reveal = self.undo == Undo::PastReveal;
        let mut record = self.record.clone();
        record.log.pop();
        if let Some(earlier) = Self::replay(record) {
            *self = earlier;
            if past_reveal {
                self.record.marks.push(Mark::UndidReveal { turn: self.game.turn() });
            }
        }
    }

    pub fn note_look(&mut self, player: PlayerId) {
        let mark = Mark::LookedAgain { player, turn: self.game.turn() };
        if !self.record.marks.contains(&mark) {
            self.record.marks.push(mark);
        }
    }
}

impl<G: Rules> Serialize for Session<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.record.serialize(serializer)
    }
}

/// Loading replays the log, so a save that the rules refuse never becomes a game.
impl<'de, G: Rules> Deserialize<'de> for Session<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::replay(Record::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("the rules refuse this game"))
    }
}
