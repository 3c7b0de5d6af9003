//! The public board: the weekend, and every face with its fate.

use super::common::player;
use super::seat_face::{SeatFace, fate_class, is_named_now, seat_key};
use super::use_fatal;
use crate::games::fatal::{Form, PublicSeat, PublicView, Role, WEEKEND_TURNS, text};
use crate::party::{Expression, PlayerId, ems};
use crate::session::Mark;
use crate::text::{phrase, t_string, use_i18n, use_long_texts};
use crate::ui::components::{Dialog, Each, Heading, PortraitImage, Tiles};
use crate::ui::state::use_current_game;
use leptos::prelude::*;

/// The board on any other screen, with the whole record in words.
#[component]
pub fn BoardDialog(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, texts, view, marks) =
        (use_i18n(), use_long_texts(), use_fatal().view, use_current_game().marks);
    let points =
        |points: Vec<String>| points.into_iter().map(|point| view! { <li>{point}</li> }).collect_view();
    let turns = move || {
        let view = view.read();
        let told = (1..).zip(&view.history).filter_map(|(turn, record)| {
            let facts = text::board::turn_in_words(i18n, &view, record);
            (!facts.is_empty()).then(|| {
                view! {
                    <h2>{text::play::turn_name(i18n, view.form, turn)}</h2>
                    <ul class="points">{points(facts)}</ul>
                }
            })
        });
        told.collect_view()
    };
    let cast = move || {
        let view = view.read();
        let personas = view
            .seats
            .iter()
            .filter_map(|seat| Some(text::roles::persona(i18n, texts, &seat.player.name, seat.persona?)));
        let own_card = view.deck.own_card().map(|_| text::roles::summary(i18n, &view.deck, Role::Own));
        points([text::setup::deck(i18n, &view.deck)].into_iter().chain(own_card).chain(personas).collect())
    };
    view! {
        <Dialog title=phrase!(i18n, fatal.board) on_close>
            <TurnList />
            <BoardFaces />
            {turns}
            <MarkList view marks=marks.get_untracked() />
            <Heading text=phrase!(i18n, setup.the_deck) />
            <ul class="points">{cast}</ul>
        </Dialog>
    }
}

/// Each turn, with whom it condemned.
#[component]
pub fn TurnList() -> impl IntoView {
    let (i18n, view, marks) = (use_i18n(), use_fatal().view, use_current_game().marks);
    let (form, now) = view.with_untracked(|view| (view.form, view.turn));
    let condemned = |id: PlayerId| {
        let player = player(id)?.looking(Expression::Glum);
        let name = player.name.clone();
        let words = Memo::new(move |_| text::board::condemned(i18n, form, &name));
        Some(view! {
            <span class="cameo">
                <PortraitImage portrait=player.portrait() small=true />
                <span class="name date-name" style=("--ems", move || ems(&words.read()).to_string())>
                    {words}
                </span>
            </span>
        })
    };
    let date = move |turn: usize| {
        let record = view.read_untracked().history.get(turn - 1).cloned().unwrap_or_default();
        // Number the turns when there is a witness, since the badges on the faces give turn numbers.
        let number =
            if view.read_untracked().house_rules.witness { format!("{turn} · ") } else { String::new() };
        let has_foul = !record.fouls.is_empty();
        let is_marked = move || has_foul || marks.read().iter().any(|mark| mark.turn() == turn);
        view! {
            <li class="date" aria-current=(turn == now).then_some("step")>
                <span class="label">
                    {move || format!("{number}{}", text::play::turn_name(i18n, form, turn))}
                </span>
                {record.condemned.into_iter().map(condemned).collect_view()}
                <span class="flag">
                    {move || if is_marked() { t_string!(i18n, fatal.see_the_record) } else { "" }}
                </span>
            </li>
        }
    };
    let last = if form == Form::Table { now } else { WEEKEND_TURNS };
    view! { <ul class="calendar">{(1..=last).map(date).collect_view()}</ul> }
}

#[component]
fn BoardFaces() -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_fatal().view);
    let tile = move |seat: PublicSeat| {
        let class = format!("tile {}", fate_class(seat.fate));
        let is_named = is_named_now(&view.read_untracked(), &seat);
        view! {
            <div class=class class:named=is_named role="listitem">
                <SeatFace seat />
            </div>
        }
    };
    view! {
        <Tiles count=view.read_untracked().seats.len() label=phrase!(i18n, fatal.everyone) role="list">
            <Each
                of=move || view.read().seats.clone()
                key=move |seat| seat_key(&view.read_untracked(), seat)
                children=tile
            />
        </Tiles>
    }
}

/// Second looks and undone reveals.
#[component]
pub fn MarkList(#[prop(into)] view: Signal<PublicView>, marks: Vec<Mark>) -> impl IntoView {
    let i18n = use_i18n();
    let row = move |mark| view! { <li>{move || text::story::mark(i18n, &view.read(), mark)}</li> };
    (!marks.is_empty()).then(|| {
        view! {
            <Heading text=phrase!(i18n, story.for_the_record) />
            <ul class="points marks">{marks.into_iter().map(row).collect_view()}</ul>
        }
    })
}
