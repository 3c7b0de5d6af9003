//! Entering a vote: by pointing, by secret ballot, and by age.

use super::speak_on_arrival;
use crate::cue::{Line, Step};
use crate::fatal::{Action, Poll, PublicView, Totals, narration};
use crate::ui::{narrator::Narrator, prelude::*};

const MOST_VOTES: usize = 0;
const TIED: usize = 1;
const COUNT: usize = 2;

pub fn totals(t: Lang, view: &PublicView, totals: &Totals) -> Html {
    let voted_for = totals.iter().filter(|&&(_, votes)| votes > 0);
    let rows =
        voted_for.map(|&(id, votes)| each([span("name", view.name(id)), span("label", t.vote_count(votes))]));
    maybe((!totals.is_empty()).then(|| list("totals", rows)))
}

/// Who is in a run-off, for how many seats, with how many hands.
fn run_off(t: Lang, view: &PublicView, poll: &Poll, before: &Totals) -> Html {
    maybe(poll.is_run_off.then(|| each([text("lead", t.run_off(view, poll)), totals(t, view, before)])))
}

pub fn pointing(app: App, view: &PublicView, poll: &Poll, before: &Totals) -> Html {
    let (t, narrator, mode) = (app.lang(), Narrator::new(app), app.draft("mode"));
    let (lines, top) = (narration::announcement(view), Step::say(Line::Top, 1500));
    speak_on_arrival(app, view, narrator, narration::call_to_point(view));
    let call = lines.iter().map(|&line| t.line(line)).collect::<Vec<_>>().join(" ");
    let flash = when(
        move || narrator.step().is_some_and(|step| step.line == Line::Top),
        move || text("flash", t.line(Line::Top)),
    );
    let modes = [(MOST_VOTES, t.most_votes()), (TIED, t.tied()), (COUNT, t.count_hands())];
    let current = move || mode.number().unwrap_or(MOST_VOTES);
    let (candidates, hands_expected, round) =
        (view.players(&poll.candidates), view.living().len() * poll.open_seats, poll.clone());
    let entry = move |counting| match counting {
        0 => declare(app, &round, &candidates, move || current() == TIED),
        _ => count(app, &candidates, hands_expected),
    };
    screen(
        Mood::Vote,
        if poll.is_run_off { t.the_run_off() } else { t.the_vote() },
        t.keeper(view),
        vec![
            run_off(t, view, poll, before),
            group(
                "call",
                vec![
                    text("spoken", call),
                    styled("button top", t.line(Line::Top), move || narrator.play(vec![top])),
                    tabs(t.how_to_enter(), &modes, current, move |next| mode.set(next)),
                ],
            ),
            narrator.trouble(),
            status("", flash),
            keyed(move || (current() == COUNT).into(), entry),
        ],
    )
}

/// The room has done its own counting.
fn declare(
    app: App,
    poll: &Poll,
    candidates: &[Player],
    marking_ties: impl Fn() -> bool + Copy + Shared,
) -> Html {
    let (t, chosen, tied, seats, poll) =
        (app.lang(), app.draft("chosen"), app.draft("tied"), poll.open_seats, poll.clone());
    let badge = move |id: PlayerId| match (chosen.has(id.0), tied.has(id.0)) {
        (true, _) => t.chosen_badge().into(),
        (_, true) => t.tied_badge().into(),
        _ => String::new(),
    };
    let tap = move |id: PlayerId| {
        let (into, out_of, most) =
            if marking_ties() { (tied, chosen, usize::MAX) } else { (chosen, tied, seats) };
        out_of.remove(id.0);
        into.toggle(id.0, most);
    };
    let guide = live_text(move || {
        if marking_ties() { t.tap_the_tied(seats) } else { t.tap_most_voted(seats) }.into()
    });
    let settles = move || poll.can_declare(chosen.players().len(), tied.players().len());
    let confirm = move || app.fatal(Action::Declare { chosen: chosen.players(), tied: tied.players() });
    each([
        name_marker(t.suspects(), candidates, badge, tap),
        actions(vec![status("hint guide", guide), primary_if(t.confirm(), settles, confirm)]),
    ])
}

