//! What a human butler enters and reads behind their cover.

use super::questions::{NextButton, Questions};
use super::staging::Cue;
use crate::cue::Line;
use crate::draft::Answer;
use crate::fatal::{Action, ButlerCue, COUNT_SECONDS, Role, Stage, Time, narration};
use crate::party::PlayerId;
use crate::text::{self, t_string, use_i18n};
use crate::ui::components::{Alert, AnswerGrid, Button, Fault, Lead, Mood, NameGrid, Screen, Uncovered};
use crate::ui::narrator::use_clock;
use crate::ui::state::use_fatal;
use leptos::prelude::*;

#[component]
pub fn ButlerNotes(uncovered: Uncovered) -> impl IntoView {
    let (i18n, table, fault) = (use_i18n(), use_fatal(), RwSignal::<Fault>::new(None));
    let is_day = table.view.read_untracked().time == Time::Day;
    let has_struck = move || table.view.read().stage == Stage::Struck;
    let submit = move |action| {
        if let Err(refusal) = table.try_act(action) {
            fault.set(Some((move || text::fatal::butler_refusal(i18n, refusal)).into()));
        }
    };
    Effect::watch(move || table.covered(uncovered).get(), move |_, _, _| fault.set(None), false);
    view! {
        <Show when=move || is_day>
            <DayReport uncovered fault on_submit=submit />
        </Show>
        <Show when=move || !is_day && !has_struck()>
            <NightReport uncovered fault on_submit=submit />
        </Show>
        <Show when=has_struck>
            <SilentCount uncovered />
        </Show>
    }
}

/// The small print under each name: its card, unless a plain guest's, and any charm.
fn card_marks(uncovered: Uncovered) -> Callback<PlayerId, String> {
    let (i18n, seats) =
        (use_i18n(), use_fatal().butler_view(uncovered).map(|view| view.seats).unwrap_or_default());
    Callback::new(move |id| {
        let marked = seats.iter().find(|seat| seat.id == id && (seat.role != Role::Guest || seat.charmed));
        marked.map_or(String::new(), |seat| text::roles::for_the_butler(i18n, seat))
    })
}

#[component]
fn NightReport(
    uncovered: Uncovered,
    fault: RwSignal<Fault>,
    #[prop(into)] on_submit: Callback<Action>,
) -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_fatal());
    let (entry, title) = (table.covered(uncovered), move || t_string!(i18n, fatal.who_struck_whom));
    let lines =
        move || narration::butler_night_lines(&table.view.read().deck, !entry.read().strike.is_empty());
    let part = move |id| match entry.read().strike.rank(id)? {
        1 => Some(t_string!(i18n, fatal.striker).to_owned()),
        _ => Some(t_string!(i18n, fatal.victim).to_owned()),
    };
    let seats = StoredValue::new(table.butler_view(uncovered).map(|view| view.seats).unwrap_or_default());
    let is_assassin =
        move |id| seats.read_value().iter().any(|seat| seat.id == id && seat.role == Role::Assassin);
    let strike = move || match entry.read().strike[..] {
        [striker, victim] => Some(Action::Strike { striker, victim }),
        _ => None,
    };
    view! {
        <Screen mood=Mood::Night title holder=move || t_string!(i18n, fatal.tap_striker_then_victim)>
            <div class="fixed-cue">
                <For each=move || [lines()] key=|lines| lines.len() let:lines>
                    <Cue lines />
                </For>
            </div>
            <NameGrid
                label=title
                players=move || table.view.read().free()
                badge=part
                note=card_marks(uncovered)
                on_pick=move |id| table.enter_covered(|entry| entry.tap_strike(id, is_assassin(id)))
            />
            <div class="actions">
                <Alert fault />
                <Button
                    label=move || t_string!(i18n, fatal.nobody_struck)
                    on_press=move || on_submit.run(Action::NameVictim(None))
                />
                <Button
                    label=move || {
                        if strike().is_some() {
                            t_string!(i18n, fatal.start_the_count)
                        } else {
                            t_string!(i18n, fatal.two_names_first)
                        }
                    }
                    primary=true
                    disabled=move || strike().is_none()
                    on_press=move || strike().into_iter().for_each(|strike| on_submit.run(strike))
                />
            </div>
        </Screen>
    }
}

