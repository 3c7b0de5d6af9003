//! Reports events to the [`Conductor`], and carries out its commands. Nothing is decided here.

use super::voice::Voices;
use crate::conductor::{
    Channel, ChannelState, ClockState, Command, Conductor, Event, Progress, SoundFailure, SoundSettings,
};
use crate::cue::{Cue, Script};
use crate::platform::{audio, now, page, speakers, taps};
use crate::store::Settings;
use crate::text::{I18n, use_i18n};
use crate::ui::components::{effect, use_dialogs_and_covers};
use crate::ui::state::{
    CurrentGame, Likenesses, Route, Saved, use_current_game, use_likenesses, use_router, use_settings,
    use_storage,
};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct ConductorHandle {
    pub voices: Voices,
    pub clock: Memo<ClockState>,
    /// The room has had a sound check since the page opened.
    pub sound_checked: RwSignal<bool>,
    channels: [Memo<ChannelState>; Channel::ALL.len()],
    conductor: RwSignal<Conductor>,
    /// When the conductor was last told the time, in whole milliseconds.
    told_at_ms: StoredValue<u64>,
    wake_timer: StoredValue<Option<Timeout>, LocalStorage>,
    /// The number of the last arrival that the conductor was told of.
    known_arrival: StoredValue<Option<usize>>,
    game: CurrentGame,
    settings: Saved<Settings>,
    likenesses: Likenesses,
}

pub fn provide_conductor() {
    let conductor = RwSignal::new(Conductor::default());
    let handle = ConductorHandle {
        voices: Voices::new(),
        clock: clock_of(conductor),
        sound_checked: RwSignal::new(false),
        channels: channels_of(conductor),
        conductor,
        told_at_ms: StoredValue::new(now() as u64),
        wake_timer: StoredValue::new_local(None),
        known_arrival: StoredValue::new(None),
        game: use_current_game(),
        settings: use_settings(),
        likenesses: use_likenesses(),
    };
    handle.report_events();
    provide_context(handle);
}

fn clock_of(conductor: RwSignal<Conductor>) -> Memo<ClockState> {
    Memo::new(move |_| conductor.read().clock())
}

fn channels_of(conductor: RwSignal<Conductor>) -> [Memo<ChannelState>; Channel::ALL.len()] {
    Channel::ALL.map(|channel| Memo::new(move |_| conductor.read().channel(channel)))
}

pub fn use_conductor() -> ConductorHandle {
    expect_context()
}

impl ConductorHandle {
    /// The same conductor, with memos that last only as long as the current owner.
    pub fn with_fresh_memos(self) -> Self {
        Self { clock: clock_of(self.conductor), channels: channels_of(self.conductor), ..self }
    }

    /// Tells the conductor of an event, after the time that has passed. A sound can start only inside a tap.
    pub fn send(self, event: Event) {
        untrack(|| {
            self.report_time();
            self.update(event);
        });
    }

    pub fn play(self, channel: Channel, script: Script) {
        self.send(Event::Play(channel, script));
    }

    pub fn start_sequence(self) {
        self.play(Channel::Sequence, self.game.sequence());
    }

    pub fn repeat_line(self) {
        self.send(Event::RepeatLine(self.game.sequence()));
    }

    pub fn is_muted(self) -> bool {
        self.settings.with(Settings::is_silent)
    }

    pub fn progress(self, channel: Channel) -> Progress {
        self.channels[channel as usize].get().progress
    }

    /// The cue being said, or paused on.
    pub fn cue(self, channel: Channel) -> Option<Cue> {
        self.channels[channel as usize].get().cue
    }

    /// A cue's caption, with any name that it ends on.
    pub fn words(self, cue: Cue, i18n: I18n) -> String {
        match cue.name.and_then(|name| self.likenesses.of(name.player)) {
            Some(named) => i18n.captions().words_naming(cue.line, &named.name),
            None => i18n.captions().words(cue.line).into(),
        }
    }

