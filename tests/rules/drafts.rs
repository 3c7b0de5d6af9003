//! What has been entered and not yet confirmed, and how Undo treats it.

use crate::play_outs::{any_action, any_setup};
use crate::scene::*;
use rendez_vous::dating::{self, Library};
use rendez_vous::draft::{Answer, Entry};
use rendez_vous::fatal::*;
use rendez_vous::party::ids;
use rendez_vous::session::{Mark, Move, Session, Undo};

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

#[test]
fn undo_brings_back_the_hands_counted_then_takes_them_one_at_a_time() {
    let mut session = at_the_vote(Voting::Pointing);
    session.act(Action::CountHands(who("DDE"))).unwrap();
    assert_eq!(session.undo(), Move::NewStep);
    assert_eq!(session.draft().open.vote.tally, Tally::Hand);
    for left in ["DDE", "DD", "D"] {
        assert_eq!(session.draft().open.vote.hands, who(left));
        assert_eq!(session.undo(), Move::SameStep);
    }
    session.undo();
    assert_eq!(session.game().public_view().stage, Stage::Discussion);
}

#[test]
fn undo_shows_hands_that_are_out_of_sight_before_it_takes_any() {
    let mut session = at_the_vote(Voting::Pointing);
    session.enter(|draft| draft.open.vote.hands = who("DE"));
    session.undo();
    assert_eq!(
        (session.draft().open.vote.tally, &session.draft().open.vote.hands),
        (Tally::Hand, &who("DE"))
    );
}

#[test]
fn a_butlers_undo_keeps_the_names_and_the_top_and_reopens_no_card() {
    let mut session = after_the_deal(Voting::Pointing, [strike()]);
    for left in ["AJ", "A", ""] {
        assert_eq!(session.next_undo(), Undo::Free);
        session.undo();
        assert_eq!(
            (session.draft().open.cue, session.draft().covered.strike.to_vec()),
            (ButlerCue::FirstTop, who(left))
        );
    }
    session.undo();
    assert_eq!((session.draft(), session.next_undo()), (&Draft::default(), Undo::PastReveal));
}

#[test]
fn a_ballot_comes_back_only_with_a_mark() {
    let mut session = at_the_vote(Voting::SecretBallots);
    session.act(Action::CastBallot { voter: id('A'), picks: who("ED"), kiss: None }).unwrap();
    assert_eq!(session.next_undo(), Undo::PastReveal);
    session.undo();
    assert_eq!(
        (session.draft().covered.suspects.to_vec(), session.marks()),
        (who("ED"), &[Mark::UndidReveal { turn: 1 }][..])
    );
}

#[test]
fn what_is_behind_a_closed_cover_goes_in_one_tap_however_much_it_is() {
    for kissed in [None, Some(Answer::Player(id('E')))] {
        let mut session = after_the_deal(Voting::Pointing, []);
        session.enter(|draft| {
            draft.open.cue = ButlerCue::TurnsOver;
            (draft.covered.winked_at, draft.covered.kissed) = (Some(Answer::Nobody), kissed);
        });
        assert_eq!([session.clear_covered(), session.clear_covered()], [true, false]);
        assert_eq!(session.draft().open.cue, ButlerCue::TurnsOver);
    }
}

#[test]
fn a_departure_takes_only_the_leaver_out_of_a_draft_unless_it_restarts_the_step() {
    let mut night = after_the_deal(Voting::Pointing, []);
    night.enter(|draft| *draft = strike().draft());
    assert_eq!(night.act(Action::GoHome(id('J'))), Ok(Move::SameStep));
    assert_eq!(
        (night.draft().open.cue, night.draft().covered.strike.to_vec()),
        (ButlerCue::FirstTop, who("A"))
    );

    let mut vote = at_the_vote(Voting::Pointing);
    vote.enter(|draft| draft.open.vote.hands = who("DE"));
    assert_eq!((vote.act(Action::GoHome(id('F'))), vote.draft()), (Ok(Move::NewStep), &Draft::default()));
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
            let player = |answer: Option<Answer>| answer.and_then(Answer::player);
            let again = match (&view.stage, &action) {
                (_, Action::GoHome(_)) => continue,
                (_, Action::CountHands(hands)) if hands.is_empty() => continue,
                (_, Action::VoteBy(_)) => continue,
                (Stage::Pointing { poll, .. }, _) => open.vote.action(poll, usize::MAX).unwrap(),
                (_, Action::Guess { .. }) => {
                    Action::Guess { ghost: open.holder.unwrap(), suspects: covered.suspects.to_vec() }
                }
                (Stage::Deal { .. }, _) => Action::CardSeen(view.holder(open.holder).unwrap()),
                (Stage::Ballot { .. }, _) => Action::CastBallot {
                    voter: view.holder(open.holder).unwrap(),
                    picks: covered.suspects.to_vec(),
                    kiss: player(covered.kissed),
                },
                (_, Action::Strike { .. }) => {
                    Action::Strike { striker: covered.strike[0], victim: covered.strike[1] }
                }
                (_, Action::ReportDay { .. }) => {
                    Action::ReportDay { victim: player(covered.winked_at), kiss: player(covered.kissed) }
                }
                (_, Action::ConfirmDeath { .. }) => {
                    Action::ConfirmDeath { swapped_with: player(covered.swapped_with) }
                }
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
    session.enter(|draft| {
        for at in [0, 8, 6, 7] {
            draft.covered.tap_trait(&hand.cards[at], &hand);
        }
        draft.covered.tap_discard(&hand.cards[1], &hand);
        draft.covered.name = "Zelda".into();
    });
    let entered = session.draft().clone();
    assert_eq!(*entered.covered.cards, [8, 6, 7].map(|at| hand.cards[at].id));
    assert_eq!(session.act(dating::Action::Join(everyone[3].clone())), Ok(Move::SameStep));
    assert_eq!(session.draft(), &entered);

    let (cards, discards) = (entered.covered.cards.to_vec(), entered.covered.discards.to_vec());
    session
        .act(dating::Action::Pick { cards, name: Some(everyone[0].name.clone()), discards, turn_first: true })
        .unwrap();
    assert!(session.draft().is_empty());
    session.undo();
    assert_eq!(session.draft().covered, dating::CoveredEntry { name: "P1".into(), ..entered.covered });
}
