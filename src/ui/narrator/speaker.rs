//! The narrator: what it has been given to say, and how far it has got.

use super::performance::{Performance, Trouble};
use super::voice::Voices;
use crate::cue::{self, Script, Step};
use crate::fatal::{PublicView, narration};
use crate::platform::{audio, chance, mixer::Playback, taps};
use crate::store::Settings;
use crate::text::{I18n, use_i18n};
use crate::ui::state::{Saved, use_settings};
use futures::future::{AbortHandle, abortable};
use leptos::{prelude::*, task::spawn_local};
use rand::RngExt;

/// One part speaks at a time. Each keeps its place, so that a sound check does not lose a paused night.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// A whole night or day, with the tablet as host.
    Murder,
    /// Any other line of the game.
    Announcement,
    /// A sound check or a rehearsal.
    Aside,
    /// The rules, during the deal.
    Rules,
}

impl Part {
    const ALL: [Self; 4] = [Self::Murder, Self::Announcement, Self::Aside, Self::Rules];
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Progress {
    #[default]
    Idle,
    At(usize),
    Paused(usize),
    Stopped(Trouble),
    Ended,
}

#[derive(Clone, Copy, Default)]
struct Place {
    script: StoredValue<Script>,
    progress: RwSignal<Progress>,
    /// Its recordings are still on their way.
    is_loading: RwSignal<bool>,
}

#[derive(Clone, Copy)]
pub struct Narrator {
    pub voices: Voices,
    pub sound_checked: RwSignal<bool>,
    places: [Place; Part::ALL.len()],
    performance: StoredValue<Option<AbortHandle>>,
    playback: StoredValue<Option<Playback>, LocalStorage>,
    settings: Saved<Settings>,
    i18n: I18n,
}

impl Narrator {
    pub(super) fn new() -> Self {
        Self {
            voices: Voices::new(),
            sound_checked: RwSignal::new(false),
            places: Default::default(),
            performance: StoredValue::new(None),
            playback: StoredValue::new_local(None),
            settings: use_settings(),
            i18n: use_i18n(),
        }
    }

    pub fn is_muted(self) -> bool {
        self.settings.with(Settings::is_silent)
    }

    pub fn progress(self, part: Part) -> Progress {
        self.place(part).progress.get()
    }

    /// The step being said, or paused on.
    pub fn step(self, part: Part) -> Option<Step> {
        let (Progress::At(index) | Progress::Paused(index)) = self.progress(part) else { return None };
        self.place(part).script.read_value().get(index).copied()
    }

    /// The step that the room is really hearing, or reading with the sound off.
    pub fn step_heard(self, part: Part) -> Option<Step> {
        let is_heard = matches!(self.progress(part), Progress::At(_)) && !self.place(part).is_loading.get();
        self.step(part).filter(|_| is_heard)
    }

    /// Call inside a tap, or soon after one.
    pub fn play(self, part: Part, script: Script) {
        self.place(part).script.set_value(script);
        self.play_from(part, 0);
    }

    /// Says the current line again and goes on, with the timing of `script` if it has the same lines.
    pub fn repeat(self, part: Part, script: Script) {
        let place = self.place(part);
        let (Progress::At(index) | Progress::Paused(index)) = place.progress.get_untracked() else { return };
        let line = |step: &Step| step.line;
        if place.script.with_value(|current| current.iter().map(line).eq(script.iter().map(line))) {
            place.script.set_value(script);
        }
        self.play_from(part, place.script.with_value(|script| cue::repeat_from(script, index)));
    }

    /// The step that a tap would lead to from the one being said, by a rule of the script.
    pub fn skip(self, part: Part, rule: fn(&[Step], usize) -> Option<usize>) -> Option<usize> {
        let Progress::At(index) = self.progress(part) else { return None };
        rule(&self.place(part).script.read_value(), index)
    }

    pub fn night_count(self, view: &PublicView) -> narration::NightCount {
        self.settings.with(|settings| settings.night_count).with(&view.deck)
    }

    /// A whole night or day, at the chosen pace and with a walk of a fresh length.
    pub fn murder_script(self, view: &PublicView) -> Script {
        let (count, pace) = self.settings.with(|settings| (settings.night_count, settings.pace));
        narration::murder(view, count, pace, chance().random_range(narration::WALK_MS))
    }

    pub fn play_from(self, part: Part, first: usize) {
        self.give_way();
        let place = self.place(part);
        place.progress.set(Progress::At(first));
        place.is_loading.set(true);
        let (is_muted, with_effects) =
            untrack(|| self.settings.with(|settings| (settings.is_silent(), settings.effects)));
        let performance = Performance {
            script: place.script.get_value(),
            first,
            voice: (!is_muted).then(|| (self.voices.speaking(), audio::InUse::start())),
            language: self.i18n.get_locale_untracked(),
            with_effects,
        };
        let (run, handle) = abortable(performance.run(
            move |playback| self.playback.set_value(Some(playback)),
            move |index| {
                place.is_loading.set(false);
                place.progress.set(Progress::At(index));
            },
        ));
        self.performance.set_value(Some(handle));
        spawn_local(async move {
            match run.await {
                // The last sound is left to ring.
                Ok(Ok(())) => place.progress.set(Progress::Ended),
                Ok(Err(trouble)) => self.fail(trouble),
                Err(_aborted) => {}
            }
        });
    }

    pub fn pause(self, part: Part) {
        if let Progress::At(index) = self.place(part).progress.get_untracked() {
            self.halt(part, Progress::Paused(index));
        }
    }

    pub fn stop(self, part: Part) {
        self.halt(part, Progress::Idle);
    }

    /// Forgets every part but the rules, which outlast the steps of a deal.
    pub(super) fn leave_the_step(self) {
        [Part::Murder, Part::Announcement, Part::Aside].into_iter().for_each(|part| self.stop(part));
    }

    /// Falls silent, and keeps only a night's place.
    pub(super) fn give_way(self) {
        self.pause(Part::Murder);
        [Part::Announcement, Part::Aside, Part::Rules].into_iter().for_each(|part| self.stop(part));
        self.silence();
    }

    /// Stops whatever is being said, and tells why.
    pub(super) fn fail(self, trouble: Trouble) {
        for part in Part::ALL.into_iter().filter(|&part| self.is_speaking(part)) {
            self.halt(part, Progress::Stopped(trouble));
            if part == Part::Murder {
                taps::ignore_after_surprise();
            }
        }
        if trouble != Trouble::NoRecordings {
            audio::discard();
        }
    }

    fn halt(self, part: Part, progress: Progress) {
        if self.is_speaking(part) {
            self.silence();
        }
        self.place(part).progress.maybe_update(|before| std::mem::replace(before, progress) != progress);
    }

    fn silence(self) {
        if let Some(performance) = self.performance.write_value().take() {
            performance.abort();
        }
        self.playback.set_value(None);
    }

    fn is_speaking(self, part: Part) -> bool {
        matches!(self.place(part).progress.get_untracked(), Progress::At(_))
    }

    fn place(self, part: Part) -> Place {
        self.places[part as usize]
    }
}

pub fn use_narrator() -> Narrator {
    expect_context()
}
