//! A secret ballot, behind its cover.

use crate::draft::{self, Answer};
use crate::fatal::{Action, Poll, Totals};
use crate::party::{Player, PlayerId};
use crate::text::{self, t_string, use_i18n};
use crate::ui::components::{AnswerGrid, Button, Cover, Heading, Hint, Mood, NameGrid, Screen, Uncovered};
use crate::ui::state::use_fatal;
use leptos::prelude::*;

#[component]
pub fn Ballot(
    poll: Poll,
    totals: Totals,
    voter: Player,
    /// The first voter's cover also gives the totals of the round before.
    is_first: bool,
    kiss_choices: Option<Vec<PlayerId>>,
) -> impl IntoView {
    let (i18n, view, hands) = (use_i18n(), use_fatal().view, poll.open_seats);
    let suspects = view.read_untracked().players(&poll.choices_for(voter.id));
    let kiss_choices = kiss_choices.map(|ids| view.read_untracked().players(&ids));
    let purpose = move || match (poll.is_run_off, &view.read()) {
        (true, view) if is_first => {
            format!(
                "{} {}",
                text::fatal::totals(i18n, view, &totals),
                text::fatal::run_off(i18n, view, &poll)
            )
        }
        (true, view) => text::fatal::run_off(i18n, view, &poll),
        (false, _) => t_string!(i18n, narration.PassTheTablet).into(),
    };
    view! {
        <Cover mood=Mood::Vote holder=voter.name.clone() purpose art="ballot" let:uncovered>
            <Paper
                uncovered
                voter=voter.clone()
                hands
                suspects=suspects.clone()
                kiss_choices=kiss_choices.clone()
            />
        </Cover>
    }
}

#[component]
fn Paper(
    uncovered: Uncovered,
    voter: Player,
    hands: usize,
    suspects: Vec<Player>,
    kiss_choices: Option<Vec<Player>>,
) -> impl IntoView {
    let (i18n, table, Player { id: voter, name }) = (use_i18n(), use_fatal(), voter);
    let (entry, asks_kiss) = (table.covered(uncovered), kiss_choices.is_some());
    let guide = move || match hands {
        1 => t_string!(i18n, fatal.pick_a_suspect),
        _ => t_string!(i18n, fatal.pick_two_suspects),
    };
    let kiss = move |players: Vec<Player>| {
        view! {
            <Heading text=move || t_string!(i18n, fatal.whom_did_you_kiss) />
            <Hint text=move || t_string!(i18n, fatal.kiss_hint) />
            <AnswerGrid
                label=move || t_string!(i18n, fatal.whom_did_you_kiss)
                players
                answer=move || entry.read().kissed
                on_answer=move |answer| table.enter_covered(|entry| draft::toggle(&mut entry.kissed, answer))
            />
        }
    };
    let is_complete =
        move || entry.with(|entry| entry.suspects.len() == hands && entry.kissed.is_some() == asks_kiss);
    let cast = move || {
        let (picks, kiss) =
            entry.with(|entry| (entry.suspects.to_vec(), entry.kissed.and_then(Answer::player)));
        table.act(Action::CastBallot { voter, picks, kiss });
    };
    view! {
        <Screen mood=Mood::Vote title=move || t_string!(i18n, fatal.ballot_of, name = &name) holder=guide>
            <NameGrid
                label=move || t_string!(i18n, fatal.suspects)
                players=suspects
                badge=move |id| entry.read().suspects.rank(id).map(|rank| rank.to_string())
                on_pick=move |id| table.enter_covered(|entry| entry.suspects.toggle(id, hands))
            />
            {kiss_choices.map(kiss)}
            <div class="actions">
                <Button
                    label=move || t_string!(i18n, fatal.cast_ballot)
                    primary=true
                    disabled=move || !is_complete()
                    on_press=cast
                />
            </div>
        </Screen>
    }
}
