//! What each occasion gives in Speed Dating.

use crate::bistro::*;
use crate::scene::{people, seeded};
use rendez_vous::games::dating::*;
use rendez_vous::party::{Occasion, all_different};
use rendez_vous::session::Session;

fn of(occasion: Occasion) -> Options {
    Options::default().for_occasion(occasion)
}

fn decks(options: &Options) -> Vec<Vec<Deck>> {
    let setup = Setup::deal(&people(10), options, &Library::default(), &mut seeded(1)).unwrap();
    let deck = |pile: Pile, id: &CardId| pile.built_in().find(|card| card.id == *id).unwrap().deck;
    Pile::BOTH.map(|pile| setup.piles[pile as usize].iter().map(|id| deck(pile, id)).collect()).into()
}

#[test]
fn a_party_is_the_default_and_the_book_drops_every_house_rule() {
    let party = HouseRules { edition: Edition::Dating, short_evening: true, questions: true };
    assert_eq!(Options::default().house_rules(7), party);
    assert_eq!(of(Occasion::Family).house_rules(7), HouseRules { edition: Edition::Friends, ..party });
    let variant = Variant { way: Way::BlindDate, faster: true, ..Variant::default() };
    let chosen = Options {
        variant,
        wild_cards: true,
        questions: Some(true),
        short_evening: Some(true),
        ..Options::default()
    };
    assert_eq!(chosen.for_occasion(Occasion::Party), chosen);
    let book = chosen.for_occasion(Occasion::ByTheBook);
    assert_eq!((book.house_rules(10), book.wild_cards), (HouseRules::default(), false));
    assert_eq!(book.variant, Variant { way: Way::Tablet, ..variant });
}

#[test]
fn a_family_gets_its_own_deck_and_epilogues_whatever_else_is_on() {
    let family = Options { cheeky: true, ..of(Occasion::Family) };
    assert_eq!(decks(&family), [[Deck::Family; 96]; 2]);
    assert!(decks(&of(Occasion::Party)).concat().iter().all(|&deck| deck == Deck::Dating));
    assert!(Bistro::with(3, family).any_round().view().couples[0].epilogue.id().starts_with('f'));
}

#[test]
fn wild_cards_are_in_the_first_hands_of_either_edition() {
    for occasion in [Occasion::Party, Occasion::Family] {
        for pile in decks(&Options { wild_cards: true, ..of(occasion) }) {
            assert_eq!(pile[..=HAND * 10].iter().filter(|&&deck| deck == Deck::Wild).count(), 2);
        }
    }
}

#[test]
fn the_short_evening_halves_the_forecast_for_ten() {
    let minutes = |occasion, players| of(occasion).minutes(players);
    assert_eq!([2, 6, 10].map(|players| minutes(Occasion::Party, players)), [None, Some(45), Some(50)]);
    assert_eq!(minutes(Occasion::ByTheBook, 10), Some(95));
}

#[test]
fn one_question_a_round_is_drawn_after_the_pitches_and_scores_nothing() {
    let mut bistro = Bistro::of(4);
    assert_eq!(bistro.refusal(Action::DrawQuestion), Refusal::NotNow);
    assert_eq!(bistro.speeches().view().question, None);
    assert!(bistro.act(Action::DrawQuestion).view().question.is_some());
    assert_eq!(bistro.refusal(Action::DrawQuestion), Refusal::NotNow);
    assert_eq!(bistro.round('C', "BC").scores(), [0, 1, 2, 0]);
    assert_eq!(
        Bistro::with(4, of(Occasion::ByTheBook)).speeches().refusal(Action::DrawQuestion),
        Refusal::NotNow
    );
}

#[test]
fn no_question_comes_twice_in_six_games_and_a_family_has_its_own() {
    for (occasion, series) in [(Occasion::Party, 'q'), (Occasion::Family, 'k')] {
        let (mut library, mut drawn) = (Library::default(), Vec::new());
        for _ in 0..6 {
            let mut bistro = Bistro::with_library(&people(6), of(occasion), &library);
            while !bistro.0.is_over() {
                drawn.push(bistro.speeches().act(Action::DrawQuestion).view().question.unwrap().id());
                bistro.any_round();
            }
            library.remember_game(bistro.0.dealt(), bistro.view().round);
        }
        assert!(drawn.len() == 36 && all_different(&drawn) && drawn.iter().all(|id| id.starts_with(series)));
    }
}

#[test]
fn a_game_saved_before_there_were_occasions_goes_on_by_the_book() {
    let setup = Setup::deal(&people(8), &Options::default(), &Library::default(), &mut seeded(1)).unwrap();
    let mut stored = serde_json::to_value(setup).unwrap();
    stored.as_object_mut().unwrap().retain(|key, _| key != "house_rules" && key != "played");
    let view = Session::<Game>::start(serde_json::from_value(stored).unwrap()).unwrap().game().public_view();
    assert_eq!((view.rivals.len(), view.house_rules), (7, HouseRules::default()));
}
