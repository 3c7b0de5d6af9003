//! The host by day: the opening, the witness's scene, questions, early ballots, the count to point and pleas.

use crate::scene::*;
use crate::tablet::Tablet;
use rendez_vous::conductor::{Arrival, Command, Event};
use rendez_vous::cue::Line::{self, *};
use rendez_vous::games::fatal::*;
use rendez_vous::party::{PlayerId, all_different, ids};
use rendez_vous::session::{Mark, Session, Undo};
use rendez_vous::store::Data;

fn party(form: Form, voting: Voting, cards: &str) -> Setup {
    let options = Options { mansion_at_nine: true, ..Options::default() };
    let questions = Setup::deal(&people(cards.len()), &options, &mut seeded(1)).unwrap().questions;
    Setup { questions, pleas: true, ..setup(form, voting, cards) }
}

/// C's body has just been found.
fn at_the_body(setup: Setup) -> Tablet {
    let mut session = Session::<Game>::start(setup.clone()).unwrap();
    let night = match setup.form.has_butler() {
        true => vec![Action::Strike { striker: id('A'), victim: id('C') }, Action::Wake],
        false => vec![
            Action::ScriptEnded,
            Action::NameVictim(Some(id('C'))),
            Action::ConfirmDeath { swapped_with: None },
        ],
    };
    for action in setup.seats.iter().map(|seat| Action::CardSeen(seat.player.id)).chain(night) {
        session.act(action).unwrap();
    }
    Tablet::with(session, Arrival::Opening)
}

fn discussing(setup: Setup) -> Tablet {
    let mut tablet = at_the_body(setup);
    tablet.act::<Game>(tablet.view::<Game>().after_discovery());
    tablet
}

fn stage(tablet: &Tablet) -> Stage {
    tablet.view::<Game>().stage
}

fn asked(tablet: &Tablet) -> Vec<Asked> {
    tablet.view::<Game>().record().questions.clone()
}

/// The clock's reading at each question of a discussion that runs its length.
fn question_times(tablet: &mut Tablet) -> Vec<u32> {
    let mut times = Vec::new();
    while tablet.wait_until(600_000, |tablet| asked(tablet).len() > times.len()) {
        times.push(tablet.seconds());
    }
    times
}

fn ballot(voter: char, picks: &str) -> Action {
    Action::CastBallot { voter: id(voter), picks: who(picks), kiss: None }
}

#[test]
fn a_discussion_opens_with_the_turn_who_is_gone_and_what_is_left_to_try() {
    let opening = |scene: &Scene| narration::announcement(&scene.clone().act(Action::Continue).view());
    let mut mansion = Scene::new(TABLET, "XX........");
    assert_eq!(opening(mansion.night('A', 'C')), [FridayNight, OneGone, FiveVotesLeft, Discuss]);
    mansion.condemn("IJ").day(None).condemn("IJ").night('A', 'D').condemn("IJ").day(Some('E')).condemn("IJ");
    assert_eq!(opening(mansion.night('A', 'F')), [SundayNight, FourGone, LastVote, Freed, Discuss]);
    let mut table = Scene::new(Form::Table, "XX.....");
    assert_eq!(
        opening(table.night('A', 'C').condemn("A").night('B', 'D')),
        [SecondNight, ThreeGone, OneAtLarge, Discuss]
    );
}

#[test]
fn a_whole_discussion_is_an_opening_two_questions_a_warning_and_a_count_to_point() {
    let mut tablet = discussing(party(TABLET, Voting::Pointing, "XX........"));
    let times = question_times(&mut tablet);
    let [first, second] = [0, 1].map(|at| discussion::question_line(asked(&tablet)[at].question));
    assert_eq!(
        tablet.heard,
        [
            FridayNight,
            OneGone,
            FiveVotesLeft,
            Discuss,
            AskTheFace,
            first,
            second,
            TimeNearlyUp,
            TwoHands,
            Three,
            Two,
            One,
            Top
        ]
    );
    assert!(times[0] - times[1] >= 45 && times[1] >= 40, "{times:?}");
    assert!(matches!(stage(&tablet), Stage::Pointing { .. }));
}

#[test]
fn a_short_discussion_has_one_question_and_a_long_one_still_two() {
    for (minutes, questions) in [(1, 1), (10, 2)] {
        let mut tablet = at_the_body(party(TABLET, Voting::Pointing, "XX........"));
        tablet.settings.discussion_minutes = minutes;
        tablet.act::<Game>(Action::Continue);
        assert_eq!(question_times(&mut tablet).len(), questions);
    }
}

