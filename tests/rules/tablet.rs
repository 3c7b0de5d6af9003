//! Stands in for the browser: it carries out the conductor's commands, and notes what the room hears.

use crate::locales::captions;
use crate::scene::seeded;
use rendez_vous::conductor::*;
use rendez_vous::cue::{Clip, LEAD_MS, Line, RecordedName, Sound};
use rendez_vous::party::PlayerId;
use rendez_vous::session::{AnySession, Playable, Session, StepChange};
use rendez_vous::store::Settings;

const LINE_MS: u32 = 800;

#[derive(Clone)]
pub struct Tablet {
    pub game: Box<dyn AnySession>,
    pub conductor: Conductor,
    pub settings: Settings,
    /// A load that needs this clip fails.
    pub missing: Option<Line>,
    /// Loads stay under way until this is cleared.
    pub is_connection_slow: bool,
    pub is_audio_frozen: bool,
    /// Every line that has begun to sound.
    pub heard: Vec<Line>,
    pub effects: Vec<Sound>,
    pub music: Option<Sound>,
    /// Every command so far.
    pub commands: Vec<Command>,
    /// How many times the game has come to a new step.
    pub arrivals: usize,
    loading: Option<Vec<Clip>>,
    scheduled: Vec<(u32, Line)>,
    saved_time: Option<TimeLeft>,
    now_ms: u32,
    audio_ms: u32,
}

impl Tablet {
    /// The game is on screen, and has just come to its step in this way.
    pub fn with<G: Playable>(session: Session<G>, how: Arrival) -> Self {
        let mut tablet = Self {
            game: Box::new(session),
            conductor: Conductor::default(),
            settings: Settings::default(),
            missing: None,
            is_connection_slow: false,
            is_audio_frozen: false,
            heard: Vec::new(),
            effects: Vec::new(),
            music: None,
            commands: Vec::new(),
            arrivals: 0,
            loading: None,
            scheduled: Vec::new(),
            saved_time: None,
            now_ms: 0,
            audio_ms: 0,
        };
        tablet.open(how);
        tablet
    }

    fn open(&mut self, how: Arrival) {
        self.report_settings("en");
        self.send(Event::GameOnScreen(true));
        self.follow(StepChange::NewStep, how);
    }

    pub fn reload(&mut self) {
        (self.conductor, self.loading, self.scheduled, self.music) = Default::default();
        self.open(Arrival::Opening);
    }

    pub fn report_settings(&mut self, language: &str) {
        self.send(Event::SettingsChanged(SoundSettings::of(&self.settings, captions(language))));
    }

    pub fn record_names(&mut self, players: &[PlayerId], length_ms: u32) {
        self.send(Event::NamesChanged(
            players.iter().map(|&player| RecordedName { player, length_ms }).collect(),
        ));
    }

    /// Returns whether the rules took the action.
    pub fn try_act<G: Playable>(&mut self, action: G::Action) -> bool {
        let change = self.game.of_mut::<G>().unwrap().act(action);
        change.map(|change| self.follow(change, Arrival::Action)).is_ok()
    }

    #[track_caller]
    pub fn act<G: Playable>(&mut self, action: G::Action) {
        assert!(self.try_act::<G>(action.clone()), "{action:?}");
    }

    pub fn enter<G: Playable>(&mut self, entry: G::OpenEntry) {
        self.game.of_mut::<G>().unwrap().enter(|draft| draft.open = entry);
        self.follow(StepChange::SameStep, Arrival::Action);
    }

    pub fn undo(&mut self) {
        let change = self.game.undo();
        self.follow(change, Arrival::Undo);
    }

    pub fn view<G: Playable>(&self) -> G::View {
        self.game.of::<G>().unwrap().game().view()
    }

    pub fn cues(&self) -> StepCues {
        self.game.cues(&self.settings)
    }

    pub fn seconds(&self) -> u32 {
        self.conductor.clock().seconds
    }

    pub fn progress(&self, channel: Channel) -> Progress {
        self.conductor.channel(channel).progress
    }

    pub fn start_sequence(&mut self) {
        self.send(Event::Play(Channel::Sequence, self.game.sequence(&self.settings, &mut seeded(1))));
    }

