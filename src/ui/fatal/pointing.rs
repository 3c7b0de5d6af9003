//! Entering a vote in front of the room: by pointing, and by age.

use super::staging::{PublicScreen, VoteTotals};
use crate::cue::{Line, Step};
use crate::fatal::{Action, Poll, Tally, Totals, narration};
use crate::text::{self, t, t_string, use_i18n};
use crate::ui::components::{Button, Choice, Confirm, Lead, Mood, NameGrid, Scene};
use crate::ui::narrator::{Part, use_narrator};
use crate::ui::state::use_fatal;
use leptos::prelude::*;

#[component]
pub fn Pointing(poll: Poll, totals: Totals) -> impl IntoView {
    let (i18n, table, is_run_off) = (use_i18n(), use_fatal(), poll.is_run_off);
    let (players, poll) = (table.view.read_untracked().players(&poll.candidates), StoredValue::new(poll));
    let title =
        move || if is_run_off { t_string!(i18n, fatal.the_run_off) } else { t_string!(i18n, fatal.the_vote) };
    let run_off = move || {
        view! {
            <Lead text=move || text::fatal::run_off(i18n, &table.view.read(), &poll.read_value()) />
            <VoteTotals totals />
        }
    };
    let badge = move |id| {
        let vote = &table.draft.read().vote;
        match vote.tally {
            Tally::Hand => {
                let hands = vote.hands.iter().filter(|&&hand| hand == id).count();
                (hands > 0).then(|| hands.to_string())
            }
            _ if vote.chosen.contains(&id) => Some(t_string!(i18n, fatal.chosen_badge).into()),
            _ if vote.tied.contains(&id) => Some(t_string!(i18n, fatal.tied_badge).into()),
            _ => None,
        }
    };
    view! {
        <PublicScreen mood=Mood::Vote title>
            {is_run_off.then(run_off)}
            <Call />
            <NameGrid
                label=move || t_string!(i18n, fatal.suspects)
                players
                badge
                on_pick=move |id| table.enter(|entry| entry.vote.tap(id, &poll.read_value()))
            />
            <VoteActions poll=poll.get_value() />
        </PublicScreen>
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

#[component]
fn VoteActions(poll: Poll) -> impl IntoView {
    let (i18n, table, asking) = (use_i18n(), use_fatal(), RwSignal::new(false));
    let (seats, expected) = (poll.open_seats, table.view.read_untracked().living().len() * poll.open_seats);
    let (tally, counted) =
        (move || table.draft.read().vote.tally, move || table.draft.read().vote.hands.len());
    let action = Memo::new(move |_| table.draft.read().vote.action(&poll));
    let guide = move || match (tally(), seats) {
        (Tally::MostVotes, 1) => t_string!(i18n, fatal.tap_the_leader).into(),
        (Tally::MostVotes, _) => t_string!(i18n, fatal.tap_both_leaders).into(),
        (Tally::Tied, 1) => t_string!(i18n, fatal.tap_tied_for_first).into(),
        (Tally::Tied, _) => t_string!(i18n, fatal.tap_all_tied).into(),
        (Tally::Hand, _) => t_string!(i18n, fatal.hands_counted, hands = counted(), expected),
    };
    let submit = move || action.get().into_iter().for_each(|action| table.act(action));
    let confirm =
        move || if tally() == Tally::Hand && counted() != expected { asking.set(true) } else { submit() };
    view! {
        <div class="actions">
            <div class="hint guide" role="status">
                {guide}
            </div>
            <Show when=move || tally() == Tally::Hand>
                <Button
                    label=move || t_string!(i18n, fatal.take_back_hand)
                    disabled=move || counted() == 0
                    on_press=move || table.enter(|entry| _ = entry.vote.hands.pop())
                />
            </Show>
            <Button
                label=move || t_string!(i18n, common.confirm)
                primary=true
                disabled=move || action.read().is_none()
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

#[component]
pub fn Youngest(poll: Poll, totals: Totals) -> impl IntoView {
    let (i18n, table, Poll { candidates, open_seats, is_run_off, .. }) = (use_i18n(), use_fatal(), poll);
    let players = table.view.read_untracked().players(&candidates);
    let picked = move || table.draft.read().youngest.to_vec();
    let title = move || match open_seats {
        1 => t_string!(i18n, fatal.who_is_youngest),
        _ => t_string!(i18n, fatal.who_are_youngest),
    };
    let why = move || {
        if is_run_off { t_string!(i18n, fatal.tied_again) } else { t_string!(i18n, fatal.two_must_tie) }
    };
    view! {
        <PublicScreen mood=Mood::Vote title>
            <Lead text=why />
            <VoteTotals totals />
            <Scene art="vote" />
            <NameGrid
                label=move || t_string!(i18n, fatal.suspects)
                players
                picked=move |id| picked().contains(&id)
                on_pick=move |id| table.enter(|entry| entry.youngest.toggle(id, open_seats))
            />
            <div class="actions">
                <Button
                    label=move || t_string!(i18n, common.draw_lots)
                    on_press=move || table.act(Action::DrawLots)
                />
                <Button
                    label=move || t_string!(i18n, common.confirm)
                    primary=true
                    disabled=move || picked().len() != open_seats
                    on_press=move || table.act(Action::NameYoungest(picked()))
                />
            </div>
        </PublicScreen>
    }
}
