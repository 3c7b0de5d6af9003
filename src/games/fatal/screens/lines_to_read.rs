//! The narrator's lines on the screen, for a person to say.

use super::use_fatal;
use crate::conductor::Channel;
use crate::cue::{self, Line, Script};
use crate::games::fatal::{narration, text};
use crate::text::{t_string, use_i18n};
use crate::ui::components::Button;
use crate::ui::conducting::{BackgroundCaption, use_conductor};
use leptos::prelude::*;

/// Lines to read out, with a button that has them spoken.
#[component]
pub fn LinesToRead(
    lines: Vec<Line>,
    script: fn(&[Line]) -> Script,
    #[prop(optional)] in_one_row: bool,
) -> impl IntoView {
    let (i18n, conductor) = (use_i18n(), use_conductor());
    let main = narration::main_cue(&lines);
    let item = move |&line: &Line| {
        view! {
            <li class=if main == Some(line) {
                "main"
            } else {
                ""
            }>{move || text::narration::line(i18n.get_locale(), line)}</li>
        }
    };
    let items = lines.iter().map(item).collect_view();
    (!lines.is_empty()).then(|| {
        view! {
            <div class="prompt" class:in-one-row=in_one_row>
                <ul class="spoken lines">{items}</ul>
                <Button
                    label=move || t_string!(i18n, fatal.say_it)
                    quiet=true
                    class="say-it"
                    on_press=move || conductor.play(Channel::Announcement, script(&lines))
                />
            </div>
        }
    })
}

/// A human butler's cue: one line large, and any that go with it small.
#[component]
pub fn ButlerLines(
    lines: Vec<Line>,
    /// Smaller, to leave room for a grid of names.
    #[prop(optional)]
    compact: bool,
) -> impl IntoView {
    view! {
        <div class="console" class:compact=compact>
            <LinesToRead lines script=narration::prompted />
            <BackgroundCaption channel=Channel::Announcement />
        </div>
    }
}

/// What is said on reaching this stage.
#[component]
pub fn StageAnnouncement(#[prop(optional)] in_one_row: bool) -> impl IntoView {
    let lines = narration::announcement(&use_fatal().view.read_untracked());
    view! { <LinesToRead lines script=cue::spoken in_one_row /> }
}
