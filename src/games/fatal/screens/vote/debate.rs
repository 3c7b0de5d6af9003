//! The discussion and the votes in front of the room. They are one screen, so that its faces are drawn once.

use super::discussion::{self, AboveDiscussion, DiscussionActions};
use super::pointing::{self, CallToPoint, VoteActions};
use super::youngest::{self, TieBreakActions, WhyTheYoungest};
use crate::conductor::{Channel, Event};
use crate::games::fatal::screens::common::{VOTE, tap_open};
use crate::games::fatal::screens::seat_face::{SeatFace, fate_class, is_named_now, seat_key};
use crate::games::fatal::screens::use_fatal;
use crate::games::fatal::{OpenEntry, Poll, PublicSeat, Stage, Totals, text};
use crate::text::{t_string, use_i18n};
use crate::ui::components::{Afresh, Each, Screen, Theme, TileButton, TileState, Tiles, TitlePlace};
use crate::ui::conducting::use_conductor;
use leptos::prelude::*;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Step {
    Discussion,
    Pointing(Poll, Totals),
    Youngest(Poll, Totals),
}

impl Step {
    fn of(stage: &Stage) -> Option<Self> {
        match stage {
            Stage::Discussion => Some(Self::Discussion),
            Stage::Pointing { poll, totals } => Some(Self::Pointing(poll.clone(), totals.clone())),
            Stage::Youngest { poll, totals } => Some(Self::Youngest(poll.clone(), totals.clone())),
            _ => None,
        }
    }

    fn vote(&self) -> Option<(&Poll, &Totals)> {
        match self {
            Self::Discussion => None,
            Self::Pointing(poll, totals) | Self::Youngest(poll, totals) => Some((poll, totals)),
        }
    }

    fn above_the_faces(self) -> AnyView {
        match self {
            Self::Discussion => view! { <AboveDiscussion /> }.into_any(),
            Self::Pointing(..) => view! { <CallToPoint /> }.into_any(),
            Self::Youngest(poll, _) => view! { <WhyTheYoungest poll /> }.into_any(),
        }
    }

    fn below_the_faces(self) -> AnyView {
        match self {
            Self::Discussion => view! { <DiscussionActions /> }.into_any(),
            Self::Pointing(poll, _) => view! { <VoteActions poll /> }.into_any(),
            Self::Youngest(poll, _) => view! { <TieBreakActions open_seats=poll.open_seats /> }.into_any(),
        }
    }
}

#[component]
pub fn DebateScreen(has_stepped_up: StoredValue<bool>) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_fatal());
    let step = game.step(|view, _| Step::of(&view.stage))?;
    let is_discussing = move || *step.read() == Step::Discussion;
    let title = move || match &*step.read() {
        Step::Discussion => t_string!(i18n, fatal.who_did_it),
        Step::Pointing(poll, _) => pointing::title(i18n, poll),
        Step::Youngest(poll, _) => youngest::title(i18n, poll),
    };
    let situation = move || match (&*step.read(), &*game.view.read()) {
        (Step::Discussion, view) => discussion::opening(i18n, view),
        (Step::Pointing(poll, _), view) if poll.is_run_off => text::play::run_off(i18n, view, poll),
        (_, view) => text::play::keeper(i18n, view),
    };
    Some(view! {
        <Screen
            theme=move || if is_discussing() { Theme::DEFAULT } else { VOTE }
            title
            holder=situation
            title_place=move || if is_discussing() { TitlePlace::Left } else { TitlePlace::Centred }
            step=move || step.track()
        >
            <Afresh of=move || step.get() key=Step::clone children=Step::above_the_faces />
            <DebateFaces step has_stepped_up />
            <Afresh of=move || step.get() key=Step::clone children=Step::below_the_faces />
        </Screen>
    })
}

/// Everyone during the discussion, when a tap brings a voter to their ballot, and the candidates during a vote.
#[component]
fn DebateFaces(step: Memo<Step>, has_stepped_up: StoredValue<bool>) -> impl IntoView {
    let (i18n, game, conductor) = (use_i18n(), use_fatal(), use_conductor());
    let yet_to_vote =
        Memo::new(move |_| game.view.read().open_ballot.as_ref().map(|ballot| ballot.waiting.clone()));
    let press = move |id| {
        if *step.read_untracked() == Step::Discussion {
            has_stepped_up.set_value(true);
            return game.enter(|entry| *entry = OpenEntry::SteppedUp(id));
        }
        // The room has pointed without waiting for the count.
        if untrack(|| conductor.cue(Channel::Announcement)).is_some() {
            conductor.send(Event::Stop(Channel::Announcement));
        }
        tap_open(game, id);
    };
    let is_discussing = move || *step.read() == Step::Discussion;
    let seats = Memo::new(move |_| {
        let view = game.view.read();
        match step.read().vote() {
            Some((poll, _)) => poll.candidates.iter().filter_map(|&id| view.seat(id).cloned()).collect(),
            None => view.seats.clone(),
        }
    });
    let tile = move |seat: PublicSeat| {
        let (id, is_named) = (seat.player.id, is_named_now(&game.view.read_untracked(), &seat));
        let is_alive = seat.fate.is_alive();
        let votes = move || step.read().vote().map(|(_, totals)| text::play::votes_in(i18n, totals, id));
        let state = move || {
            let badge = match *step.read() {
                Step::Discussion => {
                    let has_voted =
                        is_alive && yet_to_vote.read().as_ref().is_some_and(|waiting| !waiting.contains(&id));
                    let badge = has_voted.then(|| t_string!(i18n, fatal.voted_badge).into());
                    return TileState { stays_down: has_voted, badge, is_barred: false };
                }
                Step::Pointing(..) => pointing::badge(i18n, &game.draft.read(), id),
                Step::Youngest(..) => game.draft.read().youngest().contains(&id).then(String::new),
            };
            TileState { stays_down: true, badge, is_barred: false }
        };
        view! {
            <TileButton
                class=fate_class(seat.fate)
                state
                on_press=move || press(id)
                attr:disabled=move || is_discussing() && (!is_alive || yet_to_vote.read().is_none())
                class:named=move || is_named && is_discussing()
            >
                <SeatFace seat other_note=votes />
            </TileButton>
        }
    };
    let label = move || {
        if is_discussing() { t_string!(i18n, fatal.everyone) } else { t_string!(i18n, fatal.suspects) }
    };
    view! {
        <Tiles count=move || seats.read().len() label role="group">
            <Each
                of=move || seats.get()
                key=move |seat| seat_key(&game.view.read_untracked(), seat)
                children=tile
            />
        </Tiles>
    }
}
