//! What spares the room a wait: any order, public confirmations, totals, and skipping to the end.

use crate::scene::*;
use rendez_vous::draft::Answer;
use rendez_vous::fatal::*;
use rendez_vous::party::ids;
use rendez_vous::session::Session;

#[test]
fn cards_are_seen_in_any_order_and_the_tablet_goes_on_from_the_last() {
    let mut scene = Scene(Game::start(&setup(Form::Table, Voting::Pointing, "XX...")).unwrap());
    assert_eq!(scene.act(Action::CardSeen(id('C'))).view().may_step_up(), who("DEAB"));
    assert_eq!(scene.refusal(Action::CardSeen(id('C'))), Refusal::NotEligible);
    who("BEAD").into_iter().for_each(|player| _ = scene.act(Action::CardSeen(player)));
    assert_eq!(scene.stage(), Stage::Murder { again: false });
}

#[test]
fn the_way_to_vote_is_chosen_at_each_vote_and_ballots_come_in_any_order() {
    let mut scene = Scene::new(Form::Table, "XX...");
    let ballot = |voter, pick| Action::CastBallot { voter: id(voter), picks: who(pick), kiss: None };
    scene.night('A', 'C').act(Action::Continue).act(Action::VoteBy(Voting::SecretBallots));
    assert!(matches!(scene.clone().act(Action::VoteBy(Voting::Pointing)).stage(), Stage::Pointing { .. }));
    assert_eq!(scene.act(ballot('D', "A")).view().may_step_up(), who("EAB"));
    assert_eq!(scene.refusal(ballot('D', "A")), Refusal::NotEligible);
    assert_eq!(scene.refusal(Action::VoteBy(Voting::Pointing)), Refusal::NotNow);
    scene.act(ballot('B', "A")).act(ballot('E', "A")).act(ballot('A', "D")).sentence();
    let turn = &scene.view().history[0];
    assert_eq!((turn.votes_against(id('A')), &turn.condemned), (Some(3), &who("A")));
}

#[test]
fn only_a_night_with_a_vampire_in_the_deck_is_confirmed_in_private() {
    let is_private = |scene: &mut Scene| {
        matches!(scene.name_victim('E').stage(), Stage::Confirming { swap_choices: Some(_), .. })
    };
    assert!(is_private(&mut Scene::new(TABLET, "XXV......")));
    assert!(!is_private(&mut Scene::new(TABLET, "XX.......")));
    assert!(!is_private(Scene::new(TABLET, "XXV......").night('A', 'D').condemn("HI")));
}

#[test]
fn an_assassin_confirmed_as_victim_in_public_marks_the_board_and_the_turn_is_replayed() {
    let mut scene = Scene::new(TABLET, "XX.......");
    assert_eq!(
        scene.name_victim('A').act(Action::ConfirmDeath { swapped_with: None }).stage(),
        Stage::Foul(id('A'))
    );
    let view = scene.act(Action::Replay).view();
    assert_eq!(
        (&view.stage, &view.history[0].fouls, view.living().len()),
        (&Stage::Murder { again: true }, &who("A"), 9)
    );
}

#[test]
fn a_butler_can_enter_a_vampire_who_forgot_and_sees_who_is_charmed() {
    let mut scene = Scene::new(BUTLER, "XXVk.....");
    scene.act(Action::Strike { striker: id('A'), victim: id('C') }).act(Action::WakeWithoutSwap);
    assert_eq!((scene.outcome(), scene.role('A')), (Outcome::Died(id('C')), Role::Assassin));
    let is_charmed = |scene: &Scene| scene.0.butler_view().unwrap().seats[4].charmed;
    assert!(is_charmed(scene.condemn("HI").act(Action::ReportDay { victim: None, kiss: Some(id('E')) })));
    assert!(!is_charmed(scene.condemn("HI").night('A', 'D')));
}

#[test]
fn a_table_game_can_be_skipped_only_once_the_assassins_outnumber_the_guests() {
    let mut scene = Scene::new(Form::Table, "XX....");
    assert_eq!(scene.clone().night('A', 'C').act(Action::Continue).refusal(Action::Concede), Refusal::NotNow);
    assert!(!scene.night('A', 'C').condemn("D").view().is_decided);
    assert!(scene.night('A', 'E').act(Action::Continue).view().is_decided);
    assert_eq!(scene.act(Action::Concede).winner(), Some(Side::Assassins));
}

#[test]
fn the_dead_can_leave_and_the_tablet_passes_on_without_restarting_the_vote() {
    let mut scene = Scene::with_ballots(TABLET, "XX.......");
    scene.night('A', 'C').condemn("HI").day(Some('D')).discuss();
    let stage = scene.act(Action::CastBallot { voter: id('A'), picks: who("HI"), kiss: None }).stage();
    let view = scene.act(Action::GoHome(id('D'))).view();
    assert_eq!((&view.stage, view.keeper, ids(&scene.0.gone())), (&stage, Some(id('C')), who("D")));
    assert_eq!(scene.refusal(Action::GoHome(id('D'))), Refusal::NotEligible);
}

#[test]
fn whoever_is_put_in_charge_keeps_the_tablet_and_paces_the_night_only_once_dead() {
    let mut scene =
        Scene::dealt(&Setup { keeper: Some(id('E')), ..setup(TABLET, Voting::Pointing, "XX.......") });
    let view = scene.night('A', 'C').view();
    assert_eq!((view.keeper, view.night_watcher()), (Some(id('E')), None));
    assert!(scene.condemn("HI").day(Some('E')).view().night_watcher().is_some());
}

