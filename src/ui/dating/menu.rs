//! What can be reached at any point of a game.

use super::codes::CodesDialog;
use super::options::RegionChoice;
use super::scores::Standings;
use crate::dating::{Action, Upset};
use crate::text::{self, LongTexts, t_string, use_i18n};
use crate::ui::components::{Button, Dialog, Fault, Field, Hint, Lesson, Sheets};
use crate::ui::parts::{Departure, Rules, SoundDialog};
use crate::ui::state::{Kind, Route, use_dating, use_game, use_notices, use_roster, use_router};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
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
pub fn Tools() -> impl IntoView {
    let (i18n, table, marks, sheets) = (use_i18n(), use_dating(), use_game().marks, Sheets::closed());
    let (on_close, notices) = (sheets.closer(), use_notices());
    let upset = move |id| table.view.read().upset_by_leaving(id);
    let leave = move |id| {
        let upset = upset(id);
        table.act(Action::Leave(id));
        // The other two have screens of their own.
        if let Some(upset @ (Upset::BallotageVoid | Upset::GuessesRestart)) = upset {
            notices.say(move |i18n| text::dating::upset(i18n, upset).into());
        }
    };
    view! {
        <Button label=move || t_string!(i18n, common.menu) quiet=true on_press=sheets.opener(Sheet::Menu) />
        <Button
            label=move || t_string!(i18n, dating.scores)
            quiet=true
            on_press=sheets.opener(Sheet::Scores)
        />
        <Show when=move || table.view.read().has_codes()>
            <Button label=move || t_string!(i18n, phones.code) quiet=true on_press=sheets.opener(Sheet::Codes) />
        </Show>
        <Show when=sheets.shows(Sheet::Codes)>
            <CodesDialog on_close />
        </Show>
        <Show when=sheets.shows(Sheet::Menu)>
            <Menu sheets />
        </Show>
        <Show when=sheets.shows(Sheet::Scores)>
            <Dialog title=move || t_string!(i18n, dating.scores) on_close>
                <Standings
                    standings=move || table.view.read().standings.clone()
                    marks=marks.get_untracked()
                />
            </Dialog>
        </Show>
        <Show when=sheets.shows(Sheet::Rules)>
            <Rules sections=LongTexts::dating_rules on_close />
        </Show>
        <Show when=sheets.shows(Sheet::Lesson)>
            <Lesson slides=text::lessons::dating(i18n, table.view.read_untracked().variant) on_close />
        </Show>
        <Show when=sheets.shows(Sheet::Sound)>
            <SoundDialog kind=Kind::Dating on_close />
        </Show>
        <Show when=sheets.shows(Sheet::Joining)>
            <Joining on_close />
        </Show>
        <Show when=sheets.shows(Sheet::Departure)>
            <Departure
                players=move || table.view.read().present()
                detail=move |id| text::dating::leaving_detail(i18n, upset(id))
                on_leave=leave
                on_close
            />
        </Show>
    }
}

#[component]
fn Menu(sheets: Sheets<Sheet>) -> impl IntoView {
    let (i18n, view, router, is_running) =
        (use_i18n(), use_dating().view, use_router(), use_game().is_running);
    let must_wait = move || !view.read().may_join;
    view! {
        <Dialog title=move || t_string!(i18n, common.menu) on_close=sheets.closer()>
            <div class="menu">
                <Button label=move || t_string!(i18n, common.rules) on_press=sheets.opener(Sheet::Rules) />
                <Button
                    label=move || t_string!(i18n, common.how_to_play)
                    on_press=sheets.opener(Sheet::Lesson)
                />
                <Button label=move || t_string!(i18n, device.sound) on_press=sheets.opener(Sheet::Sound) />
                <RegionChoice />
                <Show when=move || is_running.get()>
                    <Button
                        label=move || t_string!(i18n, dating.someone_joins)
                        disabled=must_wait
                        on_press=sheets.opener(Sheet::Joining)
                    />
                    <Show when=must_wait>
                        <Hint text=move || t_string!(i18n, dating.join_between_rounds) />
                    </Show>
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

#[component]
fn Joining(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, table, roster) = (use_i18n(), use_dating(), use_roster());
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::<Fault>::new(None));
    let join = move || {
        // On a copy, so that a refusal leaves the roster as it was.
        let mut joined = roster.with(Clone::clone);
        match joined.find_or_add(&typed.get()).map(|player| table.try_act(Action::Join(player))) {
            Err(error) => {
                fault.set(Some((move || text::party::name_error(i18n, &typed.get(), &error)).into()))
            }
            Ok(Err(refusal)) => fault.set(Some((move || text::dating::join_refusal(i18n, refusal)).into())),
            Ok(Ok(())) => {
                roster.change(|roster| *roster = joined);
                on_close.run(());
            }
        }
    };
    view! {
        <Dialog title=move || t_string!(i18n, dating.someone_joins) on_close>
            <Field
                id="newcomer"
                label=move || t_string!(i18n, party.name)
                value=typed
                on_input=move |text| typed.set(text)
                fault
                on_enter=join
            />
            <div class="actions">
                <Button label=move || t_string!(i18n, common.add) primary=true on_press=join />
            </div>
        </Dialog>
    }
}
