//! The public moments of a turn: the discovery, the discussion and the sentence.

use super::{announce, cards, light, voting};
use crate::cue::Line;
use crate::fatal::{Action, Form, Outcome, PublicView, Totals, narration};
use crate::ui::{narrator::Narrator, prelude::*};

const WARNING_SECONDS: usize = 20;
const EXTRA_SECONDS: usize = 30;

pub fn discovery(app: App, view: &PublicView, outcome: Outcome, freed: &[PlayerId]) -> Html {
    let t = app.lang();
    let (title, picture) = match outcome {
        Outcome::Died(id) => (t.was_murdered(&t.in_character(view, id)), "body"),
        Outcome::Revived(id) => (t.comes_back(&t.in_character(view, id)), "alchimiste"),
        Outcome::NobodyDied => (t.nobody_died().into(), light(view.time).1),
    };
    screen(
        Mood::Day,
        title,
        t.keeper(view),
        vec![
            scene(picture),
            announce(app, view, Narrator::new(app)),
            maybe(matches!(outcome, Outcome::Died(_)).then(|| text("hint", t.the_dead_are_silent()))),
            maybe((!freed.is_empty()).then(|| text("lead", t.out_of_prison(&t.names(view, freed))))),
            actions(vec![primary(t.go_on(), move || app.fatal(Action::Continue))]),
        ],
    )
}

pub fn discussion(app: App, view: &PublicView) -> Html {
    let (t, narrator, left) = (app.lang(), Narrator::new(app), app.draft("seconds"));
    let hosted = !view.form.has_butler();
    let on_second = move |seconds| {
        left.set(seconds);
        match seconds {
            WARNING_SECONDS => narrator.play(narration::spoken(&[Line::TimeNearlyUp])),
            0 if hosted => app.fatal(Action::Continue),
            _ => {}
        }
    };
    let timer = Timer::new(
        app,
        left.number().unwrap_or(60 * usize::from(app.settings().discussion_minutes)),
        Box::new(on_second),
    );
    if app.arrived_by_action.peek() {
        timer.start();
    }
    let warning = live_text(move || match timer.seconds_left.get() {
        0 => t.time_is_up().into(),
        _ if !timer.running.get() => t.paused().into(),
        1..=WARNING_SECONDS => t.line(Line::TimeNearlyUp).into(),
        _ => String::new(),
    });
    screen(
        Mood::Vote,
        t.who_did_it(),
        t.keeper(view),
        vec![
            scene("vote"),
            timer.face("cue clock"),
            status("lead warning", warning),
            announce(app, view, narrator),
            actions(vec![
                timer.pause_button(app),
                button(t.add_seconds(EXTRA_SECONDS), move || timer.add(EXTRA_SECONDS)),
                primary(t.vote_now(), move || app.fatal(Action::Continue)),
            ]),
        ],
    )
}

pub fn sentence(app: App, view: &PublicView, chosen: &[PlayerId], totals: &Totals) -> Html {
    let t = app.lang();
    let (picture, pass) =
        if view.form == Form::Table { ("back", t.turn_the_card()) } else { ("cuffs", t.close_the_cuffs()) };
    screen(
        Mood::Vote,
        t.vote_falls_on(&t.names(view, chosen)),
        t.keeper(view),
        vec![
            scene(picture),
            voting::totals(t, view, totals),
            text("hint", t.check_before_reveal()),
            actions(vec![primary(pass, move || app.fatal(Action::PassSentence))]),
        ],
    )
}

pub fn verdict(app: App, view: &PublicView, chosen: &[PlayerId]) -> Html {
    let t = app.lang();
    let names: Vec<String> = chosen.iter().map(|&id| t.in_character(view, id)).collect();
    let names = t.list(&names.iter().map(String::as_str).collect::<Vec<_>>());
    let (title, picture) = match (view.form, chosen) {
        (Form::Table, &[id]) => {
            let card = view
                .seat(id)
                .and_then(|seat| seat.shown_card)
                .map(|role| cards::card(t, role, String::new()));
            (t.card_of_player(&names), group("turned", vec![maybe(card)]))
        }
        _ => (t.go_to_prison(&names), each([scene("prison"), text("hint", t.prison_guide())])),
    };
    screen(
        Mood::Prison,
        title,
        t.keeper(view),
        vec![
            picture,
            announce(app, view, Narrator::new(app)),
            actions(vec![primary(t.go_on(), move || app.fatal(Action::Continue))]),
        ],
    )
}
