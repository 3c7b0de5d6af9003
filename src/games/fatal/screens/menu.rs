//! What can be reached at any point of a game.

use super::board::BoardDialog;
use super::departure::{DepartureNotice, NewButlerDialog};
use super::learning::{GameLesson, GamePractice};
use super::role_cards::{ButlersList, SecondLook};
use super::{UI, use_fatal};
use crate::games::fatal::{Action, Form, Stage, text};
use crate::party::Player;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, Dialog, ErrorMessage, Lead, OpenDialog, When};
use crate::ui::parts::{DepartureDialog, NewcomerDialog, RulesDialog, SoundDialog};
use crate::ui::state::{Route, use_current_game, use_notices, use_router};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum DialogId {
    Menu,
    Board,
    SecondLook,
    ButlersList,
    Rules,
    Lesson,
    Practice,
    Sound,
    Departure,
    DepartureNotice,
    Arrival,
    NewButler,
}

#[component]
pub fn MenuButtons() -> impl IntoView {
    let (i18n, game, dialogs) = (use_i18n(), use_fatal(), OpenDialog::closed());
    let on_close = dialogs.closer();
    let leaving = move |id| match &game.view.read() {
        view if view.is_butler(id) => t_string!(i18n, fatal.leaving_butler).to_owned(),
        view if view.seat(id).is_none() => t_string!(i18n, fatal.leaving_with_no_card).to_owned(),
        view if view.seat(id).is_some_and(|seat| !seat.fate.is_alive()) => {
            t_string!(i18n, fatal.leaving_dead).to_owned()
        }
        view if view.form == Form::Table => t_string!(i18n, fatal.leaving_the_table).to_owned(),
        _ => t_string!(i18n, fatal.leaving_the_mansion).to_owned(),
    };
    let leaver = StoredValue::new(None);
    let leave = move |id| {
        let before = game.view.get();
        game.act(Action::GoHome(id));
        leaver.set_value(Some((id, before.effect_of_leaving(id))));
        // Show no notice if the departure has ended the game: the ending explains itself.
        if !matches!(game.view.read().stage, Stage::Over(_)) {
            dialogs.opener(DialogId::DepartureNotice)();
        }
    };
    let notices = use_notices();
    let arrive = move |player: Player| -> ErrorMessage {
        notices.say(move |i18n| t_string!(i18n, fatal.joins_next_game, name = &player.name));
        None
    };
    view! {
        <Button label=phrase!(i18n, common.menu) quiet=true on_press=dialogs.opener(DialogId::Menu) />
        <Button label=phrase!(i18n, fatal.board) quiet=true on_press=dialogs.opener(DialogId::Board) />
        <When holds=dialogs.shows(DialogId::Menu)>
            <MenuDialog dialogs />
        </When>
        <When holds=dialogs.shows(DialogId::Board)>
            <BoardDialog on_close />
        </When>
        <When holds=dialogs.shows(DialogId::SecondLook)>
            <SecondLook on_close />
        </When>
        <When holds=dialogs.shows(DialogId::ButlersList)>
            <ButlersList on_close />
        </When>
        <When holds=dialogs.shows(DialogId::Rules)>
            <RulesDialog file=text::RULES_FILE on_close />
        </When>
        <When holds=dialogs.shows(DialogId::Lesson)>
            <GameLesson on_close />
        </When>
        <When holds=dialogs.shows(DialogId::Practice)>
            <GamePractice on_close />
        </When>
        <When holds=dialogs
            .shows(
                DialogId::DepartureNotice,
            )>{leaver.get_value().map(|(id, effect)| view! { <DepartureNotice id effect on_close /> })}</When>
        <When holds=dialogs.shows(DialogId::Sound)>
            <SoundDialog game=&UI title=phrase!(i18n, device.sound_and_pace) on_close />
        </When>
        <When holds=dialogs.shows(DialogId::Arrival)>
            <NewcomerDialog title=phrase!(i18n, fatal.someone_arrives) on_join=arrive on_close>
                <Lead text=phrase!(i18n, fatal.arrival_guide) />
            </NewcomerDialog>
        </When>
        <When holds=dialogs.shows(DialogId::NewButler)>
            <NewButlerDialog on_close />
        </When>
        <When holds=dialogs.shows(DialogId::Departure)>
            <DepartureDialog
                players=move || game.view.read().may_leave()
                detail=leaving
                on_leave=leave
                on_close
            />
        </When>
    }
}

#[component]
fn MenuDialog(dialogs: OpenDialog<DialogId>) -> impl IntoView {
    let (i18n, view, router, is_running) =
        (use_i18n(), use_fatal().view, use_router(), use_current_game().is_running);
    view! {
        <Dialog title=phrase!(i18n, common.menu) on_close=dialogs.closer()>
            <div class="menu">
                <When holds=move || is_running.get()>
                    <Button
                        label=phrase!(i18n, fatal.look_again)
                        on_press=dialogs.opener(DialogId::SecondLook)
                    />
                </When>
                <When holds=move || is_running.get() && view.read().butler_may_look()>
                    <Button
                        label=phrase!(i18n, fatal.butler_view)
                        on_press=dialogs.opener(DialogId::ButlersList)
                    />
                </When>
                <Button label=phrase!(i18n, common.rules) on_press=dialogs.opener(DialogId::Rules) />
                <Button label=phrase!(i18n, common.how_to_play) on_press=dialogs.opener(DialogId::Lesson) />
                <Button
                    label=phrase!(i18n, fatal.practice_night)
                    on_press=dialogs.opener(DialogId::Practice)
                />
                <Button label=phrase!(i18n, device.sound_and_pace) on_press=dialogs.opener(DialogId::Sound) />
                <When holds=move || is_running.get()>
                    <Button
                        label=phrase!(i18n, common.someone_goes_home)
                        on_press=dialogs.opener(DialogId::Departure)
                    />
                </When>
                <Button
                    label=phrase!(i18n, fatal.someone_arrives)
                    on_press=dialogs.opener(DialogId::Arrival)
                />
                <When holds=move || is_running.get() && view.read().dealt_butler.is_some()>
                    <Button
                        label=phrase!(i18n, fatal.change_the_butler)
                        on_press=dialogs.opener(DialogId::NewButler)
                    />
                </When>
                <Button label=phrase!(i18n, common.home) on_press=move || router.go(Route::Home) />
            </div>
        </Dialog>
    }
}
