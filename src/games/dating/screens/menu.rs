//! What can be reached at any point of a game.

use super::codes::CodesDialog;
use super::edition::use_edition;
use super::setup::RegionChoice;
use super::verdict::StandingList;
use super::{UI, use_dating};
use crate::games::dating::{Action, DepartureEffect, text};
use crate::text::{phrase, use_i18n};
use crate::ui::components::{Button, Dialog, ErrorMessage, Hint, LessonDialog, OpenDialog, When};
use crate::ui::parts::{DepartureDialog, NewcomerDialog, RulesDialog, SoundDialog};
use crate::ui::state::{Route, use_current_game, use_notices, use_router};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum DialogId {
    Menu,
    Scores,
    Codes,
    Rules,
    Lesson,
    Sound,
    Joining,
    Departure,
}

#[component]
pub fn MenuButtons() -> impl IntoView {
    let (i18n, game, marks, dialogs) =
        (use_i18n(), use_dating(), use_current_game().marks, OpenDialog::closed());
    let (on_close, notices) = (dialogs.closer(), use_notices());
    let effect = move |id| game.view.read().effect_of_leaving(id);
    let leave = move |id| {
        let effect = effect(id);
        game.act(Action::Leave(id));
        // Only these effects of a departure need a notice. The others lead to a screen that explains
        // them.
        if let Some(
            effect @ (DepartureEffect::BallotageVoid
            | DepartureEffect::GuessesRestart
            | DepartureEffect::StandIn),
        ) = effect
        {
            notices.say(move |i18n| text::play::departure_effect(i18n, effect).into());
        }
    };
    let join = move |player| -> ErrorMessage {
        let refusal = game.try_act(Action::Join(player)).err()?;
        Some((move || text::play::join_refusal(i18n, refusal)).into())
    };
    view! {
        <Button label=phrase!(i18n, common.menu) quiet=true on_press=dialogs.opener(DialogId::Menu) />
        <Button label=phrase!(i18n, dating.scores) quiet=true on_press=dialogs.opener(DialogId::Scores) />
        <When holds=move || game.view.read().has_codes()>
            <Button label=phrase!(i18n, phones.code) quiet=true on_press=dialogs.opener(DialogId::Codes) />
        </When>
        <When holds=dialogs.shows(DialogId::Codes)>
            <CodesDialog on_close />
        </When>
        <When holds=dialogs.shows(DialogId::Menu)>
            <MenuDialog dialogs />
        </When>
        <When holds=dialogs.shows(DialogId::Scores)>
            <Dialog title=phrase!(i18n, dating.scores) on_close>
                <StandingList
                    standings=move || game.view.read().standings.clone()
                    marks=marks.get_untracked()
                />
            </Dialog>
        </When>
        <When holds=dialogs.shows(DialogId::Rules)>
            <RulesDialog file=text::rules_file(use_edition()) on_close />
        </When>
        <When holds=dialogs.shows(DialogId::Lesson)>
            <LessonDialog
                slides=game
                    .view
                    .with_untracked(|view| text::lessons::slides(i18n, view.variant, view.house_rules))
                on_close
            />
        </When>
        <When holds=dialogs.shows(DialogId::Sound)>
            <SoundDialog game=&UI title=phrase!(i18n, device.sound) on_close />
        </When>
        <When holds=dialogs.shows(DialogId::Joining)>
            <NewcomerDialog title=phrase!(i18n, dating.someone_joins) on_join=join on_close />
        </When>
        <When holds=dialogs.shows(DialogId::Departure)>
            <DepartureDialog
                players=move || game.view.read().present()
                detail=move |id| text::play::leaving_detail(i18n, effect(id))
                on_leave=leave
                on_close
            />
        </When>
    }
}

#[component]
fn MenuDialog(dialogs: OpenDialog<DialogId>) -> impl IntoView {
    let (i18n, view, router, is_running) =
        (use_i18n(), use_dating().view, use_router(), use_current_game().is_running);
    let must_wait = move || !view.read().may_join;
    view! {
        <Dialog title=phrase!(i18n, common.menu) on_close=dialogs.closer()>
            <div class="menu">
                <Button label=phrase!(i18n, common.rules) on_press=dialogs.opener(DialogId::Rules) />
                <Button label=phrase!(i18n, common.how_to_play) on_press=dialogs.opener(DialogId::Lesson) />
                <Button label=phrase!(i18n, device.sound) on_press=dialogs.opener(DialogId::Sound) />
                <RegionChoice />
                <When holds=move || is_running.get()>
                    <Button
                        label=phrase!(i18n, dating.someone_joins)
                        disabled=must_wait
                        on_press=dialogs.opener(DialogId::Joining)
                    />
                    <When holds=must_wait>
                        <Hint text=phrase!(i18n, dating.join_between_rounds) />
                    </When>
                    <Button
                        label=phrase!(i18n, common.someone_goes_home)
                        on_press=dialogs.opener(DialogId::Departure)
                    />
                </When>
                <Button label=phrase!(i18n, common.home) on_press=move || router.go(Route::Home) />
            </div>
        </Dialog>
    }
}
