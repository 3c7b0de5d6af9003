//! The narrator's lines on the screen, for a person to say.

use super::use_fatal;
use crate::conductor::Channel;
use crate::cue::{self, Line, Script};
use crate::games::fatal::{narration, text};
use crate::text::{phrase, use_i18n};
use crate::ui::components::Button;
use crate::ui::conducting::{BackgroundCaption, use_conductor};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

/// Lines to read out, with a button that has them spoken.
#[component]
pub fn LinesToRead(
    lines: Vec<Line>,
    script: fn(&[Line]) -> Script,
    /// The index of the line to say now.
    #[prop(optional, into)]
    current: Signal<usize>,
    #[prop(optional, into)] on_play: Option<Callback<()>>,
) -> impl IntoView {
    let (i18n, conductor) = (use_i18n(), use_conductor());
    let item = move |(index, &line): (usize, &Line)| {
        view! { <li class:main=move || { current.get() == index }>{move || text::narration::line(i18n, line)}</li> }
    };
    let items = lines.iter().enumerate().map(item).collect_view();
    (!lines.is_empty()).then(|| {
        view! {
            <div class="prompt">
                <ul class="spoken lines">{items}</ul>
                <Button
                    label=phrase!(i18n, fatal.say_it)
                    quiet=true
                    class="say-it"
                    on_press=move || {
                        conductor.play(Channel::Announcement, script(&lines));
                        on_play.inspect(|on_play| on_play.run(()));
                    }
                />
            </div>
        }
    })
}

/// A human butler's cues, in order. Each is large for as long as it takes to say, and the last stays so.
#[component]
pub fn ButlerLines(
    lines: Vec<Line>,
    /// Smaller, to leave room for a grid of names.
    #[prop(optional)]
    compact: bool,
) -> impl IntoView {
    let times = narration::prompt_times(&lines, untrack(|| use_i18n().captions()));
    let (current, timers) = (RwSignal::new(0), StoredValue::new_local(Vec::new()));
    let start = move || {
        current.set(0);
        let timer = |(index, &ms)| Timeout::new(ms, move || current.set(index));
        timers.set_value(times.iter().enumerate().skip(1).map(timer).collect());
    };
    start();
    view! {
        <div class="console" class:compact=compact>
            <LinesToRead lines script=narration::prompted current on_play=start />
            <BackgroundCaption channel=Channel::Announcement />
        </div>
    }
}

/// What is said on reaching this stage.
#[component]
pub fn StageAnnouncement() -> impl IntoView {
    let lines = narration::announcement(&use_fatal().view.read_untracked());
    view! { <LinesToRead lines script=cue::spoken /> }
}