    /// Where a tap would take the sequence from the cue being said, by a rule of its script.
    pub fn skip_target(self, rule: fn(&[Cue], usize) -> Option<usize>) -> Option<usize> {
        let index = self.progress(Channel::Sequence).playing()?;
        rule(self.conductor.read_untracked().script(Channel::Sequence), index)
    }

    fn report_events(self) {
        let (i18n, router, storage, dialogs_and_covers) =
            (use_i18n(), use_router(), use_storage(), use_dialogs_and_covers());
        self.send_on_change(move || {
            Event::SettingsChanged(
                self.settings.with(|settings| SoundSettings::of(settings, i18n.captions())),
            )
        });
        self.send_on_change(move || Event::NamesChanged(self.likenesses.recorded_names()));
        self.send_on_change(move || Event::DialogOpen(dialogs_and_covers.dialog_is_open()));
        self.send_on_change(move || {
            Event::GameOnScreen(router.route() == Route::Game && !storage.is_displaced())
        });
        self.send_on_change(move || match (self.game.arrival(), self.game.cues()) {
            ((_, number), cues) if self.known_arrival.get_value() == Some(number) => Event::StepChanged(cues),
            ((how, _), cues) => Event::Arrived { how, cues, saved_time: self.game.time_left() },
        });
        page::on_hidden(move || self.send(Event::Hidden));
        page::on_shown(move || self.send(Event::Shown));
        page::on_click(move || self.send(Event::Tapped));
    }

    fn send_on_change(self, event: impl Fn() -> Event + 'static) {
        effect(move || self.send(event()));
    }

    fn report_time(self) {
        let now = now() as u64;
        let ms = now.saturating_sub(std::mem::replace(&mut self.told_at_ms.write_value(), now));
        self.update(Event::Elapsed { ms: ms.try_into().unwrap_or(u32::MAX), audio_clock: audio::clock() });
    }

    fn update(self, event: Event) {
        if let Event::Arrived { .. } = event {
            self.known_arrival.set_value(Some(self.game.arrival().1));
        }
        let commands = self.conductor.write().update(event);
        for command in commands {
            self.carry_out(command);
        }
        let wake_in_ms = self.conductor.read().wake_in_ms();
        self.wake_timer
            .set_value(wake_in_ms.map(|ms| Timeout::new(ms, move || untrack(|| self.report_time()))));
    }

    fn carry_out(self, command: Command) {
        // Drop a command for the step before: a tap may have moved the game on just as the time ran out.
        let is_on_known_step = self.known_arrival.get_value() == Some(self.game.arrival().1);
        match command {
            Command::LoadSpeech(clips) => {
                speakers::load_speech(clips, &self.voices.speaking().tag, move |lengths| {
                    self.send(
                        lengths.map_or(Event::SpeechFailed(SoundFailure::NoRecordings), Event::SpeechLoaded),
                    );
                });
            }
            Command::PlaySpeech(mix) => {
                if !speakers::play_speech(&mix) {
                    self.update(Event::SpeechFailed(SoundFailure::NoSound));
                }
            }
            Command::StopSpeech => speakers::stop_speech(),
            Command::PlayEffects(sounds) => speakers::play_effects(&sounds),
            Command::StopEffects => speakers::stop_effects(),
            Command::SetMusic(music) => speakers::set_music(music),
            Command::SetVolume(gain) => audio::set_volume(gain),
            Command::Prefetch(sounds) => speakers::prefetch(sounds),
            Command::UnlockAudio => audio::unlock(),
            Command::DiscardAudio => audio::discard(),
            Command::StartSequence => self.start_sequence(),
            Command::NoteHeard(cue) if is_on_known_step => self.game.note_heard(cue),
            Command::LeadOn if is_on_known_step => self.game.lead_on(),
            Command::TakeTimedAction if is_on_known_step => self.game.take_timed_action(),
            Command::NoteHeard(_) | Command::LeadOn | Command::TakeTimedAction => {}
            Command::SaveTime(time_left) => self.game.save_time(time_left),
            Command::IgnoreTaps => taps::ignore_after_surprise(),
        }
    }
}
