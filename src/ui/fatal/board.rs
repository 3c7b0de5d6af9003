//! The public board.

use crate::fatal::{Fate, Form, PublicSeat, PublicView, WEEKEND_TURNS};
use crate::session::Mark;
use crate::text::{self, t_string, use_i18n, use_long_texts};
use crate::ui::components::{Dialog, Heading};
use crate::ui::state::{use_fatal, use_game};
use leptos::prelude::*;

/// Neither the game nor the language can change under a dialog, so this is drawn once.
#[component]
pub fn Board(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, view, marks) =
        (use_i18n(), use_fatal().view.get_untracked(), use_game().marks.get_untracked());
    let roll = |title: &str, test: fn(Fate) -> bool| {
        let seats: Vec<PublicSeat> = view.seats.iter().filter(|seat| test(seat.fate)).cloned().collect();
        (!seats.is_empty()).then(|| {
            view! {
                <h2>{format!("{title} ({})", seats.len())}</h2>
                <ul class="roll">{seats.into_iter().map(|seat| view! { <Person seat /> }).collect_view()}</ul>
            }
        })
    };
    let board = view! {
        {(view.form == Form::Table)
            .then(|| view! { <p class="lead">{text::fatal::this_turn(i18n, &view)}</p> })}
        {(view.form != Form::Table).then(|| view! { <Calendar view=view.clone() /> })}
        {roll(t_string!(i18n, fatal.in_prison), |fate| fate == Fate::Jailed)}
        {roll(t_string!(i18n, fatal.the_living), |fate| fate == Fate::Free)}
        {roll(t_string!(i18n, fatal.the_dead), |fate| !fate.is_alive())}
        <Heading text=move || t_string!(i18n, setup.the_deck) />
        <p>{text::setup::deck(i18n, &view.deck)}</p>
        <Marks view=view.clone() marks />
    };
    view! {
        <Dialog title=move || t_string!(i18n, fatal.board) on_close>
            {board}
        </Dialog>
    }
}

#[component]
fn Calendar(view: PublicView) -> impl IntoView {
    let i18n = use_i18n();
    let day = |turn: usize| {
        let note = match view.jailed.get(turn - 1) {
            Some(pair) => t_string!(i18n, fatal.jailed_pair, names = text::fatal::names(i18n, &view, pair)),
            None if turn == view.turn => t_string!(i18n, fatal.now).into(),
            None => String::new(),
        };
        view! {
            <li class=if turn == view.turn { "date current" } else { "date" }>
                <p class="label">{text::fatal::turn_name(i18n, view.form, turn)}</p>
                <p class="hint">{note}</p>
            </li>
        }
    };
    view! { <ul class="calendar">{(1..=WEEKEND_TURNS).map(day).collect_view()}</ul> }
}

#[component]
fn Person(seat: PublicSeat) -> impl IntoView {
    let texts = use_long_texts();
    let i18n = use_i18n();
    let facts = [
        seat.shown_card.map(|role| text::roles::name(i18n, role).to_owned()),
        (!seat.fate.is_alive()).then(|| text::fatal::fate(i18n, seat.fate).to_owned()),
        seat.persona.map(|persona| text::roles::persona(i18n, texts, persona)),
    ];
    view! {
        <li>
            <span class="name">{seat.player.name.to_string()}</span>
            {facts
                .into_iter()
                .flatten()
                .map(|fact| view! { <span class="hint">{fact}</span> })
                .collect_view()}
        </li>
    }
}

/// Second looks and undone reveals.
#[component]
pub fn Marks(view: PublicView, marks: Vec<Mark>) -> impl IntoView {
    let i18n = use_i18n();
    let rows =
        marks.iter().map(|&mark| view! { <li>{text::story::mark(i18n, &view, mark)}</li> }).collect_view();
    (!marks.is_empty()).then(|| {
        view! {
            <Heading text=move || t_string!(i18n, story.for_the_record) />
            <ul class="points">{rows}</ul>
        }
    })
}
