//! The witness, ghosts' guesses, and the awards.

use crate::scene::*;
use rendez_vous::games::fatal::*;
use rendez_vous::party::{PlayerId, ids};
use rendez_vous::session::{Rules, Session, StepChange, Undo};
use rendez_vous::store::{Award, AwardKind, Data, Document};
use std::collections::HashMap;

fn with_witness(count: usize, seed: u64) -> Setup {
    let options = Options {
        host: Host::Tablet,
        switches: Switches { witness: Some(true), ..Default::default() },
        ..by_the_book()
    };
    Setup::deal(&people(count), &options, &mut seeded(seed)).unwrap()
}

fn testimony(scene: &Scene) -> Vec<PlayerId> {
    scene.view().history.pop().unwrap().testimony
}

#[test]
fn every_group_that_holds_an_assassin_is_equally_likely_and_comes_in_seating_order() {
    let mut counts: HashMap<Vec<PlayerId>, usize> = HashMap::new();
    for seed in 0..18_200 {
        let setup = Setup {
            witness: with_witness(10, seed).witness,
            ..setup(TABLET, Voting::Pointing, ".X...X....")
        };
        *counts.entry(testimony(Scene::dealt(&setup).night('B', 'J').act(Action::Continue))).or_default() +=
            1;
    }
    // Of the 126 groups of four among nine, 35 have no Assassin. 200 each, give or take four deviations.
    assert_eq!(counts.len(), 91);
    for (group, count) in counts {
        assert!(group.contains(&id('B')) || group.contains(&id('F')), "{group:?}");
        assert!(group.is_sorted_by_key(|id| id.0) && (143..=257).contains(&count), "{group:?}: {count}");
    }
}

#[test]
fn the_witness_follows_a_swap_and_undo_cannot_draw_again() {
    for seed in 0..100 {
        let setup = Setup {
            witness: with_witness(10, seed).witness,
            ..setup(TABLET, Voting::Pointing, "XXV.......")
        };
        let [named, again] =
            [(); 2].map(|()| testimony(Scene::dealt(&setup).night('A', 'C').act(Action::Continue)));
        assert!(!named.contains(&id('A')) && (named.contains(&id('B')) || named.contains(&id('C'))));
        assert_eq!(named, again);
    }
}

#[test]
fn the_witness_is_off_unless_chosen_and_never_at_the_table() {
    assert!(with_witness(9, 1).witness.is_empty());
    assert!(testimony(Scene::new(TABLET, "XX........").night('A', 'C').act(Action::Continue)).is_empty());
    let mut setup = with_witness(10, 1);
    setup.witness[0].size = 0;
    assert_eq!(Game::start(&setup), Err(SetupError::Inconsistent));
}

fn haunted(form: Form, cards: &str) -> Setup {
    Setup { ghosts: true, ..setup(form, Voting::Pointing, cards) }
}

fn guess(ghost: char, suspects: &str) -> Action {
    Action::Guess { ghost: id(ghost), suspects: who(suspects) }
}

#[test]
fn a_ghost_guesses_once_and_only_before_watching_a_night() {
    let mut scene = Scene::dealt(&haunted(TABLET, "XX........"));
    assert_eq!(
        scene.night('A', 'C').condemn("HI").day(Some('D')).act(Action::Continue).view().ghosts,
        who("CD")
    );
    assert_eq!(scene.refusal(guess('E', "AB")), Refusal::NotEligible);
    assert_eq!(scene.refusal(guess('C', "A")), Refusal::WrongNumber);
    assert_eq!(scene.act(guess('C', "AB")).refusal(guess('C', "AB")), Refusal::NotEligible);
    scene.act(Action::Continue).act(Action::Declare { chosen: who("HI"), tied: vec![] }).sentence();
    assert_eq!(scene.night('A', 'E').view().ghosts, who("E"));
    assert!(Scene::new(TABLET, "XX........").night('A', 'C').view().ghosts.is_empty());
}

fn played(setup: Setup, actions: impl IntoIterator<Item = Action>) -> Session<Game> {
    let everyone = ids(&people(setup.seats.len()));
    let mut session = Session::start(setup).unwrap();
    for action in everyone.into_iter().map(Action::CardSeen).chain(actions) {
        session.act(action).unwrap();
    }
    session
}

