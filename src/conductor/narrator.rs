//! Plays scripts. All of a script's sounds are scheduled at once, and this follows them with the captions.

use super::{Command, SoundSettings};
use crate::cue::{self, Cue, LEAD_MS, Line, Mix, Script, Timeline};

/// How long sound may take to start, and how long its clock may stand still.
const PATIENCE_MS: u32 = 1500;
/// How often the audio clock is checked while sound is starting, and then while it plays.
const START_CHECK_MS: u32 = 20;
const CHECK_MS: u32 = 200;

/// One channel speaks at a time. Each keeps its own place, so that a sound check does not lose a paused sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// A long script that the room acts out, such as a night.
    Sequence,
    /// Any other line of a game.
    Announcement,
    /// A sound check, or a practice of the gestures.
    Rehearsal,
    /// The rules, told during the deal.
    Rules,
}

impl Channel {
    pub const ALL: [Self; 4] = [Self::Sequence, Self::Announcement, Self::Rehearsal, Self::Rules];
}

/// How far a channel has got, with the index of its current cue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Progress {
    #[default]
    Idle,
    /// Its recordings are on their way, or its first sound is.
    Starting(usize),
    Speaking(usize),
    Paused(usize),
    Failed(SoundFailure),
    Ended,
}

impl Progress {
    /// The index of the current cue, unless the channel is paused or stopped.
    pub fn playing(self) -> Option<usize> {
        if let Self::Starting(index) | Self::Speaking(index) = self { Some(index) } else { None }
    }

