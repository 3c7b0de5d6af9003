//! What can be reached at any point of a game.

use super::board::Board;
use super::cards::{ButlersList, SecondLook};
use super::teaching::{GameLesson, GamePractice};
use super::verdict::TurnedCard;
use crate::fatal::{Action, Fate, Form, Stage};
use crate::party::PlayerId;
use crate::text::{self, LongTexts, t_string, use_i18n};
use crate::ui::components::{Button, Dialog, Lead, Sheets};
use crate::ui::parts::{Departure, Rules, SoundDialog};
use crate::ui::state::{Kind, Route, use_fatal, use_game, use_router};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Menu,
    Board,
    SecondLook,
    ButlersList,
    Rules,
    Lesson,
    Practice,
    Sound,
    Departure,
    Farewell,
}

#[component]
pub fn Tools() -> impl IntoView {
    let (i18n, table, sheets) = (use_i18n(), use_fatal(), Sheets::closed());
    let on_close = sheets.closer();
    let leaving = move |id| match &table.view.read() {
        view if view.seat(id).is_some_and(|seat| !seat.fate.is_alive()) => {
            t_string!(i18n, fatal.leaving_dead).to_owned()
        }
        view if view.form == Form::Table => t_string!(i18n, fatal.leaving_the_table).to_owned(),
        _ => t_string!(i18n, fatal.leaving_the_mansion).to_owned(),
    };
    let leaver = StoredValue::new(None);
    let leave = move |id| {
        leaver.set_value(Some(id));
        table.act(Action::GoHome(id));
        // An ending speaks for itself.
        if !matches!(table.view.read().stage, Stage::Over(_)) {
            sheets.opener(Sheet::Farewell)();
        }
    };
    view! {
        <Button label=move || t_string!(i18n, common.menu) quiet=true on_press=sheets.opener(Sheet::Menu) />
        <Button label=move || t_string!(i18n, fatal.board) quiet=true on_press=sheets.opener(Sheet::Board) />
        <Show when=sheets.shows(Sheet::Menu)>
            <Menu sheets />
        </Show>
        <Show when=sheets.shows(Sheet::Board)>
            <Board on_close />
        </Show>
        <Show when=sheets.shows(Sheet::SecondLook)>
            <SecondLook on_close />
        </Show>
        <Show when=sheets.shows(Sheet::ButlersList)>
            <ButlersList on_close />
        </Show>
        <Show when=sheets.shows(Sheet::Rules)>
            <Rules sections=LongTexts::fatal_rules on_close />
        </Show>
        <Show when=sheets.shows(Sheet::Lesson)>
            <GameLesson on_close />
        </Show>
        <Show when=sheets.shows(Sheet::Practice)>
            <GamePractice on_close />
        </Show>
        <Show when=sheets
            .shows(Sheet::Farewell)>{leaver.get_value().map(|id| view! { <Farewell id on_close /> })}</Show>
        <Show when=sheets.shows(Sheet::Sound)>
            <SoundDialog kind=Kind::Fatal on_close />
        </Show>
        <Show when=sheets.shows(Sheet::Departure)>
            <Departure players=move || table.view.read().present() detail=leaving on_leave=leave on_close />
        </Show>
    }
}

/// Tells the room what a departure has changed.
#[component]
fn Farewell(id: PlayerId, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_fatal().view);
    let restarts_vote = view.with_untracked(|view| {
        let is_voting =
            matches!(view.stage, Stage::Pointing { .. } | Stage::Ballot { .. } | Stage::Youngest { .. });
        is_voting && view.seat(id).is_some_and(|seat| seat.fate == Fate::WentHome)
    });
    view! {
        <Dialog title=move || view.with(|view| t_string!(i18n, story.left, name = view.name(id))) on_close>
            <div class="page">
                <TurnedCard id />
                {restarts_vote
                    .then(|| view! { <Lead text=move || t_string!(i18n, fatal.vote_starts_again) /> })}
                <p>{move || text::fatal::keeper(i18n, &view.read())}</p>
            </div>
            <div class="actions">
                <Button label=move || t_string!(i18n, common.understood) primary=true on_press=on_close />
            </div>
        </Dialog>
    }
}

#[component]
fn Menu(sheets: Sheets<Sheet>) -> impl IntoView {
    let (i18n, view, router, is_running) =
        (use_i18n(), use_fatal().view, use_router(), use_game().is_running);
    view! {
        <Dialog title=move || t_string!(i18n, common.menu) on_close=sheets.closer()>
            <div class="menu">
                <Show when=move || is_running.get()>
                    <Button
                        label=move || t_string!(i18n, fatal.look_again)
                        on_press=sheets.opener(Sheet::SecondLook)
                    />
                </Show>
                <Show when=move || is_running.get() && view.read().butler_may_look()>
                    <Button
                        label=move || t_string!(i18n, fatal.butler_view)
                        on_press=sheets.opener(Sheet::ButlersList)
                    />
                </Show>
                <Button label=move || t_string!(i18n, common.rules) on_press=sheets.opener(Sheet::Rules) />
                <Button
                    label=move || t_string!(i18n, common.how_to_play)
                    on_press=sheets.opener(Sheet::Lesson)
                />
                <Button
                    label=move || t_string!(i18n, fatal.practice_night)
                    on_press=sheets.opener(Sheet::Practice)
                />
                <Button
                    label=move || t_string!(i18n, device.sound_and_pace)
                    on_press=sheets.opener(Sheet::Sound)
                />
                <Show when=move || is_running.get()>
                    <Button
                        label=move || t_string!(i18n, common.someone_goes_home)
                        on_press=sheets.opener(Sheet::Departure)
                    />
                </Show>
                <Button label=move || t_string!(i18n, common.home) on_press=move || router.go(Route::Home) />
            </div>
        </Dialog>
    }
}
