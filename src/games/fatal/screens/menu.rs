//! What can be reached at any point of a game.

use super::board::BoardDialog;
use super::learning::{GameLesson, GamePractice};
use super::role_cards::{ButlersList, SecondLook};
use super::vote::TurnedCard;
use super::{UI, use_fatal};
use crate::games::fatal::{Action, Fate, Form, Stage, text};
use crate::party::PlayerId;
use crate::text::{t_string, use_i18n};
use crate::ui::components::{Button, Dialog, Lead, OpenDialog};
use crate::ui::parts::{DepartureDialog, RulesDialog, SoundDialog};
use crate::ui::state::{Route, use_current_game, use_router};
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
}

#[component]
pub fn MenuButtons() -> impl IntoView {
    let (i18n, game, dialogs) = (use_i18n(), use_fatal(), OpenDialog::closed());
    let on_close = dialogs.closer();
    let leaving = move |id| match &game.view.read() {
        view if view.seat(id).is_some_and(|seat| !seat.fate.is_alive()) => {
            t_string!(i18n, fatal.leaving_dead).to_owned()
        }
        view if view.form == Form::Table => t_string!(i18n, fatal.leaving_the_table).to_owned(),
        _ => t_string!(i18n, fatal.leaving_the_mansion).to_owned(),
    };
    let leaver = StoredValue::new(None);
    let leave = move |id| {
        leaver.set_value(Some(id));
        game.act(Action::GoHome(id));
        // Show no notice if the departure has ended the game: the ending explains itself.
        if !matches!(game.view.read().stage, Stage::Over(_)) {
            dialogs.opener(DialogId::DepartureNotice)();
        }
    };
    view! {
        <Button label=move || t_string!(i18n, common.menu) quiet=true on_press=dialogs.opener(DialogId::Menu) />
        <Button label=move || t_string!(i18n, fatal.board) quiet=true on_press=dialogs.opener(DialogId::Board) />
        <Show when=dialogs.shows(DialogId::Menu)>
            <MenuDialog dialogs />
        </Show>
        <Show when=dialogs.shows(DialogId::Board)>
            <BoardDialog on_close />
        </Show>
        <Show when=dialogs.shows(DialogId::SecondLook)>
            <SecondLook on_close />
        </Show>
        <Show when=dialogs.shows(DialogId::ButlersList)>
            <ButlersList on_close />
        </Show>
        <Show when=dialogs.shows(DialogId::Rules)>
            <RulesDialog file=text::RULES_FILE on_close />
        </Show>
        <Show when=dialogs.shows(DialogId::Lesson)>
            <GameLesson on_close />
        </Show>
        <Show when=dialogs.shows(DialogId::Practice)>
            <GamePractice on_close />
        </Show>
        <Show when=dialogs
            .shows(DialogId::DepartureNotice)>{leaver.get_value().map(|id| view! { <DepartureNotice id on_close /> })}</Show>
        <Show when=dialogs.shows(DialogId::Sound)>
            <SoundDialog game=&UI title=move || t_string!(i18n, device.sound_and_pace) on_close />
        </Show>
        <Show when=dialogs.shows(DialogId::Departure)>
            <DepartureDialog players=move || game.view.read().present() detail=leaving on_leave=leave on_close />
        </Show>
    }
}

/// Tells the room what a departure has changed.
#[component]
fn DepartureNotice(id: PlayerId, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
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
                <p>{move || text::play::keeper(i18n, &view.read())}</p>
            </div>
            <div class="actions">
                <Button label=move || t_string!(i18n, common.understood) primary=true on_press=on_close />
            </div>
        </Dialog>
    }
}

#[component]
fn MenuDialog(dialogs: OpenDialog<DialogId>) -> impl IntoView {
    let (i18n, view, router, is_running) =
        (use_i18n(), use_fatal().view, use_router(), use_current_game().is_running);
    view! {
        <Dialog title=move || t_string!(i18n, common.menu) on_close=dialogs.closer()>
            <div class="menu">
                <Show when=move || is_running.get()>
                    <Button
                        label=move || t_string!(i18n, fatal.look_again)
                        on_press=dialogs.opener(DialogId::SecondLook)
                    />
                </Show>
                <Show when=move || is_running.get() && view.read().butler_may_look()>
                    <Button
                        label=move || t_string!(i18n, fatal.butler_view)
                        on_press=dialogs.opener(DialogId::ButlersList)
                    />
                </Show>
                <Button label=move || t_string!(i18n, common.rules) on_press=dialogs.opener(DialogId::Rules) />
                <Button
                    label=move || t_string!(i18n, common.how_to_play)
                    on_press=dialogs.opener(DialogId::Lesson)
                />
                <Button
                    label=move || t_string!(i18n, fatal.practice_night)
                    on_press=dialogs.opener(DialogId::Practice)
                />
                <Button
                    label=move || t_string!(i18n, device.sound_and_pace)
                    on_press=dialogs.opener(DialogId::Sound)
                />
                <Show when=move || is_running.get()>
                    <Button
                        label=move || t_string!(i18n, common.someone_goes_home)
                        on_press=dialogs.opener(DialogId::Departure)
                    />
                </Show>
                <Button label=move || t_string!(i18n, common.home) on_press=move || router.go(Route::Home) />
            </div>
        </Dialog>
    }
}