    /// The index of the current cue, even while paused.
    pub fn index(self) -> Option<usize> {
        if let Self::Paused(index) = self { Some(index) } else { self.playing() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundFailure {
    /// The page was hidden.
    Hidden,
    /// The sound did not start, or stopped.
    NoSound,
    /// A line's recording could not be loaded.
    NoRecordings,
}

/// What a screen shows of a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChannelState {
    pub progress: Progress,
    /// The cue being said, or paused on.
    pub cue: Option<Cue>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Narrator {
    scripts: [Script; Channel::ALL.len()],
    progress: [Progress; Channel::ALL.len()],
    current: Option<ScriptInProgress>,
    /// A script's last sound rings on after it ends, until something stops it.
    may_be_sounding: bool,
    audio_clock: Option<f64>,
    /// How long the audio clock has had that reading. A context can claim to run while its clock stands still.
    audio_still_ms: u32,
}

#[derive(Clone, Debug)]
struct ScriptInProgress {
    channel: Channel,
    /// The index of the cue that it started from.
    first: usize,
    is_audible: bool,
    with_effects: bool,
    phase: PlayingPhase,
}

#[derive(Clone, Debug)]
enum PlayingPhase {
    Loading,
    AwaitingAudio(Timeline),
    /// `elapsed_ms` counts from when the sounds were scheduled.
    Running {
        timeline: Timeline,
        elapsed_ms: u32,
    },
}

impl ScriptInProgress {
    fn mix(&self, timeline: &Timeline) -> Mix {
        Mix::of(timeline, self.first).with_effects(self.with_effects)
    }

    /// Where the script has got to, or `None` before its first sound.
    fn position_ms(&self, timeline: &Timeline, elapsed_ms: u32) -> Option<u32> {
        Some(timeline.start_of(self.first).saturating_add(elapsed_ms.checked_sub(LEAD_MS)?))
    }
}

impl Narrator {
    pub fn state(&self, channel: Channel) -> ChannelState {
        let progress = self.progress[channel as usize];
        ChannelState {
            progress,
            cue: progress.index().and_then(|index| self.script(channel).get(index).copied()),
        }
    }

    pub fn script(&self, channel: Channel) -> &[Cue] {
        &self.scripts[channel as usize]
    }

    /// An empty script interrupts nothing.
    pub fn play(
        &mut self,
        channel: Channel,
        script: Script,
        settings: SoundSettings,
        commands: &mut Vec<Command>,
    ) {
        if !script.is_empty() {
            self.scripts[channel as usize] = script;
            self.play_from(channel, 0, settings, commands);
        }
    }

    pub fn repeat_line(&mut self, retimed: Script, settings: SoundSettings, commands: &mut Vec<Command>) {
        let Some(index) = self.progress[Channel::Sequence as usize].index() else { return };
        let script = &mut self.scripts[Channel::Sequence as usize];
        if script.iter().map(|cue| cue.line).eq(retimed.iter().map(|cue| cue.line)) {
            *script = retimed;
        }
        let first = cue::repeat_from(script, index);
        self.play_from(Channel::Sequence, first, settings, commands);
    }

    /// It only goes forwards, so that a late tap cannot play a line again.
    pub fn skip_to(&mut self, target: usize, settings: SoundSettings, commands: &mut Vec<Command>) {
        let ahead = |index| index + 1..self.script(Channel::Sequence).len();
        if self.progress[Channel::Sequence as usize]
            .playing()
            .is_some_and(|index| ahead(index).contains(&target))
        {
            self.play_from(Channel::Sequence, target, settings, commands);
        }
    }

    fn play_from(
        &mut self,
        channel: Channel,
        first: usize,
        settings: SoundSettings,
        commands: &mut Vec<Command>,
    ) {
        self.fall_silent(commands);
        self.progress[channel as usize] = Progress::Starting(first);
        let (is_audible, with_effects) = (!settings.is_silent(), settings.effects);
        let mut playing =
            ScriptInProgress { channel, first, is_audible, with_effects, phase: PlayingPhase::Loading };
        let timeline = Timeline::new(self.script(channel).into(), |line| settings.captions.reading_ms(line));
        if is_audible {
            // Load the clips that the captions' timeline names. Its lengths are estimates, but its clips are
            // the right ones.
            commands.push(Command::LoadSpeech(playing.mix(&timeline).clips()));
            self.may_be_sounding = true;
        } else {
            playing.phase = PlayingPhase::Running { timeline, elapsed_ms: 0 };
        }
        self.current = Some(playing);
    }

    pub fn finish_loading(&mut self, lengths: &[(Line, u32)], commands: &mut Vec<Command>) {
        let Some(ScriptInProgress { channel, phase: phase @ PlayingPhase::Loading, .. }) = &mut self.current
        else {
            return;
        };
        let length_ms = |line| lengths.iter().find(|&&(other, _)| other == line).map_or(0, |&(_, ms)| ms);
        *phase =
            PlayingPhase::AwaitingAudio(Timeline::new(self.scripts[*channel as usize].clone(), length_ms));
        self.audio_still_ms = 0;
        self.start_if_audio_runs(commands);
    }

    fn start_if_audio_runs(&mut self, commands: &mut Vec<Command>) {
        if let Some(playing) = self.current.as_mut().filter(|_| self.audio_clock.is_some())
            && let PlayingPhase::AwaitingAudio(timeline) = &playing.phase
        {
            commands.push(Command::PlaySpeech(playing.mix(timeline)));
            playing.phase = PlayingPhase::Running { timeline: timeline.clone(), elapsed_ms: 0 };
        }
    }

    /// Returns the channel whose script has just ended, if one has.
    pub fn elapse(
        &mut self,
        ms: u32,
        audio_clock: Option<f64>,
        commands: &mut Vec<Command>,
    ) -> Option<Channel> {
        let has_moved = std::mem::replace(&mut self.audio_clock, audio_clock) != audio_clock;
        self.audio_still_ms = if has_moved { 0 } else { self.audio_still_ms.saturating_add(ms) };
        let has_stalled = self.audio_still_ms >= PATIENCE_MS;
        let playing = self.current.as_mut()?;
        match &mut playing.phase {
            PlayingPhase::Loading => {}
            PlayingPhase::AwaitingAudio(_) if has_stalled => self.fail(SoundFailure::NoSound, commands),
            PlayingPhase::AwaitingAudio(_) => self.start_if_audio_runs(commands),
            PlayingPhase::Running { .. } if playing.is_audible && (has_stalled || audio_clock.is_none()) => {
                self.fail(SoundFailure::NoSound, commands);
            }
            PlayingPhase::Running { elapsed_ms, .. } => {
                *elapsed_ms = elapsed_ms.saturating_add(ms);
                return self.follow_timeline(commands);
            }
        }
        None
    }

    fn follow_timeline(&mut self, commands: &mut Vec<Command>) -> Option<Channel> {
        let playing = self.current.as_ref()?;
        let PlayingPhase::Running { timeline, elapsed_ms } = &playing.phase else { return None };
        let progress = &mut self.progress[playing.channel as usize];
        let Some(index) = timeline.index_at(playing.position_ms(timeline, *elapsed_ms)?) else {
            *progress = Progress::Ended;
            return self.current.take().map(|ended| ended.channel);
        };
        let is_new_cue = std::mem::replace(progress, Progress::Speaking(index)) != Progress::Speaking(index);
        if is_new_cue && playing.channel == Channel::Sequence {
            commands.push(Command::NoteHeard(timeline.cues()[index]));
        }
        None
    }

    pub fn wake_in_ms(&self) -> Option<u32> {
        let playing = self.current.as_ref()?;
        match &playing.phase {
            PlayingPhase::Loading => None,
            PlayingPhase::AwaitingAudio(_) => Some(START_CHECK_MS),
            PlayingPhase::Running { timeline, elapsed_ms } => {
                Some(match playing.position_ms(timeline, *elapsed_ms) {
                    None => LEAD_MS - elapsed_ms,
                    Some(position) => {
                        (timeline.start_of(timeline.index_at(position)? + 1) - position).min(CHECK_MS)
                    }
                })
            }
        }
    }

    pub fn pause(&mut self, channel: Channel, commands: &mut Vec<Command>) {
        if let Some(index) = self.progress[channel as usize].playing() {
            self.halt(channel, Progress::Paused(index), commands);
        }
    }

    pub fn stop(&mut self, channel: Channel, commands: &mut Vec<Command>) {
        self.halt(channel, Progress::Idle, commands);
    }

    /// Stops every channel. Only the sequence keeps its place.
    pub fn fall_silent(&mut self, commands: &mut Vec<Command>) {
        self.pause(Channel::Sequence, commands);
        for channel in [Channel::Announcement, Channel::Rehearsal, Channel::Rules] {
            self.stop(channel, commands);
        }
        self.stop_sound(commands);
    }

    /// Stops whatever is being said, and keeps the reason for the screen to show.
    pub fn fail(&mut self, failure: SoundFailure, commands: &mut Vec<Command>) {
        if let Some(&ScriptInProgress { channel, .. }) = self.current.as_ref() {
            self.halt(channel, Progress::Failed(failure), commands);
            commands.extend((channel == Channel::Sequence).then_some(Command::IgnoreTaps));
        }
        commands.extend((failure != SoundFailure::NoRecordings).then_some(Command::DiscardAudio));
    }

    fn halt(&mut self, channel: Channel, progress: Progress, commands: &mut Vec<Command>) {
        if self.current.take_if(|playing| playing.channel == channel).is_some() {
            self.stop_sound(commands);
        }
        self.progress[channel as usize] = progress;
    }

    fn stop_sound(&mut self, commands: &mut Vec<Command>) {
        commands.extend(std::mem::take(&mut self.may_be_sounding).then_some(Command::StopSpeech));
    }
}
