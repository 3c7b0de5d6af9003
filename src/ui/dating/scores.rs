//! Hearts, couples and the podium.

use super::cards;
use crate::dating::{Action, Couple, PublicView, Standing};
use crate::session::Mark;
use crate::ui::prelude::*;

pub fn standings(t: Lang, view: &PublicView, marks: &[Mark]) -> Html {
    let row = |standing: &Standing| {
        each([
            span("name", standing.player.name.as_str()),
            maybe((!standing.present).then(|| span("hint", t.away()))),
            span("hearts", t.hearts(standing.score)),
        ])
    };
    each([
        list("rows", view.standings.iter().map(row)),
        each(marks.iter().map(|&mark| text("hint", t.dating_mark(mark)))),
    ])
}

fn couple(t: Lang, couple: &Couple) -> Html {
    group(
        "couple",
        vec![
            cards::character(t, "character", &couple.suitor, true),
            art("heart", "heart"),
            cards::character(t, "character", &couple.chosen, false),
        ],
    )
}

pub fn between_rounds(
    app: App,
    view: &PublicView,
    latest: Option<&Couple>,
    next_suitor: Option<&Player>,
) -> Html {
    let t = app.lang();
    let title = latest.map_or(t.round_is_void().into(), |couple| {
        t.chooses(couple.suitor.player.name.as_str(), couple.chosen.player.name.as_str())
    });
    let next = next_suitor.map_or(t.to_the_podium().into(), |player| t.next_suitor(player.name.as_str()));
    screen(
        Mood::Bistro,
        title,
        latest.map_or(String::new(), |latest| t.gains(view, latest)),
        vec![
            latest.map_or_else(|| scene("bistro"), |latest| couple(t, latest)),
            standings(t, view, &[]),
            actions(vec![primary(next, move || app.dating(Action::NextRound))]),
        ],
    )
}

fn results(t: Lang, view: &PublicView, marks: &[Mark]) -> Html {
    let step = |(rank, class): (usize, &'static str)| {
        let on_it: Vec<&Standing> = view.standings.iter().filter(|standing| standing.rank == rank).collect();
        let names = each(on_it.iter().map(|standing| span("name", standing.player.name.as_str())));
        maybe(on_it.first().map(|first| {
            group(
                class,
                vec![
                    names,
                    group(
                        "block",
                        vec![span("rank", rank.to_string()), span("hearts", t.hearts(first.score))],
                    ),
                ],
            )
        }))
    };
    let podium = [(1, "step first"), (2, "step second"), (3, "step third")].map(step);
    each([
        group("podium", podium.into()),
        standings(t, view, marks),
        maybe((!view.couples.is_empty()).then(|| heading(t.the_couples().into()))),
        each(view.couples.iter().map(|each| couple(t, each))),
    ])
}

pub fn ending(app: App, view: &PublicView) -> Html {
    let t = app.lang();
    let gone: Vec<PlayerId> = view
        .standings
        .iter()
        .filter(|standing| !standing.present)
        .map(|standing| standing.player.id)
        .collect();
    let rematch = move || {
        app.change_roster(|roster| gone.iter().for_each(|&id| roster.set_here(id, false)));
        if app.deal_dating().is_err() {
            app.go(Route::DatingSetup);
        }
    };
    let buttons =
        vec![button(t.change_setup(), move || app.go(Route::DatingSetup)), primary(t.rematch(), rematch)];
    screen(
        Mood::Bistro,
        t.dating_winners(view),
        t.show_the_room(),
        vec![results(t, view, &app.marks()), actions(buttons)],
    )
}

pub fn recap(app: App, view: PublicView, marks: Vec<Mark>) {
    let t = app.lang();
    app.open(t.dating_winners(&view), move || results(t, &view, &marks));
}
