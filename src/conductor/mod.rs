//! Time and sound as a function: [`Conductor::update`] takes an event and returns commands.
//!
//! A game says what each step needs through [`Hosted`]. The browser reports events and carries out the
//! commands, and decides nothing.

mod clock;
mod cues;
mod messages;
mod narrator;

pub use clock::{ClockState, TimeLeft};
pub use cues::{Alarm, Countdown, CountdownId, Hosted, Soundtrack, StepCues, TimedAction};
pub use messages::{Arrival, Command, Event, SoundSettings};
pub use narrator::{Channel, ChannelState, Progress, SoundFailure};

use crate::cue::{Cue, Line, RecordedName, Script, Sound, say, with_recorded_names};
use clock::Clock;
use narrator::Narrator;

#[derive(Clone, Debug, Default)]
pub struct Conductor {
    step: StepCues,
    settings: SoundSettings,
    narrator: Narrator,
    clock: Clock,
    is_game_on_screen: bool,
    is_hidden: bool,
    is_dialog_open: bool,
    is_microphone_open: bool,
    names: Vec<RecordedName>,
    /// The step's timed action is waiting for the narrator to finish.
    is_action_due: bool,
    /// The rules of the last deal that told any, so that a rematch tells only what is new.
    rules_told: Script,
    /// The rest of the rules, while a player records their name or listens to it.
    rules_on_hold: Script,
}

impl Conductor {
    pub fn update(&mut self, event: Event) -> Vec<Command> {
        let mut commands = Vec::new();
        let (soundtrack, music) = (self.audible_soundtrack(), self.music());
        let (time_left, position) = (self.clock.time_to_save(), self.narrator.state(Channel::Sequence));
        self.handle(event, &mut commands);

        if let Some(now) = self.audible_soundtrack().filter(|&now| Some(now) != soundtrack) {
            commands.push(Command::Prefetch(now.sounds));
        }
        if self.music() != music {
            commands.push(Command::SetMusic(self.music()));
        }
        if let Some(now) = self.clock.time_to_save().filter(|now| Some(now) != time_left.as_ref()) {
            commands.insert(0, Command::SaveTime(now));
        }
        if self.has_changed_what_a_tap_does(position) {
            commands.push(Command::IgnoreTaps);
        }
        commands
    }

    /// How soon the conductor needs an [`Event::Elapsed`], if anything is running.
    pub fn wake_in_ms(&self) -> Option<u32> {
        self.narrator.wake_in_ms().into_iter().chain(self.clock.wake_in_ms(self.is_dialog_open)).min()
    }

    pub fn channel(&self, channel: Channel) -> ChannelState {
        self.narrator.state(channel)
    }

    pub fn script(&self, channel: Channel) -> &[Cue] {
        self.narrator.script(channel)
    }

    pub fn clock(&self) -> ClockState {
        self.clock.state()
    }

