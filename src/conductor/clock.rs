//! Runs the current step's countdown.

use super::{Arrival, Countdown, CountdownId};
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimeLeft {
    #[serde(rename = "timed")]
    pub id: CountdownId,
    pub seconds: u32,
}

/// What a screen shows of the clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ClockState {
    pub has_countdown: bool,
    /// Rounded up, so that it is 0 only when the time is up.
    pub seconds: u32,
    pub is_paused: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Clock {
    countdown: Option<Countdown>,
    ms_left: u32,
    is_paused: bool,
}

impl Clock {
    /// An action starts a new countdown from the top. Any other way in finds it paused, where it was left.
    pub fn follow(&mut self, how: Arrival, countdown: Option<Countdown>, saved: Option<TimeLeft>) {
        let before = std::mem::replace(&mut self.countdown, countdown);
        let Some(countdown) = &self.countdown else { return };
        if how.is_in_same_game() && before.is_some_and(|before| before.id == countdown.id) {
            return;
        }
        let saved = saved.filter(|saved| saved.id == countdown.id && how != Arrival::Action);
        self.ms_left = saved.map_or(countdown.seconds, |saved| saved.seconds).saturating_mul(1000);
        self.is_paused = how != Arrival::Action;
    }

    /// Returns the readings that the clock has just reached, in seconds.
    pub fn elapse(&mut self, ms: u32, is_dialog_open: bool) -> Range<u32> {
        let before = self.seconds();
        if self.is_running(is_dialog_open) {
            self.ms_left = self.ms_left.saturating_sub(ms);
        }
        self.seconds()..before
    }

    /// When the seconds shown next change.
    pub fn wake_in_ms(&self, is_dialog_open: bool) -> Option<u32> {
        self.is_running(is_dialog_open).then(|| (self.ms_left - 1) % 1000 + 1)
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
    }

    pub fn add_seconds(&mut self, seconds: u32) {
        self.ms_left = self.ms_left.saturating_add(seconds.saturating_mul(1000));
    }

    pub fn state(&self) -> ClockState {
        ClockState {
            has_countdown: self.countdown.is_some(),
            seconds: self.seconds(),
            is_paused: self.is_paused,
        }
    }

    pub fn time_to_save(&self) -> Option<TimeLeft> {
        let countdown = self.countdown.as_ref().filter(|countdown| countdown.is_saved)?;
        Some(TimeLeft { id: countdown.id.clone(), seconds: self.seconds() })
    }

    fn seconds(&self) -> u32 {
        self.ms_left.div_ceil(1000)
    }

    /// A dialog hides the clock from whoever opened it, so the clock waits for them.
    fn is_running(&self, is_dialog_open: bool) -> bool {
        let is_held = |countdown: &Countdown| countdown.can_pause && (self.is_paused || is_dialog_open);
        self.ms_left > 0 && self.countdown.as_ref().is_some_and(|countdown| !is_held(countdown))
    }
}
