//! What has been entered and not yet confirmed, and how Undo treats it.

use crate::play_outs::{any_action, any_setup};
use crate::scene::*;
use rendez_vous::draft::{Answer, Entry};
use rendez_vous::games::dating::{self, Library};
use rendez_vous::games::fatal::*;
use rendez_vous::party::ids;
use rendez_vous::session::{Mark, Rules, Session, StepChange, Undo};

const CARDS: &str = "XXk.......";

fn after_the_deal(voting: Voting, actions: impl IntoIterator<Item = Action>) -> Session<Game> {
    let mut session = Session::start(setup(BUTLER, voting, CARDS)).unwrap();
    for action in ids(&people(CARDS.len())).into_iter().map(Action::CardSeen).chain(actions) {
        session.act(action).unwrap();
    }
    session
}

fn strike() -> Action {
    Action::Strike { striker: id('A'), victim: id('J') }
}

fn at_the_vote(voting: Voting) -> Session<Game> {
    after_the_deal(voting, [strike(), Action::Wake, Action::Continue, Action::Continue])
}

fn at_the_days_notes() -> Session<Game> {
    let mut session = at_the_vote(Voting::Pointing);
    for action in
        [Action::Declare { chosen: who("GH"), tied: vec![] }, Action::PassSentence, Action::Continue]
    {
        session.act(action).unwrap();
    }
    session.enter(|draft| draft.open = OpenEntry::Butler(ButlerProgress::TurnsOver));
    session
}

/// Taps these names behind the cover, and returns what the main button would then do.
fn tap(session: &mut Session<Game>, names: &str) -> Result<Action, Unanswered> {
    let view = session.game().public_view();
    for name in who(names) {
        session.enter(|draft| draft.covered.tap(Answer::Player(name), &view));
    }
    session.draft().covered.action(&view, view.holder(session.draft().open.stepped_up()))
}

#[test]
fn a_second_tap_corrects_the_wink_and_the_kiss_is_asked_only_after_a_button() {
    let mut day = at_the_days_notes();
    assert_eq!(
        [tap(&mut day, ""), tap(&mut day, "FI")],
        [Err(Unanswered::FirstQuestion), Err(Unanswered::KissNotShown)]
    );
    day.enter(|draft| draft.covered.show_kiss(true));
    assert_eq!(tap(&mut day, "EE"), Err(Unanswered::Kiss));
    assert_eq!(tap(&mut day, "ED"), Ok(Action::ReportDay { victim: Some(id('I')), kiss: Some(id('D')) }));
    day.undo();
    assert_eq!(
        day.draft().covered,
        CoveredEntry::Day { victim: Some(Answer::Player(id('I'))), kiss: Kiss::Asking(None) }
    );
    day.undo();
    assert_eq!(day.draft().covered, CoveredEntry::Day { victim: None, kiss: Kiss::SetAside(None) });
}

#[test]
fn a_kiss_entered_as_nobody_comes_back_with_undo_and_starting_over_clears_the_day() {
    let mut day = at_the_days_notes();
    day.act(Action::ReportDay { victim: Some(id('E')), kiss: None }).unwrap();
    day.undo();
    assert_eq!(day.draft().covered.kiss(), Kiss::SetAside(Some(Answer::Nobody)));
    day.enter(|draft| draft.open = OpenEntry::Butler(ButlerProgress::SettingTheScene));
    assert_eq!(day.draft().covered, CoveredEntry::Nothing);
}

#[test]
fn a_ballot_keeps_its_last_two_names_and_never_the_voters_own() {
    let mut ballot = at_the_vote(Voting::SecretBallots);
    assert_eq!(tap(&mut ballot, "AB"), Err(Unanswered::FirstQuestion));
    assert_eq!(
        tap(&mut ballot, "CD"),
        Ok(Action::CastBallot { voter: id('A'), picks: who("CD"), kiss: None })
    );
}