    fn handle(&mut self, event: Event, commands: &mut Vec<Command>) {
        let settings = self.audible_settings();
        match event {
            Event::Arrived { how, cues, saved_time } => self.arrive(how, cues, saved_time, commands),
            Event::StepChanged(cues) => {
                if std::mem::replace(&mut self.step, cues).remark != self.step.remark {
                    self.announce(Vec::new(), self.step.remark.clone(), commands);
                }
            }
            Event::SettingsChanged(changed) => self.change_settings(changed, commands),
            Event::NamesChanged(names) => self.names = names,
            Event::Microphone(is_open) => {
                self.is_microphone_open = is_open;
                self.hold_the_rules();
                self.narrator.fall_silent(commands);
                // iOS plays very quietly through a context that has been alive beside the microphone.
                commands.extend([Command::StopEffects, Command::DiscardAudio]);
                self.go_on_with_the_rules(commands);
            }
            Event::Elapsed { ms, audio_clock } => self.elapse(ms, audio_clock, commands),

            Event::Hidden => {
                self.is_hidden = true;
                // Browsers throttle the timers of a hidden page, and iOS stops its sound.
                self.narrator.fail(SoundFailure::Hidden, commands);
                self.stop_effects_and_pause_clock(commands);
            }
            Event::Shown => self.is_hidden = false,
            Event::GameOnScreen(is_on_screen) => {
                if std::mem::replace(&mut self.is_game_on_screen, is_on_screen) && !is_on_screen {
                    self.narrator.fall_silent(commands);
                    self.stop_effects_and_pause_clock(commands);
                }
            }
            Event::DialogOpen(is_open) => {
                self.is_dialog_open = is_open;
                if is_open {
                    self.narrator.pause(Channel::Sequence, commands);
                }
                self.go_on_with_the_rules(commands);
            }
            // After a reload or an interruption, a browser starts sound only inside a tap.
            Event::Tapped => {
                commands.extend(self.audible_soundtrack().map(|_| Command::UnlockAudio));
                commands.extend(self.music().map(|music| Command::SetMusic(Some(music))));
            }

            Event::Play(channel, script) => {
                if script.iter().any(|cue| cue.name.is_some()) {
                    self.hold_the_rules();
                }
                self.play(channel, &script, commands);
            }
            Event::Stop(channel) => self.narrator.stop(channel, commands),
            Event::PlayRules => self.play(Channel::Rules, &self.step.rules.clone(), commands),
            Event::PauseSequence => self.narrator.pause(Channel::Sequence, commands),
            Event::RepeatLine(retimed) => self.narrator.repeat_line(retimed, settings, commands),
            Event::SkipTo(index) => self.narrator.skip_to(index, settings, commands),
            Event::PauseClock(is_paused) => self.clock.set_paused(is_paused),
            Event::AddSeconds(seconds) => self.clock.add_seconds(seconds),

            Event::SpeechLoaded(lengths) => self.narrator.finish_loading(&lengths, commands),
            Event::SpeechFailed(failure) => self.narrator.fail(failure, commands),
        }
    }

    /// Only an action or a deal starts anything. An undo or a reload finds the clock paused and the narrator silent.
    fn arrive(&mut self, how: Arrival, cues: StepCues, saved: Option<TimeLeft>, commands: &mut Vec<Command>) {
        (self.step, self.is_action_due) = (cues, false);
        self.clock.follow(how, self.step.countdown.clone(), saved);
        if !(self.step.keeps_playing && how == Arrival::Action) {
            for channel in [Channel::Sequence, Channel::Announcement, Channel::Rehearsal] {
                self.narrator.stop(channel, commands);
            }
        }
        if !how.is_in_same_game() || self.step.rules.is_empty() {
            self.narrator.stop(Channel::Rules, commands);
        }
        commands.push(Command::StopEffects);
        match how {
            Arrival::Deal => self.welcome(commands),
            Arrival::Action => {
                self.announce(self.step.effects.clone(), self.step.announcement.clone(), commands);
                if self.as_said(&self.step.announcement).iter().any(|cue| cue.name.is_some()) {
                    self.clock.add_seconds(self.step.seconds_for_a_name);
                }
                commands.extend(self.step.starts_sequence.then_some(Command::StartSequence));
            }
            Arrival::Undo | Arrival::Opening => {}
        }
    }

    /// Any announcement leads into the rules, so that the next step does not cut between them.
    fn welcome(&mut self, commands: &mut Vec<Command>) {
        let rules = self.new_rules();
        let channel = if rules.is_empty() { Channel::Announcement } else { Channel::Rules };
        self.play(channel, &[self.step.announcement.clone(), rules].concat(), commands);
    }

    fn play(&mut self, channel: Channel, script: &[Cue], commands: &mut Vec<Command>) {
        self.narrator.play(channel, self.as_said(script), self.audible_settings(), commands);
    }

    /// With the sound off nobody would hear a name, so the room does not wait for one.
    fn as_said(&self, script: &[Cue]) -> Script {
        with_recorded_names(script, if self.settings.is_silent() { &[] } else { &self.names })
    }

    /// No sound starts beside the microphone.
    fn audible_settings(&self) -> SoundSettings {
        let silence = SoundSettings { captions: self.settings.captions, ..SoundSettings::default() };
        if self.is_microphone_open { silence } else { self.settings }
    }

    fn hold_the_rules(&mut self) {
        if let Some(index) = self.narrator.state(Channel::Rules).progress.playing() {
            self.rules_on_hold = self.narrator.script(Channel::Rules)[index..].into();
        }
    }