#[test]
fn one_switch_quietens_the_butler_in_the_middle_of_a_discussion() {
    let mut tablet = discussing(party(TABLET, Voting::Pointing, "XX........"));
    tablet.wait(20_000);
    tablet.settings.fatal.switches.set(HouseRule::Questions, false);
    tablet.send(Event::StepChanged(tablet.cues()));
    assert_eq!(discussion::current_question(&tablet.view::<Game>(), &tablet.settings), None);
    tablet.wait(600_000);
    assert_eq!(asked(&tablet).len(), 1);
}

#[test]
fn a_question_that_the_room_asks_for_takes_the_place_of_the_next() {
    let mut tablet = discussing(party(TABLET, Voting::Pointing, "XX........"));
    tablet.wait(30_000);
    tablet.act::<Game>(Action::Ask);
    tablet.wait(600_000);
    assert_eq!(asked(&tablet).len(), 2);
    assert!(tablet.heard.contains(&discussion::question_line(asked(&tablet)[1].question)));
}

#[test]
fn a_human_butler_is_shown_the_questions_and_the_tablet_does_not_say_them() {
    let mut tablet = discussing(party(BUTLER, Voting::Pointing, "XX........"));
    assert_eq!(question_times(&mut tablet).len(), 2);
    assert_eq!((stage(&tablet), tablet.heard), (Stage::Discussion, vec![TimeNearlyUp, TimeIsUp]));
}

#[test]
fn everyone_living_is_asked_once_before_anyone_twice() {
    let mut scene = Scene::dealt(&party(Form::Table, Voting::Pointing, "XX....."));
    scene.night('A', 'C').act(Action::Continue);
    let players: Vec<PlayerId> =
        (0..12).map(|_| scene.act(Action::Ask).0.asked().last().unwrap().player).collect();
    assert!(players.chunks(6).all(all_different) && !players.contains(&id('C')), "{players:?}");
}

#[test]
fn no_question_returns_in_an_evening_until_all_60_have_been_put() {
    let (mut data, chance, mut heard) = (Data::default(), &mut seeded(4), Vec::<Line>::new());
    data.roster.add_list("A, B, C, D, E, F");
    for _ in 0..7 {
        data.deal::<Game>(chance).unwrap();
        let session = data.game.as_mut().unwrap().of_mut::<Game>().unwrap();
        let players = ids(&session.game().public_view().living());
        let victim =
            players.iter().copied().find(|&id| session.game().seat_view(id).unwrap().role == Role::Guest);
        let night = [
            Action::ScriptEnded,
            Action::NameVictim(victim),
            Action::ConfirmDeath { swapped_with: None },
            Action::Continue,
        ];
        for action in players.into_iter().map(Action::CardSeen).chain(night).chain(vec![Action::Ask; 10]) {
            session.act(action).unwrap();
        }
        heard.extend(session.game().asked().map(|asked| discussion::question_line(asked.question)));
    }
    assert!(all_different(&heard[..60]));
    assert_eq!(heard[60..], heard[..10], "the oldest come back first");
    assert_eq!(
        Line::ALL.iter().filter(|line| line.id().starts_with("Question")).count(),
        Question::all().count()
    );
}

#[test]
fn undo_passes_over_questions() {
    let mut tablet = discussing(Setup { ghosts: true, ..party(TABLET, Voting::Pointing, "XX........") });
    tablet.act::<Game>(Action::Guess { ghost: id('C'), suspects: who("AB") });
    tablet.wait(30_000);
    let (before, heard) = (asked(&tablet), tablet.heard.len());
    assert_eq!((before.len(), tablet.game.next_undo()), (1, Undo::PastReveal));
    tablet.undo();
    tablet.wait(5000);
    assert_eq!((tablet.view::<Game>().ghosts, asked(&tablet), tablet.heard.len()), (who("C"), before, heard));
    while stage(&tablet) == Stage::Discussion {
        tablet.undo();
    }
    assert_eq!((matches!(stage(&tablet), Stage::Discovery { .. }), asked(&tablet)), (true, vec![]));
}

#[test]
fn the_witnesss_scene_waits_for_a_tap_then_runs_on_the_discussions_clock_and_leads_on() {
    let witness = Setup::deal(&people(10), &Options::default(), &mut seeded(1)).unwrap().witness;
    let mut tablet = at_the_body(Setup { witness, ..party(TABLET, Voting::Pointing, "XX........") });
    assert_eq!(tablet.cues().then, None);
    tablet.act::<Game>(Action::HearWitness);
    assert_eq!((stage(&tablet), tablet.view::<Game>().record().testimony.len()), (Stage::Testimony, 4));
    assert!(tablet.wait_until(60_000, |tablet| stage(tablet) == Stage::Discussion));
    assert_eq!(tablet.seconds(), 120 - discussion::TESTIMONY_SECONDS);
    assert_eq!(tablet.heard, [Witness, FridayNight, OneGone, FiveVotesLeft, Discuss]);
    assert!(tablet.commands.contains(&Command::IgnoreTaps));
    assert_eq!(question_times(&mut tablet).len(), 2);
}

