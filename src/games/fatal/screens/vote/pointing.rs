//! Entering a pointed vote, in front of the room.

use crate::conductor::Channel;
use crate::cue::Line;
use crate::games::fatal::screens::common::OtherWayToVote;
use crate::games::fatal::screens::use_fatal;
use crate::games::fatal::{Action, OpenEntry, Poll, TapMeaning, Voting, narration, text};
use crate::party::PlayerId;
use crate::text::{I18n, phrase, t_string, use_i18n};
use crate::ui::components::{Button, Choice, ConfirmDialog, When};
use crate::ui::conducting::use_conductor;
use leptos::prelude::*;

pub fn title(i18n: I18n, poll: &Poll) -> &'static str {
    if poll.is_run_off { t_string!(i18n, fatal.the_run_off) } else { t_string!(i18n, fatal.the_vote) }
}

/// What has been entered for a candidate.
pub fn badge(i18n: I18n, entry: &OpenEntry, id: PlayerId) -> Option<String> {
    let OpenEntry::Vote(vote) = entry else { return None };
    match vote.tap_meaning {
        TapMeaning::Hand => {
            let hands = vote.hands_at(id);
            (hands > 0).then(|| hands.to_string())
        }
        _ if vote.chosen.contains(&id) => Some(t_string!(i18n, fatal.chosen_badge).into()),
        _ if vote.tied.contains(&id) => Some(t_string!(i18n, fatal.tied_badge).into()),
        _ => None,
    }
}

/// The call to point, its signal, and the choice of what a tap on a name says.
#[component]
pub fn CallToPoint() -> impl IntoView {
    let (i18n, game, conductor) = (use_i18n(), use_fatal(), use_conductor());
    let lines = narration::announcement(&game.view.read_untracked());
    let call = move || match &*game.view.read_untracked() {
        view if view.form.has_butler() => text::play::spoken(
            i18n,
            view,
            &[&lines[..], &[Line::Three, Line::Two, Line::One, Line::Top]].concat(),
        ),
        view => text::play::spoken(i18n, view, &lines),
    };
    let signal = Memo::new(move |_| match conductor.cue(Channel::Announcement)?.line {
        Line::Top => Some(text::narration::line(i18n, Line::Top).to_owned()),
        line => line.number().map(|number| number.to_string()),
    });
    let tap_meaning = Memo::new(move |_| game.draft.read().vote().tap_meaning);
    let meaning_name = move |tap_meaning| match tap_meaning {
        TapMeaning::MostVotes => t_string!(i18n, fatal.most_votes).into(),
        TapMeaning::Tied => t_string!(i18n, fatal.tied).into(),
        TapMeaning::Hand => t_string!(i18n, fatal.count_hands).into(),
    };
    view! {
        <div class="call">
            <p class="spoken call-words">{call}</p>
            <Button
                label=phrase!(i18n, fatal.count_to_point)
                class="top-signal"
                on_press=move || conductor.play(Channel::Announcement, narration::count_to_point())
            />
            <Choice
                label=phrase!(i18n, fatal.how_to_enter)
                unlabelled=true
                class="tap-meaning"
                options=&[TapMeaning::MostVotes, TapMeaning::Tied, TapMeaning::Hand]
                name=meaning_name
                value=move || tap_meaning.get()
                on_change=move |tap_meaning| {
                    game.enter(|entry| entry.change_vote(|vote| vote.tap_meaning = tap_meaning))
                }
            />
        </div>
        <div role="status">
            <When holds=move || signal.read().is_some()>
                <p class="cue top flash">{signal}</p>
            </When>
        </div>
    }
}

/// Digits for the total of the last name tapped.
#[component]
fn TotalKeypad(voters: usize) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_fatal());
    let counting = Memo::new(move |_| game.draft.read().vote().counting);
    let label = move || match counting.get() {
        Some(id) => game.view.with(|view| t_string!(i18n, fatal.total_for, name = view.name(id))),
        None => t_string!(i18n, fatal.tap_then_type).into(),
    };
    let has_a_name = Memo::new(move |_| counting.get().is_some());
    let key = move |digit: usize| {
        view! {
            <Button
                label=digit.to_string()
                class="key"
                disabled=move || !has_a_name.get() || digit.ge(&voters)
                on_press=move || game.enter(|entry| entry.change_vote(|vote| vote.type_digit(digit, voters)))
            />
        }
    };
    view! {
        <div class="keypad" role="group" aria-label=label>
            <p class="label keypad-label">{label}</p>
            {(0..10).map(key).collect_view()}
        </div>
    }
}

#[component]
pub fn VoteActions(poll: Poll) -> impl IntoView {
    let (i18n, game, asking) = (use_i18n(), use_fatal(), RwSignal::new(false));
    let (seats, voters) = (poll.open_seats, game.view.read_untracked().living().len());
    let (counted, expected) = (move || game.draft.read().vote().hands.len(), voters * seats);
    let is_counting = Memo::new(move |_| game.draft.read().vote().tap_meaning == TapMeaning::Hand);
    let action = Memo::new(move |_| game.draft.read().vote().action(&poll, voters));
    let guide = move || match action.get() {
        Err(problem) => text::play::problem(i18n, &game.view.read(), problem, seats),
        Ok(Action::Declare { tied, .. }) if !tied.is_empty() => {
            t_string!(i18n, fatal.tap_any_more_tied).into()
        }
        Ok(Action::Declare { chosen, .. }) => {
            t_string!(i18n, fatal.vote_falls_on, names = text::play::names(i18n, &game.view.read(), &chosen))
        }
        Ok(_) => t_string!(i18n, fatal.hands_counted, hands = counted(), expected),
    };
    let is_incomplete = Memo::new(move |_| action.read().is_err());
    let submit = move || action.get().into_iter().for_each(|action| game.act(action));
    let confirm =
        move || if is_counting.get() && counted() != expected { asking.set(true) } else { submit() };
    view! {
        <div class="actions">
            <When holds=move || is_counting.get()>
                <TotalKeypad voters />
            </When>
            <OtherWayToVote other=Voting::SecretBallots class="other-way" />
            <div class="hint guide" role="status">
                {guide}
            </div>
            <Button
                label=phrase!(i18n, common.confirm)
                primary=true
                disabled=is_incomplete
                on_press=confirm
            />
        </div>
        <ConfirmDialog
            asking
            question=phrase!(i18n, fatal.count_is_off)
            detail=move || t_string!(i18n, fatal.count_is_off_detail, hands = counted(), expected)
            yes=phrase!(i18n, fatal.use_this_count)
            on_confirm=submit
        />
    }
}
