//! The guests win: at the table by catching an Assassin at each vote, and in the mansion on the last turn.

use crate::steps::{Recorder, Step};
use rand::Rng;
use rendez_vous::draft::Answer;
use rendez_vous::games::fatal::*;
use rendez_vous::party::{Player, PlayerId, ids};
use rendez_vous::store::Data;
use serde_json::{Value, json};

type Table = Recorder<Game>;

pub fn play(data: Data, chance: &mut impl Rng) -> Vec<Step> {
    let mut table = Table::deal(data, chance, known);
    while !table.session.game().is_over() {
        let action = keep_steps_and_answer(&mut table);
        table.act(action);
    }
    table.keep("ending");
    table.steps
}

fn known(game: &Game) -> Value {
    let view = game.public_view();
    let names = |players: Vec<Player>| players.into_iter().map(|player| player.name).collect::<Vec<_>>();
    let card = |player: &Player| json!([player.name, role(game, player.id)]);
    json!({
        "roles": view.present().iter().map(card).collect::<Vec<_>>(),
        "dead": names(view.players_where(|fate| !fate.is_alive())),
        "jailed": names(view.players_where(|fate| fate == Fate::Jailed)),
    })
}

fn role(game: &Game, id: PlayerId) -> Role {
    game.seat_view(id).expect("they have a seat").role
}

fn holding(table: &Table, players: &[Player], roles: &[Role]) -> Vec<PlayerId> {
    let holds =
        |&wanted| ids(players).into_iter().filter(move |&id| role(table.session.game(), id) == wanted);
    roles.iter().flat_map(holds).collect()
}

fn keep_steps_and_answer(table: &mut Table) -> Action {
    let view = table.view();
    // These die without a twist.
    let victims =
        holding(table, &view.free(), &[Role::Guest, Role::Cardiaque, Role::Insomniaque, Role::Vamp]);
    let (screen, action) = match &view.stage {
        Stage::Deal { player, .. } => ("deal", Action::CardSeen(player.id)),
        Stage::Murder { .. } if view.form.has_butler() => return prompt_the_butler(table, victims[0]),
        Stage::Murder { .. } => ("murder", Action::ScriptEnded),
        Stage::Naming => ("naming", Action::NameVictim(Some(victims[0]))),
        Stage::Confirming { .. } => ("victim", Action::ConfirmDeath { swapped_with: None }),
        Stage::Struck => ("butler-count", Action::Wake),
        Stage::Discovery { .. } => ("discovery", view.after_discovery()),
        Stage::Testimony => ("testimony", Action::Continue),
        Stage::Discussion => {
            table.branch(offer_a_guess);
            table.branch(vote_while_talking);
            table.branch(|table| {
                table.act(Action::Ask);
                table.keep("question");
            });
            ("discussion", Action::Continue)
        }
        Stage::Pointing { .. } | Stage::Ballot { .. } => return vote(table),
        Stage::Youngest { .. } => ("youngest", Action::NameYoungest(condemned(table))),
        Stage::Sentence { .. } => ("sentence", Action::PassSentence),
        Stage::Verdict { .. } => ("verdict", Action::Continue),
        Stage::Foul(_) | Stage::Plea { .. } | Stage::Over(_) => {
            unreachable!("there is no foul or tie, and the game is not over")
        }
    };
    table.keep(screen);
    action
}

fn prompt_the_butler(table: &mut Table, victim: PlayerId) -> Action {
    let view = table.view();
    let reach = |table: &mut Table, progress| table.enter(|draft| draft.open = OpenEntry::Butler(progress));
    table.keep("murder");
    reach(table, ButlerProgress::FirstTop);
    if view.time == Time::Night {
        let striker = holding(table, &view.free(), &[Role::Assassin])[0];
        table.enter(|draft| draft.covered = CoveredEntry::Strike(Strike::Landed { striker, victim }));
        table.keep("butler-night");
        return Action::Strike { striker, victim };
    }
    table.keep("first-top");
    reach(table, ButlerProgress::SecondTop);
    table.keep("turns");
    reach(table, ButlerProgress::TurnsOver);
    table.enter(|draft| {
        draft.covered.tap(Answer::Player(victim), &view);
        draft.covered.show_kiss(true);
    });
    table.keep("butler-day");
    Action::ReportDay { victim: Some(victim), kiss: None }
}

fn offer_a_guess(table: &mut Table) {
    let view = table.view();
    if let Some(&ghost) = view.ghosts.first() {
        table.enter(|draft| draft.open = OpenEntry::SteppedUp(ghost));
        table.enter(|draft| draft.covered.tap(Answer::Player(view.living()[0].id), &view));
        table.keep("ghost");
    }
}

fn vote_while_talking(table: &mut Table) {
    if table.view().voting == Voting::Pointing {
        table.act(Action::CollectBallots);
    }
    let (living, seats) = (ids(&table.view().living()), table.view().form.seats());
    table.act(Action::CastBallot { voter: living[0], picks: living[1..=seats].into(), kiss: None });
    table.keep("early-ballots");
    table.enter(|draft| draft.open = OpenEntry::SteppedUp(living[1]));
    table.keep("early-ballot");
}

/// Until the last turn, the mansion jails the two who are least likely to be murdered.
fn condemned(table: &Table) -> Vec<PlayerId> {
    let view = table.view();
    let assassins = holding(table, &view.living(), &[Role::Assassin]);
    match view.form {
        Form::Table => assassins[..1].into(),
        _ if view.turn == WEEKEND_TURNS => assassins,
        _ => {
            let last_first: Vec<Player> = view.living().into_iter().rev().collect();
            holding(table, &last_first, &[Role::Vampire, Role::Guest])[..2].into()
        }
    }
}

fn vote(table: &mut Table) -> Action {
    let (chosen, living) = (condemned(table), ids(&table.view().living()));
    table.branch(|table| {
        vote_by(table, Voting::SecretBallots);
        let view = table.view();
        table.enter(|draft| draft.covered.tap(Answer::Player(living[1]), &view));
        table.keep("ballot");
    });
    vote_by(table, Voting::Pointing);
    table.keep("vote");
    table.branch(|table| {
        let tie = Action::Declare { chosen: Vec::new(), tied: living[..3].into() };
        for screen in ["run-off", "youngest"] {
            if table.session.act(tie.clone()).is_ok() {
                while let Stage::Plea { .. } = table.view().stage {
                    table.keep("plea");
                    table.act(Action::Continue);
                }
                table.keep(screen);
            }
        }
    });
    let hands = chosen.repeat(2);
    let counted = PointedVote {
        tap_meaning: TapMeaning::Hand,
        hands: hands.clone(),
        counting: Some(chosen[0]),
        ..Default::default()
    };
    table.enter(|draft| draft.open = OpenEntry::Vote(counted));
    table.keep("counting");
    Action::CountHands(hands)
}

fn vote_by(table: &mut Table, voting: Voting) {
    if table.view().voting != voting {
        table.act(Action::VoteBy(voting));
    }
}
