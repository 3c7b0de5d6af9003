//! The one countdown: a discussion, a pitch, a staged moment, or a butler's silent count.

use crate::platform::now;
use crate::session::{TimeLeft, Timed};
use crate::ui::components::use_overlays;
use crate::ui::state::{Arrival, Game};
use gloo_timers::callback::Interval;
use leptos::prelude::*;

/// When the narrator says that a discussion is nearly over.
pub const WARNING_SECONDS: u32 = 20;
const TICK_MS: u32 = 100;

#[derive(Clone, Copy)]
pub struct Clock {
    pub seconds: Memo<u32>,
    pub timed: ReadSignal<Option<Timed>>,
    set_timed: WriteSignal<Option<Timed>>,
    ms_left: RwSignal<f64>,
    paused: RwSignal<bool>,
    game: Game,
}

impl Clock {
    pub(super) fn new(game: Game) -> Self {
        let (overlays, (timed, set_timed)) = (use_overlays(), signal(None::<Timed>));
        let (ms_left, paused) = (RwSignal::new(0.0_f64), RwSignal::new(true));
        let seconds = Memo::new(move |_| (ms_left.get() / 1000.0).ceil() as u32);
        // Whoever opens a dialog cannot see the clock, so it waits for them.
        let is_held = move |timed: Timed| timed.can_pause() && (paused.get() || overlays.dialog_is_open());
        let is_ticking =
            Memo::new(move |_| seconds.get() > 0 && timed.get().is_some_and(|timed| !is_held(timed)));
        // The effect keeps the interval that it returns, and drops it when it runs again.
        Effect::new(move |_: Option<Option<Interval>>| {
            let mut last_tick = now();
            // By the time that has passed, not by the number of ticks, which come late.
            let tick = move || {
                let elapsed = now() - last_tick;
                last_tick += elapsed;
                ms_left.update(|left| *left = (*left - elapsed).max(0.0));
            };
            is_ticking.get().then(|| Interval::new(TICK_MS, tick))
        });
        Effect::new(move || {
            // A moment must not displace the discussion's time, which an undo may lead back to.
            if let Some(timed) = timed.get().filter(|timed| !matches!(timed, Timed::Moment { .. })) {
                game.keep_time(TimeLeft { timed, seconds: seconds.get() });
            }
        });
        Self { seconds, timed, set_timed, ms_left, paused, game }
    }

    /// An action starts a stretch from the top. Any other way in finds it paused, where it was left.
    pub(super) fn follow(self, arrival: Arrival, discussion_minutes: u8) {
        let timed = self.game.timed_untracked();
        if timed == self.timed.get_untracked() && matches!(arrival, Arrival::Action | Arrival::Undo) {
            return;
        }
        self.set_timed.set(timed);
        let Some(timed) = timed else { return };
        let kept = self.game.time_left().filter(|kept| kept.timed == timed && arrival != Arrival::Action);
        let seconds = kept.map_or(timed.seconds(discussion_minutes), |kept| kept.seconds);
        self.ms_left.set(f64::from(seconds) * 1000.0);
        self.paused.set(arrival != Arrival::Action);
    }

    pub fn is_paused(self) -> bool {
        self.paused.get()
    }

    pub fn set_paused(self, paused: bool) {
        self.paused.set(paused);
    }

    pub fn add(self, seconds: u32) {
        *self.ms_left.write() += f64::from(seconds) * 1000.0;
    }
}

pub fn use_clock() -> Clock {
    expect_context()
}
