//! The screens of Fatal Rendez Vous.

mod board;
mod butler;
mod cards;
mod deck_builder;
mod ending;
mod hosted;
mod menu;
mod setup;
mod turn;
mod voting;

pub use ending::recap;
pub use menu::tools;
pub use setup::setup;

use super::narrator::Narrator;
use super::prelude::*;
use crate::cue::{Line, Script};
use crate::fatal::{PublicView, Stage, Time, narration};

pub fn play(app: App, view: &PublicView) -> Html {
    match &view.stage {
        Stage::Deal { player, position } => cards::deal(app, view, player, *position),
        Stage::Murder { .. } if view.form.has_butler() => butler::murder(app, view),
        Stage::Murder { .. } => hosted::murder(app, view),
        Stage::Naming => hosted::naming(app, view),
        Stage::Confirming { victim, swap_choices } => {
            hosted::confirming(app, view, victim, swap_choices.as_deref())
        }
        Stage::Struck => butler::struck(app, view),
        Stage::Discovery { outcome, freed } => turn::discovery(app, view, *outcome, freed),
        Stage::Discussion => turn::discussion(app, view),
        Stage::Pointing { poll, totals } => voting::pointing(app, view, poll, totals),
        Stage::Ballot { poll, totals, voter, cast, kiss_choices } => {
            voting::ballot(app, view, poll, (*cast == 0).then_some(totals), voter, kiss_choices.as_deref())
        }
        Stage::Youngest { poll, totals } => voting::youngest(app, view, poll, totals),
        Stage::Sentence { chosen, totals } => turn::sentence(app, view, chosen, totals),
        Stage::Verdict { chosen } => turn::verdict(app, view, chosen),
        Stage::Over(story) => ending::ending(app, view, story),
    }
}

fn light(time: Time) -> (Mood, &'static str) {
    match time {
        Time::Night => (Mood::Night, "night"),
        Time::Day => (Mood::Day, "day"),
    }
}

/// The stage's announcement: spoken on arrival by a hosting tablet, offered to a human butler.
fn announce(app: App, view: &PublicView, narrator: Narrator) -> Html {
    let lines = narration::announcement(view);
    speak_on_arrival(app, view, narrator, narration::spoken(&lines));
    prompt(app, narrator, &lines, narration::spoken(&lines))
}

fn speak_on_arrival(app: App, view: &PublicView, narrator: Narrator, script: Script) {
    if app.arrived_by_action.peek() && !view.form.has_butler() && !script.is_empty() {
        narrator.play(script);
    }
}

/// Lines to read out, with a button that has them spoken.
fn prompt(app: App, narrator: Narrator, lines: &[Line], script: Script) -> Html {
    let t = app.lang();
    let words = list("spoken", lines.iter().map(|&line| span("", t.line(line))));
    let speak = move || narrator.play(script.clone());
    maybe(
        (!lines.is_empty())
            .then(|| group("prompt", vec![words, quiet(t.say_it(), speak), narrator.trouble()])),
    )
}
