use crate::scene::*;
use rendez_vous::games::fatal::*;

/// Eight voters in the mansion, or six at the table.
fn vote(form: Form) -> Scene {
    let mut scene = Scene::new(form, if form == Form::Table { "....XX." } else { "....XX..." });
    scene.night('E', 'G').discuss();
    scene
}

/// The votes for A, B, C and D.
fn hands(counts: [usize; 4]) -> Action {
    Action::CountHands(who("ABCD").into_iter().zip(counts).flat_map(|(id, count)| vec![id; count]).collect())
}

#[track_caller]
fn assert_chosen(scene: &Scene, expected: &str) {
    let Stage::Sentence { chosen, .. } = scene.stage() else { panic!("{:?}", scene.stage()) };
    assert_eq!(chosen, who(expected));
}

#[track_caller]
fn assert_tied(scene: &Scene, candidates: &str, hands: usize) {
    let (Stage::Pointing { poll, .. } | Stage::Youngest { poll, .. }) = scene.stage() else { panic!() };
    assert_eq!((poll.candidates, poll.open_seats, poll.is_run_off), (who(candidates), hands, true));
}

#[test]
fn those_clear_of_the_cut_are_seated() {
    assert_chosen(vote(BUTLER).act(hands([6, 5, 3, 2])), "AB");
}

#[test]
fn a_tie_that_fits_the_seats_needs_no_run_off() {
    assert_chosen(vote(BUTLER).act(hands([5, 5, 4, 2])), "AB");
}

#[test]
fn a_tie_for_second_is_run_off_with_one_hand() {
    let mut scene = vote(BUTLER);
    assert_tied(scene.act(hands([7, 4, 4, 1])), "BC", 1);
    assert_eq!(scene.refusal(hands([1, 3, 4, 0])), Refusal::NotEligible);
    assert_chosen(scene.act(hands([0, 3, 5, 0])), "AC");
}

#[test]
fn a_run_off_can_seat_one_and_leave_the_other_seat_to_the_younger() {
    let mut scene = vote(BUTLER);
    assert_tied(scene.act(hands([5, 5, 5, 1])), "ABC", 2);
    assert_tied(scene.act(hands([6, 5, 5, 0])), "BC", 1);
    assert_chosen(scene.act(Action::NameYoungest(who("C"))), "AC");
}

#[test]
fn two_level_votes_seat_the_two_youngest() {
    let mut scene = vote(BUTLER);
    assert_tied(scene.act(hands([4; 4])).act(hands([4; 4])), "ABCD", 2);
    assert_eq!(scene.refusal(Action::NameYoungest(who("D"))), Refusal::WrongNumber);
    assert_chosen(scene.act(Action::NameYoungest(who("DB"))), "DB");
}

#[test]
fn someone_beaten_in_the_run_off_is_safe_however_young() {
    let mut scene = vote(Form::Table);
    assert_tied(scene.act(hands([2, 2, 2, 0])).act(hands([3, 3, 0, 0])), "AB", 1);
    assert_eq!(scene.refusal(Action::NameYoungest(who("C"))), Refusal::NotEligible);
    assert_chosen(scene.act(Action::DrawLots), "B");
}

#[test]
fn age_is_asked_only_after_a_run_off() {
    let mut scene = vote(Form::Table);
    assert_eq!(scene.act(hands([3, 3, 0, 0])).refusal(Action::NameYoungest(who("A"))), Refusal::NotNow);
}

#[test]
fn a_declared_result_must_settle_the_round() {
    let declare = |chosen, tied| Action::Declare { chosen: who(chosen), tied: who(tied) };
    let mut scene = vote(BUTLER);
    for (chosen, tied) in [("A", ""), ("AA", ""), ("ABC", ""), ("A", "B"), ("A", "AB"), ("AB", "CD")] {
        assert_eq!(scene.refusal(declare(chosen, tied)), Refusal::WrongNumber);
    }
    assert_eq!(scene.refusal(declare("AG", "")), Refusal::NotEligible);
    assert_tied(scene.act(declare("A", "BC")), "BC", 1);
}

#[test]
fn a_count_that_does_not_add_up_is_accepted() {
    assert_chosen(vote(BUTLER).act(hands([2, 1, 0, 0])), "AB");
}

#[test]
fn a_ballot_names_one_other_living_player_for_each_seat() {
    let mut scene = Scene::with_ballots(BUTLER, "....XX...");
    scene.night('E', 'G').discuss();
    let refusal = |picks| scene.refusal(Action::CastBallot { voter: id('A'), picks: who(picks), kiss: None });
    assert_eq!(["", "B", "BB"].map(refusal), [Refusal::WrongNumber; 3]);
    assert_eq!(["AB", "BG"].map(refusal), [Refusal::NotEligible; 2]);
}

#[test]
fn everyone_alive_votes_in_a_secret_run_off() {
    let mut scene = Scene::with_ballots(Form::Table, "....XX.");
    scene
        .night('E', 'G')
        .discuss()
        .ballots(|voter| (if "BCD".contains(voter) { "A" } else { "B" }.into(), None));
    scene.ballots(|voter| (if voter == 'A' { "B" } else { "A" }.into(), None));
    assert_eq!(scene.stage(), Stage::Sentence { chosen: who("A"), totals: vec![(id('A'), 5), (id('B'), 1)] });
}
