//! A secret ballot, behind its cover.

use super::questions::{NextButton, Questions};
use super::staging::{OtherWayToVote, Queue, player};
use crate::draft::Answer;
use crate::fatal::{Action, Poll, Totals};
use crate::party::{Player, PlayerId};
use crate::text::{self, t_string, use_i18n};
use crate::ui::components::{AnswerGrid, Cover, Mood, Screen, Uncovered};
use crate::ui::state::use_fatal;
use leptos::prelude::*;

#[component]
pub fn Ballot(
    poll: Poll,
    totals: Totals,
    voter: PlayerId,
    waiting: Vec<PlayerId>,
    kiss_choices: Option<Vec<PlayerId>>,
    has_stepped_up: StoredValue<bool>,
) -> impl IntoView {
    let (i18n, table, voter) = (use_i18n(), use_fatal(), player(voter)?);
    let (holder, voters, poll) =
        (voter.id, table.view.read_untracked().living().len(), StoredValue::new(poll));
    let cast = voters - waiting.len();
    let purpose = move || {
        let (view, poll) = (table.view.read(), poll.read_value());
        let count = t_string!(i18n, fatal.ballots_cast, cast, voters);
        match (poll.is_run_off, cast) {
            (true, 0) => format!(
                "{} {}",
                text::fatal::totals(i18n, &view, &totals),
                text::fatal::run_off(i18n, &view, &poll)
            ),
            (true, _) => format!("{} {count}", t_string!(i18n, fatal.run_off_goes_on)),
            (false, 0) => format!("{} {count}", t_string!(i18n, narration.PassTheTablet)),
            (false, _) => count,
        }
    };
    let step_up = move |next| {
        if next != holder {
            has_stepped_up.set_value(true);
            table.clear_covered();
            table.enter(|entry| entry.holder = Some(next));
        }
    };
    Some(view! {
        <Cover
            mood=Mood::Vote
            holder=voter.clone()
            purpose
            starts_open=std::mem::take(&mut *has_stepped_up.write_value())
            extra=move || (cast == 0).then(OtherWayToVote)
            beside=move || view! { <Queue holder waiting=waiting.clone() on_step_up=step_up /> }
            let:uncovered
        >
            <Paper uncovered voter=voter.clone() poll=poll.get_value() kiss_choices=kiss_choices.clone() />
        </Cover>
    })
}

#[component]
fn Paper(
    uncovered: Uncovered,
    voter: Player,
    poll: Poll,
    kiss_choices: Option<Vec<PlayerId>>,
) -> impl IntoView {
    let (i18n, table, Player { id: voter, name, .. }) = (use_i18n(), use_fatal(), voter);
    let (entry, hands, asks_kiss) = (table.covered(uncovered), poll.open_seats, kiss_choices.is_some());
    let (suspects, kissable) = (poll.choices_for(voter), kiss_choices.unwrap_or_default());
    let mut players = table.view.read_untracked().living();
    players.retain(|player| {
        suspects.contains(&player.id) || (player.id != voter && kissable.contains(&player.id))
    });
    let guide = move || match hands {
        _ if entry.read().is_on_kiss => t_string!(i18n, fatal.whom_did_you_kiss),
        1 => t_string!(i18n, fatal.pick_a_suspect),
        _ => t_string!(i18n, fatal.pick_two_suspects),
    };
    let mark = move |answer: Answer| {
        let rank = answer.player().and_then(|id| entry.read().suspects.rank(id)).map(|rank| rank.to_string());
        text::fatal::with_kiss(i18n, rank, entry.read().kissed == Some(answer))
    };
    let barred = move |answer: Answer| match entry.read().is_on_kiss {
        true => !answer.is_among(&kissable),
        false => answer.player().is_none_or(|id| !suspects.contains(&id)),
    };
    let step = move || entry.with(|entry| entry.next_step(entry.suspects.len() == hands, asks_kiss));
    let cast = move || {
        let (picks, kiss) =
            entry.with(|entry| (entry.suspects.to_vec(), entry.kissed.and_then(Answer::player)));
        table.act(Action::CastBallot { voter, picks, kiss });
    };
    view! {
        <Screen mood=Mood::Vote title=move || t_string!(i18n, fatal.ballot_of, name = &name)>
            <Questions uncovered first=move || t_string!(i18n, fatal.suspects) asks_kiss guide />
            <AnswerGrid
                label=move || t_string!(i18n, fatal.suspects)
                players
                offers_nobody=asks_kiss
                mark
                barred
                on_answer=move |answer| {
                    table.enter_covered(|entry| entry.tap_ballot(answer, hands))
                }
            />
            <div class="actions">
                <NextButton
                    step
                    lacking=move || t_string!(i18n, fatal.name_suspects_first)
                    confirm=move || t_string!(i18n, fatal.cast_ballot)
                    on_confirm=cast
                />
            </div>
        </Screen>
    }
}
