//! What a human butler enters and reads behind their cover.

use crate::cue::Line;
use crate::draft::Answer;
use crate::games::fatal::screens::common::{NIGHT, tap_covered};
use crate::games::fatal::screens::lines_to_read::ButlerLines;
use crate::games::fatal::screens::questions::{NextButton, QuestionAndKissSwitch};
use crate::games::fatal::screens::use_fatal;
use crate::games::fatal::{
    Action, ButlerProgress, COUNT_SECONDS, Game, OpenEntry, Role, Stage, Strike, Time, narration, text,
};
use crate::party::PlayerId;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{
    Afresh, Alert, AnswerGrid, Button, ErrorMessage, Label, Lead, NameGrid, Screen, Uncovered, When,
};
use crate::ui::conducting::use_conductor;
use leptos::prelude::*;

#[component]
pub fn ButlerNotes(uncovered: Uncovered) -> impl IntoView {
    let (i18n, game, fault) = (use_i18n(), use_fatal(), RwSignal::<ErrorMessage>::new(None));
    let is_day = game.view.read_untracked().time == Time::Day;
    let has_struck = move || game.view.read().stage == Stage::Struck;
    let submit = move |action| {
        if let Err(refusal) = game.try_act(action) {
            fault.set(Some((move || text::play::butler_refusal(i18n, refusal)).into()));
        }
    };
    Effect::watch(move || game.covered(uncovered).get(), move |_, _, _| fault.set(None), false);
    view! {
        <When holds=move || is_day>
            <DayReport uncovered fault on_submit=submit />
        </When>
        <When holds=move || !is_day && !has_struck()>
            <NightReport uncovered fault on_submit=submit />
        </When>
        <When holds=has_struck>
            <SilentCount uncovered />
        </When>
    }
}

/// The small print under each name: its card, unless a plain guest's, and any charm.
fn card_marks(uncovered: Uncovered) -> Callback<PlayerId, String> {
    let (i18n, seats) = (
        use_i18n(),
        use_fatal().secret(uncovered, Game::butler_view).map(|view| view.seats).unwrap_or_default(),
    );
    let deck = use_fatal().view.read_untracked().deck.clone();
    Callback::new(move |id| {
        let marked = seats.iter().find(|seat| seat.id == id && (seat.role != Role::Guest || seat.charmed));
        marked.map_or(String::new(), |seat| text::roles::for_the_butler(i18n, &deck, seat))
    })
}

fn assassins(uncovered: Uncovered) -> Vec<PlayerId> {
    let seats = use_fatal().secret(uncovered, Game::butler_view).map(|view| view.seats).unwrap_or_default();
    seats.iter().filter(|seat| seat.role == Role::Assassin).map(|seat| seat.id).collect()
}

#[component]
fn NightReport(
    uncovered: Uncovered,
    fault: RwSignal<ErrorMessage>,
    #[prop(into)] on_submit: Callback<Action>,
) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_fatal());
    let (entry, title) = (game.covered(uncovered), move || t_string!(i18n, fatal.who_struck_whom));
    let lines = move || {
        narration::butler_night_lines(&game.view.read().deck, entry.read().strike() != Strike::Unseen)
    };
    let part = move |id| match entry.read().strike() {
        Strike::By(striker) | Strike::Landed { striker, .. } if striker == id => {
            Some(t_string!(i18n, fatal.striker).to_owned())
        }
        Strike::Landed { victim, .. } if victim == id => Some(t_string!(i18n, fatal.victim).to_owned()),
        _ => None,
    };
    let assassins = StoredValue::new(assassins(uncovered));
    let is_assassin = move |id| assassins.read_value().contains(&id);
    // It stands at the foot, away from the lines that are read aloud.
    let guide = move || {
        t_string!(
            i18n,
            fatal.the_assassins_are,
            names = text::play::names(i18n, &game.view.read(), &assassins.read_value())
        )
    };
    view! {
        <Screen theme=NIGHT title holder=phrase!(i18n, fatal.say_only_these)>
            <div class="fixed-cue">
                <Afresh of=lines key=|lines| lines.len() let:lines>
                    <ButlerLines lines compact=true />
                </Afresh>
            </div>
            <NameGrid
                label=title
                players=move || game.view.read().free()
                badge=part
                note=card_marks(uncovered)
                highlighted=assassins.get_value()
                on_pick=move |id| game.enter_covered(|entry| entry.tap_strike(id, is_assassin(id)))
            />
            <div class="actions">
                <Alert fault />
                <p class="hint secret-guide">{guide}</p>
                <Button
                    label=phrase!(i18n, fatal.nobody_struck)
                    on_press=move || on_submit.run(Action::NameVictim(None))
                />
                <NextButton
                    uncovered
                    lacking=phrase!(i18n, fatal.two_names_first)
                    confirm=phrase!(i18n, fatal.start_the_count)
                    on_confirm=on_submit
                />
            </div>
        </Screen>
    }
}

