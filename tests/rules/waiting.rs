//! What spares the room a wait: any order, public confirmations, totals, and skipping to the end.

use crate::scene::*;
use rendez_vous::games::fatal::*;
use rendez_vous::party::ids;
use rendez_vous::session::{Rules, Session};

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
    (PointedVote { tap_meaning: TapMeaning::Hand, ..PointedVote::default() }, Poll::first(who("ABC"), 2))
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
    assert_eq!(vote.action(&poll, 10), Err(VoteProblem::TooManyFor(id('B'))));
}

#[test]
fn a_declaration_that_cannot_be_confirmed_says_what_it_lacks() {
    let gap = |seats, tap_meaning, chosen, tied| {
        let vote = PointedVote {
            tap_meaning,
            chosen: who(chosen).into(),
            tied: who(tied).into(),
            ..PointedVote::default()
        };
        vote.action(&Poll::first(who("ABCD"), seats), 4).err()
    };
    assert_eq!(gap(1, TapMeaning::Tied, "A", "BC"), Some(VoteProblem::NoSeatLeft));
    assert_eq!(gap(2, TapMeaning::MostVotes, "A", ""), Some(VoteProblem::Leaders));
    assert_eq!(gap(2, TapMeaning::Tied, "A", "B"), Some(VoteProblem::Tied));
    assert_eq!(gap(2, TapMeaning::Tied, "A", "BC"), None);
}

#[test]
fn only_a_clear_result_goes_on_without_being_confirmed() {
    let view = Scene::new(TABLET, "XX.......").night('A', 'C').discuss().view();
    let settled = |tap_meaning, names| {
        let mut entry = OpenEntry::Vote(PointedVote { tap_meaning, ..Default::default() });
        who(names).into_iter().for_each(|id| entry.tap(id, &view));
        entry.settled_vote(&view)
    };
    assert_eq!(
        settled(TapMeaning::MostVotes, "HI"),
        Some(Action::Declare { chosen: who("HI"), tied: vec![] })
    );
    assert_eq!(
        [
            settled(TapMeaning::MostVotes, "H"),
            settled(TapMeaning::Tied, "HI"),
            settled(TapMeaning::Hand, "HI")
        ],
        [None, None, None]
    );
}

#[test]
fn a_run_off_is_entered_in_the_way_that_the_first_round_was() {
    let tap_meaning = |first_round| {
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
        session.draft().open.vote().tap_meaning
    };
    assert_eq!(tap_meaning(Action::CountHands(who("AABB"))), TapMeaning::Hand);
    assert_eq!(tap_meaning(Action::Declare { chosen: vec![], tied: who("AB") }), TapMeaning::MostVotes);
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
        [(12, Some(VoteProblem::TooManyFor(id('A')))), (12, None), (2, None)]
    );
}
