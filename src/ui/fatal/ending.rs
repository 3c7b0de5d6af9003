//! The verdict, every card, and the story of the weekend.

use super::{announce, board};
use crate::fatal::{Fate, FinalCard, PublicView, Side, Stage, Story};
use crate::session::Mark;
use crate::ui::{narrator::Narrator, prelude::*};

fn picture(story: &Story) -> &'static str {
    match story.winner {
        Some(Side::Guests) => "guests-win",
        Some(Side::Assassins) => "assassins-win",
        None => "bow-tie",
    }
}

pub fn ending(app: App, view: &PublicView, story: &Story) -> Html {
    let (t, told, gone) = (app.lang(), view.clone(), view.players_where(|fate| fate == Fate::WentHome));
    let rematch = move || {
        app.change_roster(|roster| gone.iter().for_each(|player| roster.set_here(player.id, false)));
        if app.deal_fatal().is_err() {
            app.go(Route::FatalSetup);
        }
    };
    let buttons = vec![
        button(t.story_of_weekend(), move || recap(app, told.clone(), app.marks())),
        button(t.change_setup(), move || app.go(Route::FatalSetup)),
        primary(if story.winner.is_some() { t.rematch() } else { t.deal_again() }, rematch),
    ];
    screen(
        if story.winner == Some(Side::Guests) { Mood::Day } else { Mood::Vote },
        t.winner(story.winner),
        t.ending(view, story),
        vec![
            scene(picture(story)),
            announce(app, view, Narrator::new(app)),
            all_cards(t, story),
            actions(buttons),
        ],
    )
}

fn all_cards(t: Lang, story: &Story) -> Html {
    let card = |card: &FinalCard| {
        let words = vec![
            span("name", card.player.name.as_str()),
            span("label", t.role(card.role)),
            span("hint", t.final_note(card)),
        ];
        group(
            if card.won { "final won" } else { "final" },
            vec![art("thumb", card.role.id()), group("words", words)],
        )
    };
    let of_side = |side| story.cards.iter().filter(move |card| card.role.side() == side);
    list("finals", of_side(Side::Assassins).chain(of_side(Side::Guests)).map(card))
}

/// A page for the culprits, one for each turn, and one for the verdict.
pub fn recap(app: App, view: PublicView, marks: Vec<Mark>) {
    let t = app.lang();
    let Stage::Over(story) = view.stage.clone() else { return };
    let count = story.chapters.len() + 2;
    let page = move |at: usize| match at.checked_sub(1).map(|at| story.chapters.get(at)) {
        None => each([
            scene("assassin"),
            heading(t.how_it_began().into()),
            text("lead", t.first_assassins(&story)),
        ]),
        Some(Some(chapter)) => {
            let events = chapter.events.iter().map(|&event| span("", t.event(&view, event)));
            each([
                scene(super::light(chapter.time).1),
                heading(t.turn_name(view.form, chapter.turn)),
                list("events", events),
            ])
        }
        Some(None) => each([
            heading(t.winner(story.winner).into()),
            text("lead", t.ending(&view, &story)),
            all_cards(t, &story),
            board::marks(t, &view, &marks),
        ]),
    };
    app.open(t.story_of_weekend(), move || pages(app, count, page.clone()));
}
