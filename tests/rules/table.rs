use crate::scene::*;
use rendez_vous::games::fatal::*;

fn table(cards: &str) -> Scene {
    Scene::new(Form::Table, cards)
}

#[test]
fn a_victims_card_stays_hidden_and_a_sacrificed_one_is_shown() {
    let view = table("XX.c...").night('A', 'C').condemn("D").view();
    assert_eq!(
        ['C', 'D'].map(|player| view.seat(id(player)).unwrap().shown_card),
        [None, Some(Role::Cardiaque)]
    );
}

#[test]
fn every_murder_is_at_night() {
    let view = table("XX.....").night('A', 'C').condemn("D").view();
    assert_eq!((view.turn, view.time), (2, Time::Night));
}

#[test]
fn the_guests_win_when_no_assassin_is_left() {
    assert_eq!(
        table("XX.....").night('A', 'C').condemn("A").night('B', 'D').condemn("B").winner(),
        Some(Side::Guests)
    );
}

#[test]
fn equal_numbers_decide_nothing_and_the_end_is_checked_after_every_death() {
    let mut scene = table("XX...");
    assert!(!scene.night('A', 'C').condemn("D").0.is_over());
    assert_eq!(scene.night('A', 'E').winner(), Some(Side::Assassins));
}

#[test]
fn two_players_go_straight_to_the_youngest() {
    let mut scene = table("XX...");
    scene.night('A', 'C').condemn("A").night('B', 'D').act(Action::Continue);
    assert_eq!(scene.act(Action::NameYoungest(who("B"))).sentence().winner(), Some(Side::Guests));
}

#[test]
fn the_dead_can_be_neither_victims_nor_suspects() {
    let mut scene = table("XX.....");
    scene.night('A', 'C').condemn("D").act(Action::ScriptEnded);
    assert_eq!(scene.refusal(Action::NameVictim(Some(id('D')))), Refusal::NotEligible);
    assert_eq!(scene.view().living().len(), 5);
}

#[test]
fn someone_going_home_shows_their_card_and_restarts_the_vote() {
    let mut scene = table("XX.....");
    scene
        .night('A', 'C')
        .discuss()
        .act(Action::Declare { chosen: vec![], tied: who("DE") })
        .act(Action::GoHome(id('A')));
    assert_eq!(scene.view().seat(id('A')).unwrap().shown_card, Some(Role::Assassin));
    assert_eq!(scene.stage(), Stage::Pointing { poll: Poll::first(who("BDEFG"), 1), totals: vec![] });
    assert_eq!(scene.act(Action::GoHome(id('B'))).winner(), Some(Side::Guests));
}

#[test]
fn the_latest_to_die_keeps_the_tablet_and_sees_no_roles() {
    let mut scene = table("XX.....");
    assert_eq!(scene.view().keeper, None);
    assert_eq!(scene.night('A', 'C').view().keeper, Some(id('C')));
    assert_eq!(scene.condemn("D").view().keeper, Some(id('D')));
    assert_eq!(scene.0.butler_view(), None);
}