#[test]
fn a_tap_on_an_assassin_corrects_the_striker_and_any_other_the_victim() {
    let after = |names: &str| {
        let mut entry = CoveredEntry::Strike(Strike::Unseen);
        names.chars().for_each(|name| entry.tap_strike(id(name), name < 'C'));
        entry.strike()
    };
    let landed = Strike::Landed { striker: id('B'), victim: id('D') };
    assert_eq!(["AB", "ACDB", "ACA"].map(after), [Strike::By(id('B')), landed, Strike::Unseen]);
}

#[test]
fn an_entry_of_another_step_is_dropped() {
    let mut vote = at_the_vote(Voting::Pointing);
    vote.enter(|draft| *draft = Game::draft_of(&strike()));
    assert_eq!(
        *vote.draft(),
        Draft { open: OpenEntry::Vote(PointedVote::default()), covered: CoveredEntry::Nothing }
    );
}

#[test]
fn undo_brings_back_the_hands_counted_then_takes_them_one_at_a_time() {
    let mut session = at_the_vote(Voting::Pointing);
    session.act(Action::CountHands(who("DDE"))).unwrap();
    assert_eq!(session.undo(), StepChange::NewStep);
    assert_eq!(session.draft().open.vote().tap_meaning, TapMeaning::Hand);
    for left in ["DDE", "DD", "D"] {
        assert_eq!(session.draft().open.vote().hands, who(left));
        assert_eq!(session.undo(), StepChange::SameStep);
    }
    session.undo();
    assert_eq!(session.game().public_view().stage, Stage::Discussion);
}

#[test]
fn undo_shows_hands_that_are_out_of_sight_before_it_takes_any() {
    let mut session = at_the_vote(Voting::Pointing);
    session.enter(|draft| draft.open.change_vote(|vote| vote.hands = who("DE")));
    session.undo();
    assert_eq!(
        (session.draft().open.vote().tap_meaning, &session.draft().open.vote().hands),
        (TapMeaning::Hand, &who("DE"))
    );
}

#[test]
fn a_butlers_undo_keeps_the_names_and_the_top_and_reopens_no_card() {
    let mut session = after_the_deal(Voting::Pointing, [strike()]);
    for left in [Strike::Landed { striker: id('A'), victim: id('J') }, Strike::By(id('A')), Strike::Unseen] {
        assert_eq!(session.next_undo(), Undo::Free);
        session.undo();
        assert_eq!(
            (session.draft().open.butler_progress(), session.draft().covered.strike()),
            (ButlerProgress::FirstTop, left)
        );
    }
    session.undo();
    assert_eq!((session.draft().is_empty(), session.next_undo()), (true, Undo::PastReveal));
}

#[test]
fn a_ballot_comes_back_only_with_a_mark() {
    let mut session = at_the_vote(Voting::SecretBallots);
    session.act(Action::CastBallot { voter: id('A'), picks: who("ED"), kiss: None }).unwrap();
    assert_eq!(session.next_undo(), Undo::PastReveal);
    session.undo();
    assert_eq!(
        (session.draft().covered.suspects().to_vec(), session.marks()),
        (who("ED"), &[Mark::UndidReveal { turn: 1 }][..])
    );
}

#[test]
fn what_is_behind_a_closed_cover_goes_in_one_tap_however_much_it_is() {
    for kissed in [None, Some(Answer::Player(id('E')))] {
        let mut session = at_the_days_notes();
        session.enter(|draft| {
            draft.covered = CoveredEntry::Day { victim: Some(Answer::Nobody), kiss: Kiss::Asking(kissed) }
        });
        assert_eq!([session.erase_covered_entry(), session.erase_covered_entry()], [true, false]);
        assert_eq!(session.draft().open.butler_progress(), ButlerProgress::TurnsOver);
    }
}

