//! The evening's scores and games, the evenings before it, and each person's record.

mod game_row;
mod past;
mod reading;
mod records;
mod results;

use crate::store::HOURS_BETWEEN_EVENINGS;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Afresh, Button, Choice, Hint, LargeArt, Lead, Screen, Theme};
use crate::ui::parts::HomeBar;
use crate::ui::state::{Route, use_evenings, use_router};
use leptos::prelude::*;
use past::PastEvenings;
use records::Records;
use results::{DeleteEveningButton, EveningResults};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Current,
    Past,
    Records,
}

#[component]
pub fn EveningPage() -> impl IntoView {
    let (i18n, part) = (use_i18n(), RwSignal::new(Part::Current));
    let name = move |part| match part {
        Part::Current => t_string!(i18n, people.this_evening).into(),
        Part::Past => t_string!(i18n, people.past_evenings).into(),
        Part::Records => t_string!(i18n, people.records).into(),
    };
    let draw = |part| match part {
        Part::Current => CurrentEvening().into_any(),
        Part::Past => PastEvenings().into_any(),
        Part::Records => Records().into_any(),
    };
    view! {
        <HomeBar />
        <Screen theme=Theme::DEFAULT title=phrase!(i18n, common.evening)>
            <Choice
                label=phrase!(i18n, people.what_to_show)
                unlabelled=true
                options=&[Part::Current, Part::Past, Part::Records]
                name
                value=move || part.get()
                on_change=move |chosen| part.set(chosen)
            />
            <Afresh of=move || part.get() key=|&part| part children=draw />
        </Screen>
    }
}

#[component]
fn CurrentEvening() -> impl IntoView {
    let (i18n, evenings) = (use_i18n(), use_evenings());
    view! {
        <Afresh of=move || evenings.current() key=|games| games.count() let:games>
            {match games.count() {
                0 => NoGames().into_any(),
                _ => {
                    view! {
                        <EveningResults games />
                        <Hint text=move || {
                            t_string!(i18n, people.when_evenings_end, hours = HOURS_BETWEEN_EVENINGS)
                        } />
                        <div class="actions">
                            <DeleteEveningButton on_confirm=move || evenings.clear_current() />
                            <Button
                                label=phrase!(i18n, people.new_evening)
                                on_press=move || evenings.end_current()
                            />
                        </div>
                    }
                        .into_any()
                }
            }}
        </Afresh>
    }
}

#[component]
fn NoGames() -> impl IntoView {
    let (i18n, router) = (use_i18n(), use_router());
    view! {
        <LargeArt art="podium-stars" />
        <Lead text=phrase!(i18n, common.no_games_yet) />
        <div class="actions">
            <Button
                label=phrase!(i18n, common.choose_a_game)
                primary=true
                on_press=move || router.go(Route::Home)
            />
        </div>
    }
}
