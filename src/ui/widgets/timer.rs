use super::{Html, IntoHtml};
use super::{Local, live_text};
use crate::platform::now;
use crate::ui::app::App;
use gloo_timers::callback::Interval;
use leptos::prelude::*;

const TICK_MS: u32 = 100;

/// Counts down to a deadline, so that late ticks do not add up. Hiding the page pauses it.
#[derive(Clone, Copy)]
pub struct Timer {
    pub seconds_left: Local<usize>,
    pub running: Local<bool>,
    deadline: Local<f64>,
}

impl Timer {
    /// `on_second` hears each new number of seconds left, down to zero.
    pub fn new(app: App, seconds: usize, on_second: Box<dyn Fn(usize)>) -> Self {
        let timer =
            Self { seconds_left: Local::new(seconds), running: Local::default(), deadline: Local::default() };
        let tick = move || {
            if !timer.running.peek() {
                return;
            }
            let left = ((timer.deadline.peek() - now()) / 1000.0).ceil().max(0.0) as usize;
            if left == 0 {
                timer.running.set(false);
            }
            if left != timer.seconds_left.peek() {
                timer.seconds_left.set(left);
                on_second(left);
            }
        };
        StoredValue::new_local(Interval::new(TICK_MS, tick));
        app.hidden.on_bump(move || timer.running.set(false));
        timer
    }

    pub fn start(self) {
        self.deadline.set(now() + self.seconds_left.peek() as f64 * 1000.0);
        self.running.set(self.seconds_left.peek() > 0);
    }

    pub fn add(self, seconds: usize) {
        self.seconds_left.set(self.seconds_left.peek().saturating_add(seconds));
        self.start();
    }

    pub fn face(self, class: &'static str) -> Html {
        let clock = live_text(move || {
            let left = self.seconds_left.get();
            format!("{}:{:02}", left / 60, left % 60)
        });
        view! { <div class=class role="timer">{clock}</div> }.html()
    }

    pub fn pause_button(self, app: App) -> Html {
        let t = app.lang();
        let label = live_text(move || if self.running.get() { t.pause() } else { t.resume() }.into());
        let press = move || if self.running.peek() { self.running.set(false) } else { self.start() };
        super::control("button", label, super::ButtonState::Plain, Box::new(press))
    }
}
