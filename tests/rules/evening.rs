//! The scoreboard, and names across the documents.

use crate::scene::*;
use crate::storage::{steps, stored};
use rendez_vous::games::fatal::{self, Action, Options};
use rendez_vous::party::{Name, NameError, PlayerId};
use rendez_vous::session::Session;
use rendez_vous::store::{Data, Document, drafts};

pub fn party() -> Data {
    let mut data = Data::default();
    data.roster.add_list("Ana, Bo, Cy, Di, Ed");
    data
}

/// A game that ends as its Assassins go home.
pub fn play_fatal(data: &mut Data) {
    let setup = fatal::Setup::deal(&data.roster.present(), &Options::default(), &mut seeded(1)).unwrap();
    let mut session = Session::<fatal::Game>::start(setup.clone()).unwrap();
    for seat in setup.seats.iter().filter(|seat| seat.role == fatal::Role::Assassin) {
        session.act(Action::GoHome(seat.player.id)).unwrap();
    }
    data.put_game_away();
    data.game = Some(Box::new(session));
}

fn rows(data: &Data) -> Vec<String> {
    let mut rows: Vec<_> =
        data.scoreboard().iter().map(|row| format!("{} {}", row.player.name, row.played)).collect();
    rows.sort();
    rows
}

#[test]
fn an_evening_keeps_every_game_and_can_be_cleared() {
    let mut data = party();
    (0..60).for_each(|_| play_fatal(&mut data));
    data.read(Document::Evening, &data.write(Document::Evening)).unwrap();
    assert_eq!((data.past_games().len(), data.scoreboard()[0].wins), (60, 60));
    data.clear_evening(0);
    assert_eq!(data, party());
}

#[test]
fn someone_removed_and_added_again_or_renamed_is_one_row() {
    let mut data = party();
    play_fatal(&mut data);
    data.roster.remove(PlayerId(2));
    data.roster.add("bo").unwrap();
    play_fatal(&mut data);
    data.rename(PlayerId(1), "Anna").unwrap();
    assert_eq!(rows(&data), ["Anna 2", "Cy 2", "Di 2", "Ed 2", "bo 2"]);
}

#[test]
fn taking_the_name_of_someone_who_sat_in_the_same_game_does_not_take_their_score() {
    let mut data = party();
    play_fatal(&mut data);
    data.roster.remove(PlayerId(2));
    data.roster.add("Flo").unwrap();
    data.rename(PlayerId(1), "Bo").unwrap();
    play_fatal(&mut data);
    assert_eq!(rows(&data), ["Bo 1", "Bo 2", "Cy 2", "Di 2", "Ed 2", "Flo 1"]);
}

#[test]
fn a_corrected_name_reaches_the_running_game_and_changes_nothing_else() {
    for (mut game, text) in steps("v2") {
        let time_left = drafts::read(&text, &mut *game);
        let (before, first) = (game.clone(), game.people().remove(0));
        game.rename(first.id, &Name::new("Corrected").unwrap()).unwrap();
        assert_eq!(game.people()[0].name.as_str(), "Corrected");
        assert_eq!(drafts::write(&*game, time_left.clone()), drafts::write(&*before, time_left));
        game.rename(first.id, &first.name).unwrap();
        assert_eq!(&game, &before);
    }
}

#[test]
fn a_name_that_another_has_in_the_running_game_is_refused() {
    let mut data = stored();
    let players = data.game.as_ref().unwrap().people();
    data.roster.remove(players[1].id);
    let before = data.clone();
    assert_eq!(
        data.rename(players[0].id, players[1].name.as_str()),
        Err(NameError::Taken(players[1].name.clone()))
    );
    assert_eq!(data, before);
}

#[test]
fn a_correction_reaches_the_games_from_before_the_list_was_pasted_again() {
    let mut data = Data::default();
    for _ in 0..2 {
        data.roster.clear();
        data.roster.add_list("Ana, Bo, Cy, Di, Nde");
        play_fatal(&mut data);
    }
    data.rename(data.roster.present()[4].id, "Ned").unwrap();
    assert_eq!(rows(&data), ["Ana 2", "Bo 2", "Cy 2", "Di 2", "Ned 2"]);
}

#[test]
fn whoever_leaves_a_game_is_away_until_that_is_undone_even_on_a_list_pasted_again() {
    let mut roster = party().roster;
    let gone = [roster.present().remove(1)];
    roster.clear();
    roster.add_list("Ana, Bo, Cy");
    roster.follow_departures(&[], &gone);
    assert_eq!(roster.present().iter().map(|player| player.name.as_str()).collect::<Vec<_>>(), ["Ana", "Cy"]);
    roster.follow_departures(&gone, &[]);
    assert_eq!(roster.present().len(), 3);
}
