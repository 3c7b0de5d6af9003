//! What can be reached at any point of a game.

use super::board::Board;
use super::cards::{ButlersList, SecondLook};
use super::teaching::GameLesson;
use crate::fatal::{Action, Form};
use crate::text::{LongTexts, t_string, use_i18n};
use crate::ui::components::{Button, Dialog, Sheets};
use crate::ui::parts::{Departure, Rules, SoundDialog};
use crate::ui::state::{Route, use_fatal, use_game, use_router};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Menu,
    Board,
    SecondLook,
    ButlersList,
    Rules,
    Lesson,
    Sound,
    Departure,
}

#[component]
pub fn Tools() -> impl IntoView {
    let (i18n, table, sheets) = (use_i18n(), use_fatal(), Sheets::closed());
    let on_close = sheets.closer();
    let leaving = move || match table.view.read().form {
        Form::Table => t_string!(i18n, fatal.leaving_the_table),
        Form::Mansion(_) => t_string!(i18n, fatal.leaving_the_mansion),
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
        <Show when=sheets.shows(Sheet::Sound)>
            <SoundDialog on_close />
        </Show>
        <Show when=sheets.shows(Sheet::Departure)>
            <Departure
                players=move || table.view.read().living()
                detail=leaving
                on_leave=move |id| table.act(Action::GoHome(id))
                on_close
            />
        </Show>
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
