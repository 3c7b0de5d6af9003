//! What the screens of a turn have in common.

use crate::cue::{Line, Script};
use crate::fatal::{Time, Totals, narration};
use crate::text::{self, t_string, use_i18n};
use crate::ui::components::{Button, Mood, Screen};
use crate::ui::narrator::{Part, use_narrator};
use crate::ui::state::use_fatal;
use leptos::prelude::*;

pub fn mood(time: Time) -> Mood {
    match time {
        Time::Night => Mood::Night,
        Time::Day => Mood::Day,
    }
}

pub fn picture(time: Time) -> &'static str {
    match time {
        Time::Night => "night",
        Time::Day => "day",
    }
}

/// A screen for the whole room, which says who runs the tablet.
#[component]
pub fn PublicScreen(mood: Mood, #[prop(into)] title: Signal<String>, children: Children) -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_fatal().view);
    view! { <Screen mood title holder=move || text::fatal::keeper(i18n, &view.read()) children /> }
}

/// Lines to read out, with a button that has them spoken.
#[component]
pub fn Prompt(lines: Vec<Line>, script: fn(&[Line]) -> Script) -> impl IntoView {
    let (i18n, narrator) = (use_i18n(), use_narrator());
    let item =
        move |&line: &Line| view! { <li>{move || text::narration::line(i18n.get_locale(), line)}</li> };
    let items = lines.iter().map(item).collect_view();
    (!lines.is_empty()).then(|| {
        view! {
            <div class="prompt">
                <ul class="spoken">{items}</ul>
                <Button
                    label=move || t_string!(i18n, fatal.say_it)
                    quiet=true
                    on_press=move || narrator.play(Part::Announcement, script(&lines))
                />
            </div>
        }
    })
}

/// What is said on reaching this stage.
#[component]
pub fn Announcement() -> impl IntoView {
    let lines = narration::announcement(&use_fatal().view.read_untracked());
    view! { <Prompt lines script=narration::spoken /> }
}

#[component]
pub fn VoteTotals(totals: Totals) -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_fatal().view);
    let row = move |&(id, votes): &(_, usize)| {
        view! {
            <li>
                <span class="name">{view.read_untracked().name(id).to_owned()}</span>
                <span class="label">{move || text::fatal::votes(i18n, votes)}</span>
            </li>
        }
    };
    let rows = totals.iter().filter(|&&(_, votes)| votes > 0).map(row).collect_view();
    (!totals.is_empty()).then(|| view! { <ul class="totals">{rows}</ul> })
}
