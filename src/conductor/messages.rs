//! What the conductor is told, and what it asks for in return.

use super::{Channel, SoundFailure, StepCues, TimeLeft};
use crate::cue::{Captions, Clip, Cue, Line, Mix, RecordedName, Script, Sound};
use crate::store::Settings;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The game has come to a new step. `saved_time` is from the last [`Command::SaveTime`] of this game.
    Arrived {
        how: Arrival,
        cues: StepCues,
        saved_time: Option<TimeLeft>,
    },
    /// The game is on the same step, but something was entered or someone has left.
    StepChanged(StepCues),
    SettingsChanged(SoundSettings),
    /// The players' recordings that are ready to be played.
    NamesChanged(Vec<RecordedName>),
    /// The microphone is about to be opened, or has been released.
    Microphone(bool),
    /// Time has passed. `audio_clock` is in seconds, and is `None` unless sound is running.
    Elapsed {
        ms: u32,
        audio_clock: Option<f64>,
    },

    /// The page was hidden, or the device locked.
    Hidden,
    Shown,
    GameOnScreen(bool),
    DialogOpen(bool),
    /// Someone has tapped anywhere on the page.
    Tapped,

    Play(Channel, Script),
    Stop(Channel),
    PlayRules,
    PauseSequence,
    /// Says the sequence's current line again and goes on. This also ends a pause.
    /// The given script's timing takes over if it has the same lines, so that a change of pace counts.
    RepeatLine(Script),
    /// Goes on from this cue of the sequence.
    SkipTo(usize),
    PauseClock(bool),
    AddSeconds(u32),

    /// Answers [`Command::LoadSpeech`] with the milliseconds of each line.
    SpeechLoaded(Vec<(Line, u32)>),
    SpeechFailed(SoundFailure),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Fetch and decode these, then send [`Event::SpeechLoaded`] or [`Event::SpeechFailed`].
    LoadSpeech(Vec<Clip>),
    /// Play the clips last loaded, starting in [`crate::cue::LEAD_MS`].
    PlaySpeech(Mix),
    /// Silence the speech, and drop any load of it that is under way.
    StopSpeech,
    /// Play each sound after its milliseconds, in place of any effects that are playing.
    PlayEffects(Vec<(Sound, u32)>),
    StopEffects,
    /// Have this music playing, or none. Music that is already playing goes on where it is.
    SetMusic(Option<Sound>),
    /// From 0 to 1.
    SetVolume(f32),
    /// Fetch these ahead, so that each is in time for its picture.
    Prefetch(&'static [Sound]),
    /// Start the audio context now, inside a tap, so that a timer can start a sound later.
    UnlockAudio,
    /// Drop an audio context that has stalled, or that iOS may have broken in the background.
    DiscardAudio,

    /// Get the step's sequence from the game, which needs chance, and send it as [`Event::Play`].
    StartSequence,
    /// Tell the game that the room has heard this cue of its sequence.
    NoteHeard(Cue),
    /// Take the action that the step leads on by.
    LeadOn,
    /// Take the step's timed action.
    TakeTimedAction,
    SaveTime(TimeLeft),
    /// The screen is changing by itself, so ignore taps that were meant for it as it was.
    IgnoreTaps,
}

/// How the game came to its current step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Action,
    Undo,
    Deal,
    /// The game was read from storage or from a backup.
    Opening,
}

impl Arrival {
    pub(super) fn is_in_same_game(self) -> bool {
        matches!(self, Self::Action | Self::Undo)
    }
}

/// What is to be heard. Each switch is off while the sound is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SoundSettings {
    /// From 0 to 1.
    pub gain: f32,
    pub effects: bool,
    pub music: bool,
    pub spoken_rules: bool,
    /// With the sound off, their length sets the pace.
    pub captions: Captions,
}

impl SoundSettings {
    pub fn of(settings: &Settings, captions: Captions) -> Self {
        let is_audible = !settings.is_silent();
        Self {
            gain: settings.gain(),
            effects: is_audible && settings.effects,
            music: is_audible && settings.music,
            spoken_rules: settings.tells_the_rules(),
            captions,
        }
    }

    pub(super) fn is_silent(self) -> bool {
        self.gain == 0.0
    }
}