fn night(victim: char) -> Vec<Action> {
    vec![Action::Strike { striker: id('A'), victim: id(victim) }, Action::Wake, Action::Continue]
}

#[test]
fn a_guess_leaves_the_discussion_running_and_comes_back_only_with_a_mark() {
    let mut session = played(haunted(BUTLER, "XX......."), night('C'));
    assert_eq!(
        (session.act(guess('C', "AD")), session.next_undo()),
        (Ok(StepChange::SameStep), Undo::PastReveal)
    );
    session.undo();
    let Draft { open, covered } = session.draft();
    assert_eq!((open.stepped_up(), covered.suspects().to_vec()), (Some(id('C')), who("AD")));
}

#[test]
fn a_ghost_who_has_watched_a_night_gets_no_guess_from_undo_even_after_a_reload() {
    let day =
        vec![Action::Continue, Action::ReportDay { victim: Some(id('D')), kiss: None }, Action::Continue];
    let ghosts_after = |cue| {
        let log = [night('C'), jail("EEEFFF"), day.clone(), jail("EEEFFF"), vec![Action::Continue]];
        let mut session = played(haunted(BUTLER, "XX......."), log.concat());
        assert_eq!(
            session.enter(|draft| draft.open = OpenEntry::Butler(cue)),
            cue == ButlerProgress::FirstTop
        );
        while session.game().turn() == 3 {
            session.undo();
        }
        let (data, mut reloaded) =
            (Data { game: Some(Box::new(session)), ..Data::default() }, Data::default());
        reloaded.read(Document::Game, &data.write(Document::Game)).unwrap();
        let mut session = fatal_session(&reloaded);
        (session.game().public_view().ghosts, session.act(guess('C', "AB")).is_ok())
    };
    assert_eq!(ghosts_after(ButlerProgress::FirstTop), (vec![], false));
    assert_eq!(ghosts_after(ButlerProgress::SettingTheScene), (who("CD"), true), "eyes had not closed");
}

fn awards(cards: &str, actions: Vec<Vec<Action>>) -> Vec<(AwardKind, Vec<PlayerId>)> {
    let game = played(haunted(BUTLER, cards), actions.concat());
    let data = Data { game: Some(Box::new(game.clone())), ..Data::default() };
    Award::at_the_end(&game, &data.scoreboard())
        .into_iter()
        .map(|award| (award.kind, ids(&award.winners)))
        .collect()
}

fn jail(hands: &str) -> Vec<Action> {
    vec![Action::Continue, Action::CountHands(who(hands)), Action::PassSentence]
}

#[test]
fn the_awards_go_to_the_best_guess_and_the_most_accused_guest() {
    let day =
        vec![Action::Continue, Action::ReportDay { victim: Some(id('D')), kiss: None }, Action::Continue];
    let game = vec![
        night('C'),
        vec![guess('C', "AE")],
        jail("EEEFFAG"),
        day,
        vec![guess('D', "BA")],
        jail("AAAABBBBF"),
    ];
    // E and F were each jailed once. Seven winners make no champion.
    assert_eq!(
        awards("XX.......", game),
        [
            (AwardKind::FirstToFall, who("C")),
            (AwardKind::SmoothestAssassin, who("AB")),
            (AwardKind::SharpestGhost, who("D")),
            (AwardKind::MostSuspected, who("EF"))
        ]
    );
}

#[test]
fn a_ghost_who_was_an_assassin_may_guess_like_any_other_but_wins_nothing_by_it() {
    assert_eq!(
        awards("XXV......", vec![night('C'), vec![guess('A', "BC")], jail("BBCC")]),
        [(AwardKind::FirstToFall, who("A"))]
    );
}

#[test]
fn the_evenings_champion_has_the_most_wins() {
    let mut data = Data::default();
    for cards in ["X....", ".X...", "..X..", "...X."] {
        let assassin = id(char::from(b'A' + cards.find('X').unwrap() as u8));
        data.put_game_away();
        data.game =
            Some(Box::new(played(setup(Form::Table, Voting::Pointing, cards), [Action::GoHome(assassin)])));
    }
    let awards = Award::of_the_evening(&data.scoreboard());
    assert_eq!(awards, [Award { kind: AwardKind::Champion, winners: people(5).split_off(4) }]);
}
