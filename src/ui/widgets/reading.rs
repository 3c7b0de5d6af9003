//! Things to read: slides for the room, and rules to look up.

use super::{Html, IntoHtml};
use super::{
    Local, Shared, actions, art, each, group, heading, keyed, list, primary, status, styled_if, text,
};
use crate::text::{Section, Slide};
use crate::ui::app::App;
use leptos::prelude::*;

/// One page at a time, in a sheet that closes after the last.
pub fn pages(app: App, count: usize, page: impl Fn(usize) -> Html + Shared) -> Html {
    let (t, at) = (app.lang(), Local::new(0_usize));
    let forward = move |is_last| match is_last {
        0 => primary(t.next(), move || at.bump()),
        _ => primary(t.done(), move || app.close()),
    };
    each([
        status(
            "page",
            keyed(
                move || at.get(),
                move |at| each([page(at), text("hint", format!("{} / {count}", at + 1))]),
            ),
        ),
        actions(vec![
            styled_if("button", t.previous(), move || at.get() > 0, move || at.set(at.peek() - 1)),
            keyed(move || (at.get() + 1 >= count).into(), forward),
        ]),
    ])
}

pub fn open_lesson(app: App, slides: Vec<Slide>) {
    app.open(app.lang().how_to_play(), move || {
        let slides = slides.clone();
        pages(app, slides.len(), move |at| {
            let Slide { art: name, title, words } = slides[at];
            each([group("scene", vec![art("", name)]), heading(title.into()), text("lead", words)])
        })
    });
}

pub fn open_rules(app: App, sections: Vec<Section>) {
    let section = |section: &Section| {
        let points = list("points", section.points.iter().map(|point| super::span("", *point)));
        view! { <details><summary>{section.title}</summary>{points}</details> }.html()
    };
    app.open(app.lang().rules(), move || each(sections.iter().map(section)));
}
