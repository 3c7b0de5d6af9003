//! The public board.

use crate::fatal::{Fate, Form, PublicSeat, PublicView, WEEKEND_TURNS};
use crate::session::Mark;
use crate::ui::prelude::*;

pub fn board(app: App, view: &PublicView) -> Html {
    let t = app.lang();
    let section = |title: &'static str, test: fn(Fate) -> bool| {
        let seats: Vec<Html> =
            view.seats.iter().filter(|seat| test(seat.fate)).map(|seat| person(t, seat)).collect();
        maybe(
            (!seats.is_empty())
                .then(|| each([heading(format!("{title} ({})", seats.len())), list("roll", seats)])),
        )
    };
    each([
        if view.form == Form::Table {
            text("lead", t.turn_name(view.form, view.turn))
        } else {
            calendar(t, view)
        },
        section(t.in_prison(), |fate| fate == Fate::Jailed),
        section(t.the_living(), |fate| fate == Fate::Free),
        section(t.the_dead(), |fate| !fate.is_alive()),
        heading(t.the_deck().into()),
        text("", t.deck_summary(&view.deck)),
        marks(t, view, &app.marks()),
    ])
}

fn calendar(t: Lang, view: &PublicView) -> Html {
    let day = |turn: usize| {
        let note = match view.jailed.get(turn - 1) {
            Some(pair) => t.jailed_pair(&t.names(view, pair)),
            None if turn == view.turn => t.now().into(),
            None => String::new(),
        };
        group(
            if turn == view.turn { "date current" } else { "date" },
            vec![text("label", t.turn_name(view.form, turn)), text("hint", note)],
        )
    };
    list("calendar", (1..=WEEKEND_TURNS).map(day))
}

fn person(t: Lang, seat: &PublicSeat) -> Html {
    let facts = [
        seat.shown_card.map(|role| t.role(role).to_owned()),
        (!seat.fate.is_alive()).then(|| t.fate(seat.fate).to_owned()),
        seat.persona.map(|persona| t.persona(persona)),
    ];
    each([
        span("name", seat.player.name.as_str()),
        each(facts.into_iter().flatten().map(|fact| span("hint", fact))),
    ])
}

pub fn marks(t: Lang, view: &PublicView, marks: &[Mark]) -> Html {
    let rows = marks.iter().map(|&mark| span("", t.fatal_mark(view, mark)));
    maybe((!marks.is_empty()).then(|| each([heading(t.for_the_record().into()), list("points", rows)])))
}