    pub fn repeat_line(&mut self) {
        self.send(Event::RepeatLine(self.game.sequence(&self.settings, &mut seeded(2))));
    }

    /// Lets time pass, waking the conductor only when it has asked for that.
    pub fn wait(&mut self, ms: u32) {
        self.wait_until(ms, |_| false);
    }

    /// Returns whether the test held within that time.
    pub fn wait_until(&mut self, ms: u32, test: impl Fn(&Self) -> bool) -> bool {
        let end_ms = self.now_ms + ms;
        self.finish_loading();
        while self.now_ms < end_ms && !test(self) {
            let left = end_ms - self.now_ms;
            let wake = self.conductor.wake_in_ms().inspect(|&ms| assert!(ms > 0, "it would spin"));
            self.jump(wake.map_or(left, |ms| ms.min(left)));
        }
        test(self)
    }

    /// Time passes with no wake in between, as in a page that was kept busy.
    pub fn jump(&mut self, ms: u32) {
        self.now_ms += ms;
        self.audio_ms += if self.is_audio_frozen { 0 } else { ms };
        let due = self.scheduled.iter().take_while(|&&(at_ms, _)| at_ms <= self.audio_ms).count();
        self.heard.extend(self.scheduled.drain(..due).map(|(_, line)| line));
        self.update(Event::Elapsed { ms, audio_clock: Some(f64::from(self.audio_ms) / 1000.0) });
    }

    /// Whether a line is still to be heard.
    pub fn is_speaking(&self) -> bool {
        !self.scheduled.is_empty()
    }

    /// The browser reports the time before each event.
    pub fn send(&mut self, event: Event) {
        self.jump(0);
        self.update(event);
    }

    fn update(&mut self, event: Event) {
        for command in self.conductor.update(event) {
            self.commands.push(command.clone());
            self.carry_out(command);
        }
        self.finish_loading();
    }

    fn follow(&mut self, change: StepChange, how: Arrival) {
        let (cues, saved_time) = (self.cues(), self.saved_time.clone());
        self.arrivals += usize::from(change == StepChange::NewStep);
        self.update(match change {
            StepChange::SameStep => Event::StepChanged(cues),
            StepChange::NewStep => Event::Arrived { how, cues, saved_time },
        });
    }

    fn finish_loading(&mut self) {
        let Some(clips) = self.loading.take_if(|_| !self.is_connection_slow) else { return };
        let lines =
            clips.into_iter().filter_map(|clip| if let Clip::Line(line) = clip { Some(line) } else { None });
        let lengths: Option<Vec<_>> =
            lines.map(|line| (Some(line) != self.missing).then_some((line, LINE_MS))).collect();
        self.update(lengths.map_or(Event::SpeechFailed(SoundFailure::NoRecordings), Event::SpeechLoaded));
    }

    fn carry_out(&mut self, command: Command) {
        match command {
            Command::LoadSpeech(clips) => self.loading = Some(clips),
            Command::PlaySpeech(mix) => {
                assert!(self.scheduled.is_empty(), "two scripts at once");
                for placed in mix.placed {
                    if let Clip::Line(line) = placed.clip {
                        self.scheduled.push((self.audio_ms + LEAD_MS + placed.start_ms, line));
                    }
                }
            }
            Command::StopSpeech => (self.loading, self.scheduled) = Default::default(),
            Command::PlayEffects(sounds) => self.effects.extend(sounds.into_iter().map(|(sound, _)| sound)),
            Command::SetMusic(music) => self.music = music,
            Command::StartSequence => self.start_sequence(),
            Command::NoteHeard(cue) => {
                self.game.note_heard(cue);
                self.follow(StepChange::SameStep, Arrival::Action);
            }
            Command::LeadOn => {
                let change =
                    self.game.lead_on(&self.settings).expect("the rules take the action that leads on");
                self.follow(change, Arrival::Action);
            }
            Command::TakeTimedAction => {
                let change =
                    self.game.take_timed_action(&self.settings).expect("the rules take a timed action");
                self.follow(change, Arrival::Action);
            }
            Command::SaveTime(time_left) => self.saved_time = Some(time_left),
            _ => {}
        }
    }
}
