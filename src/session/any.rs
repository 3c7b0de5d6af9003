//! A session as the shared code holds it, without knowing which game it is of.

use super::log::{Mark, Record, Session, StepChange, Undo};
use super::rules::{DraftOf, Rules};
use crate::conductor::{Hosted, StepCues};
use crate::cue::{Cue, Script};
use crate::draft::OldDraft;
use crate::party::{Name, NameError, Player, PlayerId, Portrait};
use crate::store::{Data, Dealt, Score, Settings, Tagged};
use rand::Rng;
use serde::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};
use std::any::Any;
use std::fmt::{self, Debug};

/// A game that has all that the shared code needs, its screens aside.
pub trait Playable: Hosted + Dealt {}

impl<G: Hosted + Dealt> Playable for G {}

/// What can be asked of a [`Session`] of any game.
pub trait AnySession: Any + Send + Sync {
    /// See [`Rules::SAVED_AS`].
    fn saved_as(&self) -> &'static str;
    fn is_over(&self) -> bool;
    fn steps(&self) -> usize;
    fn marks(&self) -> &[Mark];
    fn people(&self) -> Vec<Player>;
    fn gone(&self) -> Vec<Player>;
    fn rename(&mut self, id: PlayerId, name: &Name) -> Result<(), NameError>;
    fn repaint(&mut self, id: PlayerId, portrait: Portrait);
    fn next_undo(&self) -> Undo;
    fn undo(&mut self) -> StepChange;
    fn erase_covered_entry(&mut self) -> bool;

    /// What the current step needs of the conductor.
    fn cues(&self, settings: &Settings) -> StepCues;
    /// See [`Hosted::sequence`].
    fn sequence(&self, settings: &Settings, chance: &mut dyn Rng) -> Script;
    /// Takes the action that the step leads on by, if it has one.
    fn lead_on(&mut self, settings: &Settings) -> Option<StepChange>;
    /// Takes the step's timed action, if it has one.
    fn take_timed_action(&mut self, settings: &Settings) -> Option<StepChange>;
    /// See [`Hosted::note_heard`]. Returns what [`Session::enter`] does.
    fn note_heard(&mut self, cue: Cue) -> bool;

    fn scores(&self) -> Vec<Score>;
    fn put_away(&self, data: &mut Data);

    fn record_json(&self) -> Box<RawValue>;
    fn draft_json(&self) -> Box<RawValue>;
    /// Returns `false`, and changes nothing, if the JSON is not a draft of this game.
    fn restore_draft(&mut self, json: &str) -> bool;
    /// The same, for a draft of an earlier version.
    fn restore_old_draft(&mut self, old: OldDraft) -> bool;

    fn clone_boxed(&self) -> Box<dyn AnySession>;
    fn equals(&self, other: &dyn AnySession) -> bool;
}

impl dyn AnySession {
    /// `None` if this is a session of another game.
    pub fn of<G: Rules>(&self) -> Option<&Session<G>> {
        (self as &dyn Any).downcast_ref()
    }

    pub fn of_mut<G: Rules>(&mut self) -> Option<&mut Session<G>> {
        (self as &mut dyn Any).downcast_mut()
    }
}

impl Clone for Box<dyn AnySession> {
    fn clone(&self) -> Self {
        self.clone_boxed()
    }
}

impl Debug for dyn AnySession {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: {} with {}", self.saved_as(), self.record_json(), self.draft_json())
    }
}

impl PartialEq for dyn AnySession {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}

/// The draft changes at every tap, so it is left out and stored apart.
impl Serialize for dyn AnySession {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Tagged { game: self.saved_as(), json: &self.record_json() }.serialize(serializer)
    }
}

/// Opens one game's saves.
pub struct SaveReader {
    pub saved_as: &'static str,
    /// `None` if the JSON is damaged, or the rules refuse any of it.
    pub replay: fn(version: u32, json: &str) -> Option<Box<dyn AnySession>>,
}

impl SaveReader {
    pub const fn of<G: Playable>() -> Self {
        Self { saved_as: G::SAVED_AS, replay: replay::<G> }
    }
}

fn replay<G: Playable>(version: u32, json: &str) -> Option<Box<dyn AnySession>> {
    let record: Record<G::Setup, G::Action> = serde_json::from_str(json).ok()?;
    let record = if version <= 2 { record.played_in_version_2() } else { record };
    Some(Box::new(Session::<G>::replay(record)?))
}

impl<G: Playable> Session<G> {
    fn cues_with_action(&self, settings: &Settings) -> StepCues<G::Action> {
        G::cues(&self.game().view(), &self.draft().open, settings)
    }

    fn restore(&mut self, stored: Option<DraftOf<G>>) -> bool {
        stored.map(|stored| self.enter(|draft| *draft = stored)).is_some()
    }
}

impl<G: Playable> AnySession for Session<G> {
    fn saved_as(&self) -> &'static str {
        G::SAVED_AS
    }

    fn is_over(&self) -> bool {
        self.game().is_over()
    }

    fn steps(&self) -> usize {
        Session::steps(self)
    }

    fn marks(&self) -> &[Mark] {
        Session::marks(self)
    }

    fn people(&self) -> Vec<Player> {
        Session::people(self)
    }

    fn gone(&self) -> Vec<Player> {
        self.game().gone()
    }

    fn rename(&mut self, id: PlayerId, name: &Name) -> Result<(), NameError> {
        Session::rename(self, id, name)
    }

    fn repaint(&mut self, id: PlayerId, portrait: Portrait) {
        Session::repaint(self, id, portrait);
    }

    fn next_undo(&self) -> Undo {
        Session::next_undo(self)
    }

    fn undo(&mut self) -> StepChange {
        Session::undo(self)
    }

    fn erase_covered_entry(&mut self) -> bool {
        Session::erase_covered_entry(self)
    }

    fn cues(&self, settings: &Settings) -> StepCues {
        self.cues_with_action(settings).without_action()
    }

    fn sequence(&self, settings: &Settings, chance: &mut dyn Rng) -> Script {
        G::sequence(&self.game().view(), settings, chance)
    }

    fn lead_on(&mut self, settings: &Settings) -> Option<StepChange> {
        self.act(self.cues_with_action(settings).then?).ok()
    }

    fn take_timed_action(&mut self, settings: &Settings) -> Option<StepChange> {
        self.act(self.cues_with_action(settings).timed?.action).ok()
    }

    fn note_heard(&mut self, cue: Cue) -> bool {
        self.enter(|draft| G::note_heard(&mut draft.open, cue))
    }

    fn scores(&self) -> Vec<Score> {
        G::scores(&self.game().view())
    }

    fn put_away(&self, data: &mut Data) {
        self.game().put_away(data);
    }

    fn record_json(&self) -> Box<RawValue> {
        to_raw_value(self.record()).expect("stored types have no maps")
    }

    fn draft_json(&self) -> Box<RawValue> {
        to_raw_value(self.draft()).expect("stored types have no maps")
    }

    fn restore_draft(&mut self, json: &str) -> bool {
        self.restore(serde_json::from_str(json).ok())
    }

    fn restore_old_draft(&mut self, old: OldDraft) -> bool {
        self.restore(self.game().upgrade_draft(old))
    }

    fn clone_boxed(&self) -> Box<dyn AnySession> {
        Box::new(self.clone())
    }

    fn equals(&self, other: &dyn AnySession) -> bool {
        other.of::<G>() == Some(self)
    }
}
