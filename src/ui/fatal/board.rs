//! The public board.

use crate::fatal::{Fate, Form, PublicSeat, PublicView, WEEKEND_TURNS};
use crate::session::Mark;
use crate::text::{self, t_string, use_i18n, use_long_texts};
use crate::ui::components::{Dialog, Heading, Hint, Label, Lead};
use crate::ui::state::{use_fatal, use_game};
use leptos::prelude::*;

#[component]
pub fn Board(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, view, marks) = (use_i18n(), use_fatal().view, use_game().marks);
    view! {
        <Dialog title=move || t_string!(i18n, fatal.board) on_close>
            <Show when=move || view.read().form == Form::Table fallback=Calendar>
                <Lead text=move || text::fatal::this_turn(i18n, &view.read()) />
            </Show>
            <Roll title=move || t_string!(i18n, fatal.in_prison) of=|fate| fate == Fate::Jailed />
            <Roll title=move || t_string!(i18n, fatal.the_living) of=|fate| fate == Fate::Free />
            <Roll title=move || t_string!(i18n, fatal.the_dead) of=|fate| !fate.is_alive() />
            <Heading text=move || t_string!(i18n, setup.the_deck) />
            <p>{move || text::setup::deck(i18n, &view.read().deck)}</p>
            <Marks view marks=marks.get_untracked() />
        </Dialog>
    }
}

#[component]
fn Calendar() -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_fatal().view);
    let day = move |turn: usize| {
        let is_now = turn == view.read_untracked().turn;
        let note = move || match view.read().jailed.get(turn - 1) {
            Some(pair) => {
                t_string!(i18n, fatal.jailed_pair, names = text::fatal::names(i18n, &view.read(), pair))
            }
            None if is_now => t_string!(i18n, fatal.now).into(),
            None => String::new(),
        };
        view! {
            <li class=if is_now { "date current" } else { "date" }>
                <Label text=move || text::fatal::turn_name(i18n, view.read().form, turn) />
                <Hint text=note />
            </li>
        }
    };
    view! { <ul class="calendar">{(1..=WEEKEND_TURNS).map(day).collect_view()}</ul> }
}

/// Everyone whose fate is `of` this kind, if there is anyone.
#[component]
fn Roll(#[prop(into)] title: Signal<String>, of: fn(Fate) -> bool) -> impl IntoView {
    let (i18n, texts, view) = (use_i18n(), use_long_texts(), use_fatal().view);
    let person = move |seat: &PublicSeat| {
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
    };
    move || {
        let people: Vec<_> = view.read().seats.iter().filter(|seat| of(seat.fate)).map(person).collect();
        (!people.is_empty()).then(|| {
            view! {
                <h2>{format!("{} ({})", title.get(), people.len())}</h2>
                <ul class="roll">{people}</ul>
            }
        })
    }
}

/// Second looks and undone reveals.
#[component]
pub fn Marks(#[prop(into)] view: Signal<PublicView>, marks: Vec<Mark>) -> impl IntoView {
    let i18n = use_i18n();
    let row = move |mark| view! { <li>{move || text::story::mark(i18n, &view.read(), mark)}</li> };
    (!marks.is_empty()).then(|| {
        view! {
            <Heading text=move || t_string!(i18n, story.for_the_record) />
            <ul class="points">{marks.into_iter().map(row).collect_view()}</ul>
        }
    })
}