#[test]
fn a_departure_takes_only_the_leaver_out_of_a_draft_unless_it_restarts_the_step() {
    let mut night = after_the_deal(Voting::Pointing, []);
    night.enter(|draft| *draft = Game::draft_of(&strike()));
    assert_eq!(night.act(Action::GoHome(id('J'))), Ok(StepChange::SameStep));
    assert_eq!(
        (night.draft().open.butler_progress(), night.draft().covered.strike()),
        (ButlerProgress::FirstTop, Strike::By(id('A')))
    );

    let mut vote = at_the_vote(Voting::Pointing);
    vote.enter(|draft| draft.open.change_vote(|vote| vote.hands = who("DE")));
    assert_eq!((vote.act(Action::GoHome(id('F'))), vote.draft().is_empty()), (Ok(StepChange::NewStep), true));
}

#[test]
fn whatever_is_undone_can_be_confirmed_again_from_its_draft() {
    let mut checked = 0;
    for seed in 0..60 {
        let chance = &mut seeded(seed);
        let mut session = Session::<Game>::start(any_setup(5 + seed as usize % 10, chance)).unwrap();
        while !session.game().is_over() {
            let view = session.game().public_view();
            let action = any_action(&view, chance);
            if session.act(action.clone()).is_err() {
                continue;
            }
            let mut undone = session.clone();
            undone.undo();
            let Draft { open, covered } = undone.draft().clone();
            let again = match (&view.stage, &action) {
                (_, Action::GoHome(_) | Action::HandOver(_)) => continue,
                (_, Action::CountHands(hands)) if hands.is_empty() => continue,
                (_, Action::VoteBy(_)) => continue,
                (Stage::Pointing { poll, .. }, _) => open.vote().action(poll, usize::MAX).unwrap(),
                (Stage::Deal { .. }, _) => Action::CardSeen(view.holder(open.stepped_up()).unwrap()),
                // A death that is confirmed in public has no draft.
                (Stage::Confirming { swap_choices: None, .. }, _) => continue,
                (
                    _,
                    Action::Guess { .. }
                    | Action::CastBallot { .. }
                    | Action::Strike { .. }
                    | Action::ReportDay { .. }
                    | Action::ConfirmDeath { .. },
                ) => covered.action(&view, view.holder(open.stepped_up())).unwrap(),
                _ => continue,
            };
            assert_eq!(again, action, "seed {seed}");
            checked += 1;
        }
    }
    assert!(checked > 500, "only {checked} entries were undone");
}

#[test]
fn a_hands_choice_outlives_a_join_and_comes_back_with_an_undo() {
    let everyone = people(4);
    let setup = dating::Setup::deal(&everyone[..3], &Default::default(), &Library::default(), &mut seeded(1));
    let mut session = Session::<dating::Game>::start(setup.unwrap()).unwrap();
    let hand = session.game().hand_view().unwrap();
    let mut picks = dating::HandPicks { name: "P1".into(), ..Default::default() };
    for at in [0, 8, 6, 7] {
        picks.tap_trait(&hand.cards[at], &hand);
    }
    picks.tap_discard(&hand.cards[1], &hand);
    assert_eq!(*picks.cards, [8, 6, 7].map(|at| hand.cards[at].id));
    session.enter(|draft| draft.covered = dating::CoveredEntry::Character(picks.clone()));
    assert_eq!(session.act(dating::Action::Join(everyone[3].clone())), Ok(StepChange::SameStep));
    assert_eq!(session.draft().covered.picks(), picks);

    session.act(picks.action().unwrap()).unwrap();
    assert!(session.draft().is_empty());
    session.undo();
    assert_eq!(session.draft().covered.picks(), picks);
}

#[test]
fn finalists_and_a_choice_can_be_confirmed_only_when_complete() {
    let after = |mut entry: dating::OpenEntry, names| {
        who(names).into_iter().for_each(|name| entry.tap_chosen(name));
        entry.tap_guessed_right(id('D'));
        entry.action()
    };
    let finalists = |names| after(dating::OpenEntry::Finalists(Default::default()), names);
    let choice = |names| after(dating::OpenEntry::Choice { winner: None, right: Default::default() }, names);
    assert_eq!(["B", "BCD"].map(finalists), [None, Some(crate::bistro::ballotage('C', 'D'))]);
    assert_eq!(["BB", "BC"].map(choice), [None, Some(crate::bistro::choose('C', "D"))]);
}