#[test]
fn a_ballot_cast_during_the_discussion_can_be_changed_until_it_ends() {
    let mut scene = Scene::new(Form::Table, "XX...");
    assert_eq!(scene.night('A', 'C').act(Action::Continue).refusal(ballot('A', "D")), Refusal::NotNow);
    scene.act(Action::CollectBallots).act(ballot('D', "E")).act(ballot('E', "A")).act(ballot('D', "A"));
    assert_eq!(
        (scene.refusal(ballot('C', "A")), scene.refusal(ballot('A', "A"))),
        (Refusal::NotEligible, Refusal::NotEligible)
    );
    assert_eq!(narration::announcement(&scene.act(Action::Continue).view()), [PassTheTablet]);
    assert_eq!(
        (scene.view().may_step_up(), scene.refusal(ballot('D', "B"))),
        (who("AB"), Refusal::NotEligible)
    );
    assert_eq!(narration::announcement(&scene.act(ballot('A', "D")).view()), []);
    let view = scene.act(ballot('B', "E")).view();
    assert_eq!(
        "ADE".chars().map(|name| view.record().votes_against(id(name)).unwrap()).collect::<Vec<_>>(),
        [2, 1, 1]
    );
}

#[test]
fn a_full_ballot_box_is_counted_only_by_a_tap_and_undoing_that_leaves_a_mark() {
    let mut tablet = discussing(party(Form::Table, Voting::SecretBallots, "XX..."));
    for (voter, pick) in [('A', "D"), ('B', "A"), ('D', "A"), ('E', "A")] {
        tablet.enter::<Game>(OpenEntry::SteppedUp(id(voter)));
        tablet.act::<Game>(ballot(voter, pick));
        assert_eq!(tablet.game.of::<Game>().unwrap().draft(), &Draft::default(), "the cover has gone");
    }
    tablet.wait(600_000);
    assert_eq!((stage(&tablet), tablet.heard.last()), (Stage::Discussion, Some(&TimeIsUp)));
    tablet.act::<Game>(Action::Continue);
    assert!(matches!(stage(&tablet), Stage::Sentence { chosen, .. } if chosen == who("A")));
    tablet.undo();
    assert_eq!(tablet.game.marks(), [Mark::UndidReveal { turn: 1 }]);
}

#[test]
fn nobody_is_asked_anything_while_a_ballot_hides_the_screen() {
    let mut tablet = discussing(party(Form::Table, Voting::SecretBallots, "XX..."));
    tablet.enter::<Game>(OpenEntry::SteppedUp(id('A')));
    assert_eq!((question_times(&mut tablet), stage(&tablet)), (vec![], Stage::Discussion));
}

#[test]
fn a_departure_drops_the_early_ballots_and_says_so() {
    let mut scene = Scene::with_ballots(TABLET, "XX.......");
    assert_eq!(scene.night('A', 'C').act(Action::Continue).view().effect_of_leaving(id('E')), None);
    assert_eq!(
        scene.act(ballot('D', "AB")).view().effect_of_leaving(id('E')),
        Some(DepartureEffect::VoteRestarts)
    );
    assert_eq!(scene.act(Action::GoHome(id('E'))).view().open_ballot.unwrap().waiting.len(), 7);
}

#[test]
fn a_discussion_with_secret_ballots_lasts_as_long_as_its_queue() {
    let seconds = |voting, voters| forecast::discussion_seconds(2, voting, voters);
    assert_eq!(
        [
            seconds(Voting::Pointing, 19),
            seconds(Voting::SecretBallots, 5),
            seconds(Voting::SecretBallots, 19)
        ],
        [120, 120, 270]
    );
}

#[test]
fn up_to_four_candidates_plead_in_turn_before_a_run_off() {
    let tied = |candidates, pleas| {
        let mut tablet = discussing(Setup { pleas, ..party(TABLET, Voting::Pointing, "XX........") });
        tablet.act::<Game>(Action::Continue);
        tablet.act::<Game>(Action::Declare { chosen: vec![], tied: who(candidates) });
        let mut speakers = Vec::new();
        while let before @ Stage::Plea { speaker, .. } = stage(&tablet) {
            speakers.push(speaker);
            assert!(tablet.wait_until(16_000, |tablet| stage(tablet) != before));
        }
        tablet.wait(20_000);
        (speakers, tablet.heard)
    };
    let count = [TwoHands, Three, Two, One, Top];
    assert_eq!(
        tied("ABDE", true),
        (who("ABDE"), [[PleaFirst, PleaNext, PleaNext, PleaNext, VoteAgain], count].concat())
    );
    for unpleaded in [tied("ABDEF", true), tied("ABD", false)] {
        assert_eq!(unpleaded, (vec![], [&[Tie][..], &count].concat()));
    }
}