    /// From the sentence that was cut off, once the player has finished.
    fn go_on_with_the_rules(&mut self, commands: &mut Vec<Command>) {
        if !self.is_dialog_open && !self.is_microphone_open {
            let rest = std::mem::take(&mut self.rules_on_hold);
            if self.is_game_on_screen && !self.step.rules.is_empty() {
                self.play(Channel::Rules, &rest, commands);
            }
        }
    }

    fn new_rules(&mut self) -> Script {
        if !self.settings.spoken_rules {
            return Script::new();
        }
        let told = std::mem::replace(&mut self.rules_told, self.step.rules.clone());
        let mut new: Script = self.step.rules.iter().filter(|cue| !told.contains(cue)).copied().collect();
        if (1..self.step.rules.len()).contains(&new.len()) {
            new.insert(0, say(Line::RulesChanged));
        }
        new
    }

    fn announce(&mut self, effects: Vec<(Sound, u32)>, script: Script, commands: &mut Vec<Command>) {
        if !effects.is_empty() && self.audible_settings().effects {
            commands.push(Command::PlayEffects(effects));
        }
        self.play(Channel::Announcement, &script, commands);
    }

    fn change_settings(&mut self, settings: SoundSettings, commands: &mut Vec<Command>) {
        let before = std::mem::replace(&mut self.settings, settings);
        if before.gain != settings.gain {
            commands.push(Command::SetVolume(settings.gain));
        }
    }

    fn elapse(&mut self, ms: u32, audio_clock: Option<f64>, commands: &mut Vec<Command>) {
        let has_sequence_ended = self.narrator.elapse(ms, audio_clock, commands) == Some(Channel::Sequence);
        let reached = self.clock.elapse(ms, self.is_dialog_open);
        let is_time_up = reached.contains(&0);
        // Skip whatever the clock has jumped past on its way to zero: it would come too late.
        let is_due = |at_seconds: &u32| reached.contains(at_seconds) && (!is_time_up || *at_seconds == 0);
        if let Some(alarm) = self.step.alarms.iter().find(|alarm| is_due(&alarm.at_seconds)).cloned() {
            self.announce(alarm.effects, alarm.announcement, commands);
        }
        self.is_action_due |= self.step.timed.iter().flat_map(|timed| &timed.at_seconds).any(is_due);

        let leads_on = (has_sequence_ended || is_time_up) && self.step.then.is_some();
        commands.extend((leads_on || has_sequence_ended).then_some(Command::IgnoreTaps));
        if leads_on {
            commands.push(Command::LeadOn);
        } else {
            self.take_any_due_action(commands);
        }
    }

    fn take_any_due_action(&mut self, commands: &mut Vec<Command>) {
        let is_speaking = self.narrator.state(Channel::Announcement).progress.playing().is_some();
        let is_held = is_speaking || self.is_dialog_open || self.clock.state().is_paused;
        if !is_held
            && std::mem::take(&mut self.is_action_due)
            && let Some(timed) = &self.step.timed
        {
            commands.extend(timed.changes_screen.then_some(Command::IgnoreTaps));
            commands.push(Command::TakeTimedAction);
        }
    }

    fn stop_effects_and_pause_clock(&mut self, commands: &mut Vec<Command>) {
        commands.push(Command::StopEffects);
        self.clock.set_paused(true);
    }

    fn audible_soundtrack(&self) -> Option<Soundtrack> {
        self.step.soundtrack.filter(|_| self.is_game_on_screen && !self.audible_settings().is_silent())
    }

    fn music(&self) -> Option<Sound> {
        self.audible_soundtrack()?.music.filter(|_| self.settings.music && !self.is_hidden)
    }

    /// A tap that was meant to hurry the sequence on must not cut its next part short.
    fn has_changed_what_a_tap_does(&self, before: ChannelState) -> bool {
        let can_be_cut = |state: ChannelState| state.cue.map(|cue| cue.can_be_cut);
        self.step.is_paced_by_taps
            && can_be_cut(before) == Some(false)
            && can_be_cut(self.narrator.state(Channel::Sequence)) == Some(true)
    }
}