fn counting() -> (PointedVote, Poll) {
    (PointedVote { tally: Tally::Hand, ..PointedVote::default() }, Poll::first(who("ABC"), 2))
}

#[test]
fn a_total_is_typed_and_any_one_is_corrected() {
    let (mut vote, poll) = counting();
    let mut enter = |name, digits: &[usize]| {
        vote.tap(id(name), &poll);
        digits.iter().for_each(|&digit| vote.type_digit(digit, 20));
        ['A', 'B'].map(|name| vote.hands_at(id(name)))
    };
    assert_eq!(enter('A', &[1, 2]), [12, 0]);
    assert_eq!(enter('B', &[7]), [12, 7]);
    assert_eq!(enter('A', &[3, 9]), [39, 7]);
    assert_eq!(enter('A', &[3, 9, 9]), [9, 7]);
    assert_eq!(enter('B', &[]), [9, 8]);
}

#[test]
fn nobody_gets_more_votes_than_there_are_other_voters() {
    let (mut vote, poll) = counting();
    vote.hands = vec![id('B'); 9];
    assert!(vote.action(&poll, 10).is_ok());
    vote.tap(id('B'), &poll);
    assert_eq!(vote.action(&poll, 10), Err(Gap::TooManyFor(id('B'))));
}

#[test]
fn a_declaration_that_cannot_be_confirmed_says_what_it_lacks() {
    let gap = |seats, tally, chosen, tied| {
        let vote = PointedVote {
            tally,
            chosen: who(chosen).into(),
            tied: who(tied).into(),
            ..PointedVote::default()
        };
        vote.action(&Poll::first(who("ABCD"), seats), 4).err()
    };
    assert_eq!(gap(1, Tally::Tied, "A", "BC"), Some(Gap::NoSeatLeft));
    assert_eq!(gap(2, Tally::MostVotes, "A", ""), Some(Gap::Leaders));
    assert_eq!(gap(2, Tally::Tied, "A", "B"), Some(Gap::Tied));
    assert_eq!(gap(2, Tally::Tied, "A", "BC"), None);
}

#[test]
fn a_run_off_is_entered_in_the_way_that_the_first_round_was() {
    let tally = |first_round| {
        let mut session = Session::<Game>::start(setup(Form::Table, Voting::Pointing, "XX...")).unwrap();
        let night = [
            Action::ScriptEnded,
            Action::NameVictim(Some(id('C'))),
            Action::ConfirmDeath { swapped_with: None },
        ];
        let deal = who("ABCDE").into_iter().map(Action::CardSeen);
        deal.chain(night)
            .chain([Action::Continue, Action::Continue, first_round])
            .for_each(|action| _ = session.act(action).unwrap());
        session.draft().open.vote.tally
    };
    assert_eq!(tally(Action::CountHands(who("AABB"))), Tally::Hand);
    assert_eq!(tally(Action::Declare { chosen: vec![], tied: who("AB") }), Tally::MostVotes);
}

#[test]
fn two_digits_that_are_too_many_votes_are_named_as_such() {
    let typed = |voters| {
        let (mut vote, poll) = counting();
        vote.tap(id('A'), &poll);
        [1, 2].into_iter().for_each(|digit| vote.type_digit(digit, voters));
        (vote.hands_at(id('A')), vote.action(&poll, voters).err())
    };
    assert_eq!(
        [typed(12), typed(13), typed(8)],
        [(12, Some(Gap::TooManyFor(id('A')))), (12, None), (2, None)]
    );
}

#[test]
fn a_second_tap_corrects_the_first_and_the_kiss_is_asked_only_after_a_button() {
    let (mut ballot, mut day, mut night) = <(CoveredEntry, CoveredEntry, CoveredEntry)>::default();
    who("ABC").into_iter().for_each(|name| ballot.tap_ballot(Answer::Player(name), 2));
    assert_eq!((ballot.suspects.to_vec(), ballot.kissed), (who("BC"), None));
    who("FI").into_iter().for_each(|name| day.tap_day(Answer::Player(name)));
    assert_eq!((day.winked_at, day.kissed), (Some(Answer::Player(id('I'))), None));
    assert_eq!(
        [true, false].map(|asks_kiss| day.next_step(true, asks_kiss)),
        [NextStep::AskKiss, NextStep::Confirm]
    );
    "ACDB".chars().for_each(|name| night.tap_strike(id(name), name < 'C'));
    assert_eq!(night.strike.to_vec(), who("BD"));
}

#[test]
fn a_kiss_entered_as_nobody_comes_back_with_undo_and_starting_over_clears_the_day() {
    let mut session = Session::<Game>::start(setup(BUTLER, Voting::Pointing, "XXk......")).unwrap();
    let night = [Action::Strike { striker: id('A'), victim: id('D') }, Action::Wake, Action::Continue];
    let vote = [Action::Continue, Action::Declare { chosen: who("HI"), tied: vec![] }, Action::PassSentence];
    let day = [Action::Continue, Action::ReportDay { victim: Some(id('E')), kiss: None }];
    for action in who("ABCDEFGHI").into_iter().map(Action::CardSeen).chain(night).chain(vote).chain(day) {
        session.act(action).unwrap();
    }
    session.undo();
    assert_eq!(session.draft().covered.kissed, Some(Answer::Nobody));
    session.enter(|draft| draft.open.cue = ButlerCue::SettingTheScene);
    assert_eq!(session.draft().covered, CoveredEntry::default());
}