fn count(app: App, candidates: &[Player], expected: usize) -> Html {
    let (t, hands) = (app.lang(), app.draft("hands"));
    let counted = move || hands.players();
    let badge = move |id| match counted().iter().filter(|&&hand| hand == id).count() {
        0 => String::new(),
        votes => votes.to_string(),
    };
    let any = move || !counted().is_empty();
    let submit = move || app.fatal(Action::CountHands(counted()));
    let check = move || match counted().len() {
        hands if hands == expected => submit(),
        hands => {
            confirm(app, t.count_is_off(), t.count_is_off_detail(hands, expected), t.use_this_count(), submit)
        }
    };
    let buttons = vec![
        status("hint guide", live_text(move || t.hands_counted(counted().len(), expected))),
        styled_if("button", t.take_back_hand(), any, move || hands.pop()),
        primary_if(t.confirm(), any, check),
    ];
    each([name_marker(t.suspects(), candidates, badge, move |id| hands.push(id.0)), actions(buttons)])
}

/// `before` is given for the first voter, whose turn opens with what the room must hear.
pub fn ballot(
    app: App,
    view: &PublicView,
    poll: &Poll,
    before: Option<&Totals>,
    voter: &Player,
    kiss_choices: Option<&[PlayerId]>,
) -> Html {
    let (t, picks, kissed, hands, voter_id) =
        (app.lang(), app.draft("picks"), app.draft("kissed"), poll.open_seats, voter.id);
    let (choices, kiss_choices) =
        (view.players(&poll.choices_for(voter.id)), kiss_choices.map(|ids| view.players(ids)));
    let mut purpose =
        if poll.is_run_off { t.run_off(view, poll) } else { t.line(Line::PassTheTablet).into() };
    if let Some(before) = before {
        speak_on_arrival(app, view, Narrator::new(app), narration::spoken(&narration::announcement(view)));
        purpose = format!("{} {purpose}", t.totals_in_words(view, before));
    }
    let name = voter.name.to_string();
    let cover =
        Private { mood: Mood::Vote, holder: name.clone(), purpose, art: "ballot", starts_open: false };
    cover.draw(app, move |_| {
        let asks_kiss = kiss_choices.is_some();
        let kiss = kiss_choices.as_ref().map(|players| {
            each([
                heading(t.whom_did_you_kiss().into()),
                text("hint", t.kiss_hint()),
                name_or_nobody(t.whom_did_you_kiss(), t.nobody(), players, kissed),
            ])
        });
        let complete = move || picks.players().len() == hands && (!asks_kiss || !kissed.text().is_empty());
        let cast = move || {
            app.fatal(Action::CastBallot { voter: voter_id, picks: picks.players(), kiss: kissed.player() })
        };
        screen(
            Mood::Vote,
            t.ballot_of(&name),
            t.pick_suspects(hands),
            vec![
                name_marker(
                    t.suspects(),
                    &choices,
                    move |id| picks.rank(id.0),
                    move |id| picks.toggle(id.0, hands),
                ),
                maybe(kiss),
                actions(vec![primary_if(t.cast_ballot(), complete, cast)]),
            ],
        )
    })
}

pub fn youngest(app: App, view: &PublicView, poll: &Poll, before: &Totals) -> Html {
    let (t, picked, seats) = (app.lang(), app.draft("youngest"), poll.open_seats);
    let confirm = primary_if(
        t.confirm(),
        move || picked.players().len() == seats,
        move || app.fatal(Action::NameYoungest(picked.players())),
    );
    screen(
        Mood::Vote,
        t.who_is_youngest(seats),
        t.keeper(view),
        vec![
            text("lead", if poll.is_run_off { t.tied_again() } else { t.two_must_tie() }),
            totals(t, view, before),
            scene("vote"),
            name_picker(t.suspects(), &view.players(&poll.candidates), picked, seats),
            actions(vec![button(t.draw_lots(), move || app.fatal(Action::DrawLots)), confirm]),
        ],
    )
}
