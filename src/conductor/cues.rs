//! What a game asks of the conductor, one step at a time.

use crate::cue::{Cue, Script, Sound};
use crate::session::Rules;
use crate::store::Settings;
use rand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

/// A game that the tablet can host. Only what is public comes in, so no sound or timing can depend on a secret.
pub trait Hosted: Rules {
    fn cues(view: &Self::View, entry: &Self::OpenEntry, settings: &Settings) -> StepCues<Self::Action>;

    /// The step's long script, which the room acts out and can pause. It is written afresh for each playing.
    fn sequence(_: &Self::View, _: &Settings, _chance: &mut dyn Rng) -> Script {
        Script::new()
    }

    /// Notes in the draft how far the sequence has got, so that a reload can tell.
    fn note_heard(_: &mut Self::OpenEntry, _: Cue) {}
}

/// What one step of a game needs. The conductor gets it with the action left out.
#[derive(Clone, Debug, PartialEq)]
pub struct StepCues<Action = ()> {
    /// Said when a deal or an action leads here.
    pub announcement: Script,
    /// Added to the countdown if the announcement then has a name in it, so that it is not cut off.
    pub seconds_for_a_name: u32,
    /// Played then too, each after its milliseconds.
    pub effects: Vec<(Sound, u32)>,
    /// The sequence starts then too, with no further tap.
    pub starts_sequence: bool,
    /// When an action leads here, whatever was being said goes on.
    pub keeps_playing: bool,
    /// Someone taps to hurry the sequence to its cues that can be cut.
    pub is_paced_by_taps: bool,
    /// Said whenever it changes while the step lasts.
    pub remark: Script,
    pub countdown: Option<Countdown>,
    pub alarms: Vec<Alarm>,
    pub timed: Option<TimedAction<Action>>,
    /// Taken when the countdown or the sequence ends. It must reveal no secret, since nobody has tapped.
    pub then: Option<Action>,
    /// The rules to tell, for as long as there is time for them.
    pub rules: Script,
    /// `None` once the game is over.
    pub soundtrack: Option<Soundtrack>,
}

impl<Action> Default for StepCues<Action> {
    fn default() -> Self {
        Self {
            announcement: Script::new(),
            seconds_for_a_name: 0,
            effects: Vec::new(),
            starts_sequence: false,
            keeps_playing: false,
            is_paced_by_taps: false,
            remark: Script::new(),
            countdown: None,
            alarms: Vec::new(),
            timed: None,
            then: None,
            rules: Script::new(),
            soundtrack: None,
        }
    }
}

impl<Action> StepCues<Action> {
    pub fn without_action(self) -> StepCues {
        StepCues {
            announcement: self.announcement,
            seconds_for_a_name: self.seconds_for_a_name,
            effects: self.effects,
            starts_sequence: self.starts_sequence,
            keeps_playing: self.keeps_playing,
            is_paced_by_taps: self.is_paced_by_taps,
            remark: self.remark,
            countdown: self.countdown,
            alarms: self.alarms,
            timed: self.timed.map(|TimedAction { at_seconds, changes_screen, .. }| TimedAction {
                at_seconds,
                changes_screen,
                action: (),
            }),
            then: self.then.map(drop),
            rules: self.rules,
            soundtrack: self.soundtrack,
        }
    }
}

/// A game's sounds, other than words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Soundtrack {
    /// Those to fetch ahead, in the order of first need.
    pub sounds: &'static [Sound],
    /// It plays for as long as the game is on screen.
    pub music: Option<Sound>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Countdown {
    pub id: CountdownId,
    pub seconds: u32,
    /// Whether Pause, a dialog or a hidden page stops it.
    pub can_pause: bool,
    /// Whether a reload or an undo finds the time that was left. Only one countdown's time is saved.
    pub is_saved: bool,
}

impl Countdown {
    /// A countdown runs on through every step that gives it the same `id`.
    pub fn new(id: &impl Serialize, seconds: u32) -> Self {
        let id = CountdownId(to_raw_value(id).expect("an id has no maps"));
        Self { id, seconds, can_pause: true, is_saved: true }
    }
}

/// Tells one countdown of a game from another. It is saved with the time left.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CountdownId(Box<RawValue>);

impl PartialEq for CountdownId {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}

/// What is heard when a countdown reaches `at_seconds`.
#[derive(Clone, Debug, PartialEq)]
pub struct Alarm {
    pub at_seconds: u32,
    pub effects: Vec<(Sound, u32)>,
    pub announcement: Script,
}

/// Taken each time that the countdown reaches one of `at_seconds`, once the narrator has finished speaking.
#[derive(Clone, Debug, PartialEq)]
pub struct TimedAction<Action> {
    pub at_seconds: Vec<u32>,
    /// Taps that were meant for the screen as it was are then ignored.
    pub changes_screen: bool,
    /// It must reveal no secret, since nobody has tapped.
    pub action: Action,
}
