//! A secret ballot, behind its cover.

use crate::cue::Line;
use crate::draft::Answer;
use crate::games::fatal::screens::common::{
    NotNowButton, OtherWayToVote, VOTE, WaitingPlayers, player, tap_covered,
};
use crate::games::fatal::screens::questions::{NextButton, QuestionAndKissSwitch};
use crate::games::fatal::screens::use_fatal;
use crate::games::fatal::{OpenBallot, OpenEntry, Poll, Totals, Voting, text};
use crate::party::{Player, PlayerId};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{AnswerGrid, Cover, Screen, Uncovered};
use leptos::prelude::*;

#[component]
pub fn BallotScreen(
    poll: Poll,
    totals: Totals,
    voter: PlayerId,
    waiting: Vec<PlayerId>,
    has_stepped_up: StoredValue<bool>,
) -> impl IntoView {
    let (i18n, game, voter) = (use_i18n(), use_fatal(), player(voter)?);
    let (holder, voters, poll) =
        (voter.id, game.view.read_untracked().living().len(), StoredValue::new(poll));
    let cast = voters - waiting.len();
    let has_just_opened = cast == game.view.read_untracked().record().vote.early_ballots;
    let purpose = move || {
        let (view, poll) = (game.view.read(), poll.read_value());
        let count = t_string!(i18n, fatal.ballots_cast, cast, voters);
        match (poll.is_run_off, cast) {
            (true, 0) => format!(
                "{} {}",
                text::play::totals(i18n, &view, &totals),
                text::play::run_off(i18n, &view, &poll)
            ),
            (true, _) => format!("{} {count}", t_string!(i18n, fatal.run_off_goes_on)),
            (false, _) if has_just_opened => {
                format!("{} {count}", text::narration::line(i18n, Line::PassTheTablet))
            }
            (false, _) => count,
        }
    };
    let step_up = move |next| {
        if next != holder {
            has_stepped_up.set_value(true);
            game.erase_covered_entry();
            game.enter(|entry| *entry = OpenEntry::SteppedUp(next));
        }
    };
    Some(view! {
        <Cover
            theme=VOTE
            holder=voter.clone()
            purpose
            starts_open=std::mem::take(&mut *has_stepped_up.write_value())
            extra=move || (cast == 0).then(|| view! { <OtherWayToVote other=Voting::Pointing /> })
            beside=move || view! { <WaitingPlayers holder waiting=waiting.clone() on_step_up=step_up /> }
            let:uncovered
        >
            <BallotForm uncovered voter=voter.clone() />
        </Cover>
    })
}

/// A ballot during the discussion. It begins empty even for someone who has voted, since anyone can open it.
#[component]
pub fn EarlyBallot(voter: PlayerId, has_stepped_up: StoredValue<bool>) -> impl IntoView {
    let (i18n, voter) = (use_i18n(), player(voter)?);
    Some(view! {
        <Cover
            theme=VOTE
            holder=voter.clone()
            purpose=phrase!(i18n, fatal.early_ballot_purpose)
            starts_open=std::mem::take(&mut *has_stepped_up.write_value())
            extra=NotNowButton
            let:uncovered
        >
            <BallotForm uncovered voter=voter.clone() can_wait=true />
        </Cover>
    })
}

#[component]
fn BallotForm(uncovered: Uncovered, voter: Player, #[prop(optional)] can_wait: bool) -> impl IntoView {
    let (i18n, game, Player { id: voter, name, .. }) = (use_i18n(), use_fatal(), voter);
    let OpenBallot { poll, kiss_choices, .. } = game.view.read_untracked().open_ballot.clone()?;
    let (entry, hands, asks_kiss) = (game.covered(uncovered), poll.open_seats, kiss_choices.is_some());
    let (suspects, kissable) = (poll.choices_for(voter), kiss_choices.unwrap_or_default());
    let mut players = game.view.read_untracked().living();
    players.retain(|player| {
        suspects.contains(&player.id) || (player.id != voter && kissable.contains(&player.id))
    });
    let guide = move || match hands {
        _ if entry.read().kiss().is_shown() => t_string!(i18n, fatal.whom_did_you_kiss),
        1 => t_string!(i18n, fatal.pick_a_suspect),
        _ => t_string!(i18n, fatal.pick_two_suspects),
    };
    let mark = move |answer: Answer| {
        let rank =
            answer.player().and_then(|id| entry.read().suspects().rank(id)).map(|rank| rank.to_string());
        text::play::with_kiss(i18n, rank, entry.read().kiss().answer() == Some(answer))
    };
    let barred = move |answer: Answer| match entry.read().kiss().is_shown() {
        true => !answer.is_among(&kissable),
        false => answer.player().is_none_or(|id| !suspects.contains(&id)),
    };
    Some(view! {
        <Screen theme=VOTE title=move || t_string!(i18n, fatal.ballot_of, name = &name)>
            <QuestionAndKissSwitch uncovered first=phrase!(i18n, fatal.suspects) guide />
            <AnswerGrid
                label=phrase!(i18n, fatal.suspects)
                players
                offers_nobody=asks_kiss
                mark
                barred
                on_answer=move |answer| tap_covered(game, answer)
            />
            <div class="actions">
                {can_wait.then(NotNowButton)}
                <NextButton
                    uncovered
                    lacking=phrase!(i18n, fatal.name_suspects_first)
                    confirm=phrase!(i18n, fatal.cast_ballot)
                    on_confirm=move |action| game.act(action)
                />
            </div>
        </Screen>
    })
}
