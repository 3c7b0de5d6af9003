use crate::scene::*;
use rendez_vous::games::fatal::*;

const CARDS: &str = "XX.......";

fn four_turns(form: Form) -> Scene {
    let mut scene = Scene::new(form, CARDS);
    scene
        .night('A', 'C')
        .condemn("HI")
        .day(Some('D'))
        .condemn("HI")
        .night('B', 'E')
        .condemn("HI")
        .day(Some('F'))
        .condemn("HI");
    scene
}

#[test]
fn the_weekend_is_night_day_night_day_night() {
    use Time::*;
    assert_eq!([1, 2, 3, 4, 5].map(|turn| Time::of(BUTLER, turn)), [Night, Day, Night, Day, Night]);
    assert_eq!(
        Scene::new(BUTLER, CARDS).refusal(Action::ReportDay { victim: None, kiss: None }),
        Refusal::NotNow
    );
}

#[test]
fn the_assassins_win_after_the_fifth_vote_and_the_guests_can_win_on_it() {
    for form in [BUTLER, TABLET] {
        assert_eq!(four_turns(form).night('A', 'G').condemn("AH").winner(), Some(Side::Assassins));
        assert_eq!(four_turns(form).night('A', 'G').condemn("AB").winner(), Some(Side::Guests));
    }
}

#[test]
fn jailing_the_assassins_one_at_a_time_wins_nothing() {
    assert!(
        !Scene::new(BUTLER, CARDS).night('A', 'C').condemn("AH").day(Some('D')).condemn("BH").0.is_over()
    );
}

#[test]
fn the_dead_win_with_their_side() {
    let story = Scene::new(BUTLER, CARDS).night('A', 'C').condemn("AB").0.story().unwrap();
    assert_eq!(story.cards.iter().map(|card| card.won).take(3).collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn prisoners_are_freed_after_the_murder_and_may_be_jailed_again() {
    let mut scene = Scene::new(BUTLER, CARDS);
    assert_eq!(
        scene.night('A', 'C').stage(),
        Stage::Discovery { outcome: Outcome::Died(id('C')), freed: vec![] }
    );
    assert_eq!(scene.condemn("HI").fate('H'), Fate::Jailed);
    assert_eq!(
        scene.day(Some('D')).stage(),
        Stage::Discovery { outcome: Outcome::Died(id('D')), freed: who("HI") }
    );
    let history = scene.condemn("HI").view().history;
    assert_eq!([&history[0].condemned, &history[1].condemned], [&who("HI"); 2]);
}

#[test]
fn the_prisoners_are_called_back_as_the_discussion_opens() {
    use rendez_vous::cue::Line::Freed;
    let opening = |scene: &mut Scene| narration::announcement(&scene.act(Action::Continue).view());
    assert!(!opening(Scene::new(BUTLER, CARDS).night('A', 'C')).contains(&Freed));
    assert!(opening(Scene::new(BUTLER, CARDS).night('A', 'C').condemn("HI").day(Some('D'))).contains(&Freed));
}

#[test]
fn freed_prisoners_vote() {
    let mut scene = Scene::with_ballots(BUTLER, CARDS);
    scene.night('A', 'C').condemn("HI").day(Some('D')).discuss();
    scene.ballots(|voter| (if "HI".contains(voter) { "EF" } else { "HI" }.into(), None));
    let Stage::Sentence { totals, .. } = scene.stage() else { panic!() };
    assert!(totals.contains(&(id('E'), 2)));
}

#[test]
fn the_assassin_who_did_not_strike_winks_unless_in_prison() {
    assert_eq!(Scene::new(BUTLER, CARDS).night('A', 'C').condemn("HI").winker(), Some(id('B')));
    assert_eq!(Scene::new(BUTLER, CARDS).night('A', 'C').condemn("BI").winker(), Some(id('A')));
}

#[test]
fn either_free_assassin_strikes_at_a_free_guest() {
    let mut scene = Scene::new(BUTLER, CARDS);
    let strike = |striker, victim| Action::Strike { striker: id(striker), victim: id(victim) };
    assert_eq!(scene.refusal(strike('A', 'B')), PrivateRefusal::AssassinCannotBeVictim.into());
    assert_eq!(scene.refusal(strike('C', 'D')), PrivateRefusal::StrikerIsNoAssassin.into());
    scene.night('A', 'C').condemn("HI");
    assert_eq!(scene.refusal(Action::ReportDay { victim: Some(id('H')), kiss: None }), Refusal::NotEligible);
    scene.day(Some('D')).condemn("AI");
    for (striker, victim) in [('A', 'E'), ('B', 'I'), ('B', 'C')] {
        assert_eq!(scene.refusal(strike(striker, victim)), Refusal::NotEligible);
    }
    assert_eq!(scene.night('B', 'E').fate('E'), Fate::Murdered);
}

#[test]
fn an_unseen_wink_kills_nobody_and_the_vote_goes_ahead() {
    for form in [BUTLER, TABLET] {
        let mut scene = Scene::new(form, CARDS);
        assert_eq!(scene.night('A', 'C').condemn("HI").day(None).outcome(), Outcome::NobodyDied);
        assert_eq!(scene.condemn("HI").view().turn, 3);
    }
}

#[test]
fn a_night_when_nobody_strikes_is_played_again() {
    let view = Scene::new(BUTLER, CARDS).act(Action::NameVictim(None)).view();
    assert_eq!((view.turn, view.stage), (1, Stage::Murder { again: true }));
}

#[test]
fn a_night_with_no_possible_victim_passes() {
    let mut scene = four_turns(BUTLER);
    assert_eq!(
        scene.act(Action::GoHome(id('G'))).act(Action::NameVictim(None)).outcome(),
        Outcome::NobodyDied
    );
}

#[test]
fn a_victim_who_says_it_was_a_mistake_goes_back_a_step() {
    let mut scene = Scene::new(TABLET, CARDS);
    assert_eq!(scene.name_victim('C').act(Action::DenyDeath).stage(), Stage::Naming);
    assert_eq!(scene.fate('C'), Fate::Free);
}

#[test]
fn a_guest_who_goes_home_keeps_their_card_hidden_and_the_vote_starts_again() {
    let mut scene = Scene::with_ballots(BUTLER, CARDS);
    scene.night('A', 'C').discuss().act(Action::CastBallot { voter: id('A'), picks: who("DE"), kiss: None });
    let view = scene.act(Action::GoHome(id('D'))).view();
    assert_eq!(view.may_step_up().len(), view.living().len());
    assert_eq!(scene.view().seat(id('D')).unwrap().shown_card, None);
    for guest in who("EFGHI") {
        scene.act(Action::GoHome(guest));
    }
    assert_eq!(scene.winner(), Some(Side::Assassins));
}

#[test]
fn nobody_wins_a_game_that_an_assassin_leaves() {
    assert_eq!(Scene::new(BUTLER, CARDS).act(Action::GoHome(id('A'))).winner(), None);
}

#[test]
fn the_story_tells_each_turn_and_how_close_the_guests_came() {
    let story = Scene::new(BUTLER, CARDS)
        .night('A', 'C')
        .condemn("AH")
        .day(Some('D'))
        .condemn("AB")
        .0
        .story()
        .unwrap();
    let jailed = StoryEvent::Jailed { pair: [id('A'), id('H')], guilty: [true, false] };
    assert_eq!(story.chapters[0].events, [StoryEvent::Murder { victim: id('C'), by: Some(id('A')) }, jailed]);
    assert_eq!(story.chapters[1].events[0], StoryEvent::Murder { victim: id('D'), by: Some(id('B')) });
}
