//! Entering a pointed vote, in front of the room.

use super::staging::OtherWayToVote;
use crate::cue::{Line, Step};
use crate::fatal::{Action, Poll, Tally, Totals, narration};
use crate::text::{self, t, t_string, use_i18n};
use crate::ui::components::{Button, Choice, Confirm, Mood, NameGrid, Screen};
use crate::ui::narrator::{Part, use_narrator};
use crate::ui::state::use_fatal;
use leptos::prelude::*;

#[component]
pub fn Pointing(poll: Poll, totals: Totals) -> impl IntoView {
    let (i18n, table, is_run_off) = (use_i18n(), use_fatal(), poll.is_run_off);
    let (players, poll) = (table.view.read_untracked().players(&poll.candidates), StoredValue::new(poll));
    let title =
        move || if is_run_off { t_string!(i18n, fatal.the_run_off) } else { t_string!(i18n, fatal.the_vote) };
    let situation = move || match is_run_off {
        true => text::fatal::run_off(i18n, &table.view.read(), &poll.read_value()),
        false => text::fatal::keeper(i18n, &table.view.read()),
    };
    let badge = move |id| {
        let vote = &table.draft.read().vote;
        match vote.tally {
            Tally::Hand => {
                let hands = vote.hands_at(id);
                (hands > 0).then(|| hands.to_string())
            }
            _ if vote.chosen.contains(&id) => Some(t_string!(i18n, fatal.chosen_badge).into()),
            _ if vote.tied.contains(&id) => Some(t_string!(i18n, fatal.tied_badge).into()),
            _ => None,
        }
    };
    view! {
        <Screen mood=Mood::Vote title holder=situation>
            <Call />
            <NameGrid
                label=move || t_string!(i18n, fatal.suspects)
                players
                badge
                note=move |id| text::fatal::votes_in(i18n, &totals, id)
                on_pick=move |id| table.enter(|entry| entry.vote.tap(id, &poll.read_value()))
            />
            <VoteActions poll=poll.get_value() />
        </Screen>
    }
}

/// The call to point, its signal, and the choice of what a tap on a name says.
#[component]
fn Call() -> impl IntoView {
    let (i18n, table, narrator) = (use_i18n(), use_fatal(), use_narrator());
    let lines = narration::announcement(&table.view.read_untracked());
    let call = move || {
        lines.iter().map(|&line| text::narration::line(i18n.get_locale(), line)).collect::<Vec<_>>().join(" ")
    };
    let tally = Memo::new(move |_| table.draft.read().vote.tally);
    let tally_name = move |tally| match tally {
        Tally::MostVotes => t_string!(i18n, fatal.most_votes).into(),
        Tally::Tied => t_string!(i18n, fatal.tied).into(),
        Tally::Hand => t_string!(i18n, fatal.count_hands).into(),
    };
    view! {
        <div class="call">
            <p class="spoken">{call}</p>
            <Button
                label=move || t_string!(i18n, narration.Top)
                class="top"
                on_press=move || narrator.play(Part::Announcement, vec![Step::say(Line::Top, 1500)])
            />
            <Choice
                label=move || t_string!(i18n, fatal.how_to_enter)
                unlabelled=true
                options=&[Tally::MostVotes, Tally::Tied, Tally::Hand]
                name=tally_name
                value=move || tally.get()
                on_change=move |tally| table.enter(|entry| entry.vote.tally = tally)
            />
        </div>
        <div role="status">
            <Show when=move || narrator.step(Part::Announcement).is_some_and(|step| step.line == Line::Top)>
                <p class="flash">{t!(i18n, narration.Top)}</p>
            </Show>
        </div>
    }
}

/// Digits for the total of the last name tapped.
#[component]
fn Keypad(voters: usize) -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_fatal());
    let counting = Memo::new(move |_| table.draft.read().vote.counting);
    let label = move || match counting.get() {
        Some(id) => table.view.with(|view| t_string!(i18n, fatal.total_for, name = view.name(id))),
        None => t_string!(i18n, fatal.tap_then_type).into(),
    };
    let key = move |digit: usize| {
        view! {
            <Button
                label=digit.to_string()
                disabled=move || counting.get().is_none() || digit.ge(&voters)
                on_press=move || table.enter(|entry| entry.vote.type_digit(digit, voters))
            />
        }
    };
    view! {
        <div class="keypad" role="group" aria-label=label>
            <p class="label">{label}</p>
            {(0..10).map(key).collect_view()}
        </div>
    }
}

#[component]
fn VoteActions(poll: Poll) -> impl IntoView {
    let (i18n, table, asking) = (use_i18n(), use_fatal(), RwSignal::new(false));
    let (seats, voters) = (poll.open_seats, table.view.read_untracked().living().len());
    let (counted, expected) = (move || table.draft.read().vote.hands.len(), voters * seats);
    let is_counting = move || table.draft.read().vote.tally == Tally::Hand;
    let action = Memo::new(move |_| table.draft.read().vote.action(&poll, voters));
    let guide = move || match action.get() {
        Err(gap) => text::fatal::gap(i18n, &table.view.read(), gap, seats),
        Ok(Action::Declare { tied, .. }) if !tied.is_empty() => {
            t_string!(i18n, fatal.tap_any_more_tied).into()
        }
        Ok(Action::Declare { chosen, .. }) => {
            t_string!(
                i18n,
                fatal.vote_falls_on,
                names = text::fatal::names(i18n, &table.view.read(), &chosen)
            )
        }
        Ok(_) => t_string!(i18n, fatal.hands_counted, hands = counted(), expected),
    };
    let submit = move || action.get().into_iter().for_each(|action| table.act(action));
    let confirm = move || if is_counting() && counted() != expected { asking.set(true) } else { submit() };
    view! {
        <div class="actions">
            <Show when=is_counting>
                <Keypad voters />
            </Show>
            <OtherWayToVote />
            <div class="hint guide" role="status">
                {guide}
            </div>
            <Button
                label=move || t_string!(i18n, common.confirm)
                primary=true
                disabled=move || action.read().is_err()
                on_press=confirm
            />
        </div>
        <Confirm
            asking
            question=move || t_string!(i18n, fatal.count_is_off)
            detail=move || t_string!(i18n, fatal.count_is_off_detail, hands = counted(), expected)
            yes=move || t_string!(i18n, fatal.use_this_count)
            on_confirm=submit
        />
    }
}