#[component]
fn DayReport(
    uncovered: Uncovered,
    fault: RwSignal<ErrorMessage>,
    #[prop(into)] on_submit: Callback<Action>,
) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_fatal());
    let entry = game.covered(uncovered);
    let title = move || match entry.read().kiss().is_shown() {
        true => t_string!(i18n, fatal.who_got_the_kiss),
        false => t_string!(i18n, fatal.who_was_winked_at),
    };
    let kissable = StoredValue::new(
        game.secret(uncovered, Game::butler_view).map(|view| view.kissable).unwrap_or_default(),
    );
    // Keep the kiss step even when the Vamp cannot kiss, or the room could tell that from the butler's taps.
    let guide = move || match entry.read().kiss().is_shown() {
        true if kissable.read_value().is_empty() => t_string!(i18n, fatal.no_kiss_today),
        true => t_string!(i18n, fatal.who_was_kissed),
        false => t_string!(i18n, fatal.butler_only),
    };
    let mark = move |answer| {
        let wink = (entry.read().answer() == Some(answer)).then(|| t_string!(i18n, fatal.wink_badge).into());
        text::play::with_kiss(i18n, wink, entry.read().kiss().answer() == Some(answer))
    };
    let barred =
        move |answer: Answer| entry.read().kiss().is_shown() && !answer.is_among(&kissable.read_value());
    view! {
        <Screen theme=NIGHT title>
            <QuestionAndKissSwitch uncovered first=phrase!(i18n, fatal.the_wink) guide />
            <AnswerGrid
                label=title
                players=move || game.view.read().free()
                mark
                barred
                note=Some(card_marks(uncovered))
                highlighted=assassins(uncovered)
                on_answer=move |answer| tap_covered(game, answer)
            />
            <div class="actions">
                <Alert fault />
                <Button
                    label=phrase!(i18n, fatal.start_over)
                    on_press=move || {
                        game.enter(|entry| *entry = OpenEntry::Butler(ButlerProgress::SettingTheScene))
                    }
                />
                <NextButton
                    uncovered
                    lacking=phrase!(i18n, fatal.name_or_nobody_first)
                    confirm=phrase!(i18n, common.confirm)
                    on_confirm=on_submit
                />
            </div>
        </Screen>
    }
}

/// The clock always runs for the longest count. Only this screen knows how much of it is left out.
#[component]
fn SilentCount(uncovered: Uncovered) -> impl IntoView {
    let (i18n, game, clock) = (use_i18n(), use_fatal(), use_conductor().clock);
    let length = game.secret(uncovered, Game::butler_view).and_then(|view| view.count_seconds);
    let count = move |length: u32| {
        view! {
            <p class="cue">{move || clock.get().seconds.saturating_sub(COUNT_SECONDS - length)}</p>
            <Lead text=phrase!(i18n, fatal.shout_at_zero) />
        }
    };
    view! {
        <Screen theme=NIGHT title=phrase!(i18n, fatal.the_count) holder=phrase!(i18n, fatal.butler_only)>
            <div class="stage dim">
                {length.map(count)}
                {length.is_none().then(|| view! { <Lead text=phrase!(i18n, fatal.swap_no_count) /> })}
            </div>
            <Label text=phrase!(i18n, fatal.after_the_shout_say) />
            <ButlerLines lines=vec![Line::OpenEyes] />
            <div class="actions">
                {length
                    .is_none()
                    .then(|| {
                        view! {
                            <Button
                                label=phrase!(i18n, fatal.no_fangs)
                                on_press=move || game.act(Action::WakeWithoutSwap)
                            />
                        }
                    })}
                <Button
                    label=phrase!(i18n, fatal.wake_the_room)
                    primary=true
                    on_press=move || game.act(Action::Wake)
                />
            </div>
        </Screen>
    }
}
