//! From the line-up to the suitor's choice.

use super::cards;
use crate::cue::{Line, Step};
use crate::dating::{Action, PublicView};
use crate::ui::{narrator::Narrator, prelude::*};

pub fn lineup(app: App, view: &PublicView, may_call_ballotage: bool) -> Html {
    let (t, rivals) = (app.lang(), view.contenders.clone());
    let ballotage =
        may_call_ballotage.then(|| button(t.torn_between_two(), move || open_ballotage(app, rivals.clone())));
    screen(
        Mood::Bistro,
        t.who_wins_heart(view.suitor.name.as_str()),
        if view.variant.guesses_by_pointing() { t.lineup_guide() } else { t.quiet_lineup_guide() },
        vec![
            cards::side_by_side(t, view),
            actions(vec![
                maybe(ballotage),
                primary(t.mind_made_up(), move || app.dating(Action::StartChoosing)),
            ]),
        ],
    )
}

fn open_ballotage(app: App, rivals: Vec<Player>) {
    let t = app.lang();
    app.open(t.ballotage(), move || {
        let finalists = app.draft("finalists");
        let call = move || {
            if let [first, second] = finalists.players()[..] {
                app.dating(Action::CallBallotage([first, second]));
            }
        };
        each([
            text("lead", t.ballotage_guide()),
            name_picker(t.finalists(), &rivals, finalists, 2),
            actions(vec![primary_if(t.confirm(), move || finalists.players().len() == 2, call)]),
        ])
    });
}

pub fn guessing(app: App, view: &PublicView, player: &Player) -> Html {
    let (t, guess, view) = (app.lang(), app.draft("guess"), view.clone());
    let cover = Private {
        mood: Mood::Bistro,
        holder: player.name.to_string(),
        purpose: t.guess_in_secret().into(),
        art: "hand",
        starts_open: false,
    };
    cover.draw(app, move |_| {
        let confirm = move || guess.player().into_iter().for_each(|id| app.dating(Action::Guess(id)));
        screen(
            Mood::Bistro,
            t.who_wins_heart(view.suitor.name.as_str()),
            t.for_your_eyes(),
            vec![
                name_picker(t.your_guess(), &view.contenders, guess, 1),
                cards::side_by_side(t, &view),
                actions(vec![primary_if(t.confirm(), move || guess.player().is_some(), confirm)]),
            ],
        )
    })
}

pub fn choosing(app: App, view: &PublicView, pointers: &[Player]) -> Html {
    let (t, narrator, winner, right) =
        (app.lang(), Narrator::new(app), app.draft("winner"), app.draft("right"));
    let count = move || narrator.play(Step::count_down(3, 1).chain([Step::say(Line::Top, 600)]).collect());
    if app.arrived_by_action.peek() {
        count();
    }
    let confirm = move || {
        winner
            .player()
            .into_iter()
            .for_each(|winner| app.dating(Action::Choose { winner, right: right.players() }))
    };
    let question = t.who_was_chosen(view.suitor.name.as_str());
    let guessers = (!pointers.is_empty()).then(|| {
        each([
            heading(t.who_guessed_right().into()),
            name_picker(t.who_guessed_right(), pointers, right, usize::MAX),
        ])
    });
    screen(
        Mood::Bistro,
        if pointers.is_empty() { t.suitor_points() } else { t.everyone_points() },
        t.anyone_holds(),
        vec![
            group(
                "stage",
                vec![narrator.caption(), when(move || narrator.step().is_none(), || scene("bistro"))],
            ),
            narrator.trouble(),
            heading(question.clone()),
            name_picker(&question, &view.contenders, winner, 1),
            maybe(guessers),
            actions(vec![
                button(t.count_again(), count),
                primary_if(t.confirm(), move || winner.player().is_some(), confirm),
            ]),
        ],
    )
}