#[component]
fn DayReport(
    uncovered: Uncovered,
    fault: RwSignal<Fault>,
    #[prop(into)] on_submit: Callback<Action>,
) -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_fatal());
    let entry = table.covered(uncovered);
    let title = move || match entry.read().is_on_kiss {
        true => t_string!(i18n, fatal.who_got_the_kiss),
        false => t_string!(i18n, fatal.who_was_winked_at),
    };
    let asks_kiss = table.view.read_untracked().deck.has(Role::Vamp);
    let kissable =
        StoredValue::new(table.butler_view(uncovered).map(|view| view.kissable).unwrap_or_default());
    // The step stays even when she cannot kiss, or the room could tell that from the butler's taps.
    let guide = move || match entry.read().is_on_kiss {
        true if kissable.read_value().is_empty() => t_string!(i18n, fatal.no_kiss_today),
        true => t_string!(i18n, fatal.who_was_kissed),
        false => t_string!(i18n, fatal.butler_only),
    };
    let mark = move |answer| {
        let wink = (entry.read().winked_at == Some(answer)).then(|| t_string!(i18n, fatal.wink_badge).into());
        text::fatal::with_kiss(i18n, wink, entry.read().kissed == Some(answer))
    };
    let barred = move |answer: Answer| entry.read().is_on_kiss && !answer.is_among(&kissable.read_value());
    let step = move || entry.with(|entry| entry.next_step(entry.winked_at.is_some(), asks_kiss));
    let report = move || {
        let (victim, kiss) = entry.with(|entry| (entry.winked_at, entry.kissed));
        on_submit.run(Action::ReportDay {
            victim: victim.and_then(Answer::player),
            kiss: kiss.and_then(Answer::player),
        });
    };
    view! {
        <Screen mood=Mood::Night title>
            <Questions uncovered first=move || t_string!(i18n, fatal.the_wink) asks_kiss guide />
            <AnswerGrid
                label=title
                players=move || table.view.read().free()
                mark
                barred
                note=Some(card_marks(uncovered))
                on_answer=move |answer| table.enter_covered(|entry| entry.tap_day(answer))
            />
            <div class="actions">
                <Alert fault />
                <Button
                    label=move || t_string!(i18n, fatal.start_over)
                    on_press=move || table.enter(|entry| entry.cue = ButlerCue::SettingTheScene)
                />
                <NextButton
                    step
                    lacking=move || t_string!(i18n, fatal.name_or_nobody_first)
                    confirm=move || t_string!(i18n, common.confirm)
                    on_confirm=report
                />
            </div>
        </Screen>
    }
}

/// The clock always runs for the longest count. Only this screen knows how much of it is left out.
#[component]
fn SilentCount(uncovered: Uncovered) -> impl IntoView {
    let (i18n, table, clock) = (use_i18n(), use_fatal(), use_clock());
    let length = table.butler_view(uncovered).and_then(|view| view.count_seconds);
    let count = move |length: u32| {
        view! {
            <p class="cue">{move || clock.seconds.get().saturating_sub(COUNT_SECONDS - length)}</p>
            <Lead text=move || t_string!(i18n, fatal.shout_at_zero) />
        }
    };
    view! {
        <Screen
            mood=Mood::Night
            title=move || t_string!(i18n, fatal.the_count)
            holder=move || t_string!(i18n, fatal.butler_only)
        >
            <div class="stage dim">
                {length.map(count)}
                {length
                    .is_none()
                    .then(|| view! { <Lead text=move || t_string!(i18n, fatal.swap_no_count) /> })}
            </div>
            <Cue lines=vec![Line::OpenEyes] />
            <div class="actions">
                {length
                    .is_none()
                    .then(|| {
                        view! {
                            <Button
                                label=move || t_string!(i18n, fatal.no_fangs)
                                on_press=move || table.act(Action::WakeWithoutSwap)
                            />
                        }
                    })}
                <Button
                    label=move || t_string!(i18n, fatal.wake_the_room)
                    primary=true
                    on_press=move || table.act(Action::Wake)
                />
            </div>
        </Screen>
    }
}
