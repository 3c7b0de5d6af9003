//! Speed Dating on phones, and as a blind date.

use crate::bistro::*;
use crate::scene::{id, people, seeded};
use rendez_vous::games::dating::CardSource::Number;
use rendez_vous::games::dating::*;

const MEN: CardSource = CardSource::Pile(Pile::Men);

fn on_phones(players: usize) -> Bistro {
    let mut bistro = Bistro::playing(Way::Phones, players);
    bistro.act(Action::Scanned);
    bistro
}

#[test]
fn numbers_turn_three_different_cards_of_one_pile() {
    let mut bistro = on_phones(3);
    let hand = bistro.hand();
    assert_eq!(bistro.refusal(Action::Turn { from: Number(1), name: None }), Refusal::SuitorNeedsName);
    bistro.act(turn(Number(12)));
    for from in [Number(0), Number(6), Number(12), Number(13), MEN] {
        assert_eq!(bistro.refusal(turn(from)), Refusal::NotACharacter);
    }
    assert_eq!([Action::LayTrait, Action::EndPitch].map(|early| bistro.refusal(early)), [Refusal::NotNow; 2]);
    assert_eq!(bistro.act(turn(Number(7))).act(turn(Number(9))).face_up(), [hand[11], hand[6], hand[8]]);
    assert_eq!(bistro.refusal(turn(Number(8))), Refusal::NotACharacter);
}

#[test]
fn a_fourth_card_keeps_its_number_even_after_a_void_ballotage() {
    let mut bistro = on_phones(5);
    let hand = bistro.hand();
    bistro.speeches().act(ballotage('B', 'C')).act(turn(Number(5))).act(Action::Leave(id('B')));
    assert_eq!(bistro.act(ballotage('C', 'D')).speech().sources, [4, 5, 6].map(Number));
    assert_eq!(bistro.act(turn(Number(5))).face_up()[3], hand[4]);
}

#[test]
fn up_to_three_numbers_are_discarded_and_none_in_the_last_round() {
    let mut bistro = on_phones(3);
    bistro.act(turn(Number(1)));
    assert_eq!(bistro.refusal(Action::ToggleDiscard(1)), Refusal::NotACharacter);
    [2, 7, 8, 9, 8].into_iter().for_each(|number| _ = bistro.0.apply(&Action::ToggleDiscard(number)));
    let marked: Vec<_> = bistro.speech().spare.into_iter().filter(|&(_, marked)| marked).collect();
    assert_eq!(marked, [(2, true), (7, true)]);
    bistro.round('B', "").round('A', "").act(Action::Scanned).act(turn(Number(1)));
    assert_eq!(bistro.refusal(Action::ToggleDiscard(2)), Refusal::NotNow);
}

#[test]
fn the_room_cannot_tell_which_places_were_picked_or_discarded_behind_the_cover() {
    let [mut one, mut other] = [on_phones(3), on_phones(3)];
    let hand = one.hand();
    one.act(pick(&hand[..3], &[]));
    other.act(pick(&hand[3..6], &hand[7..9]));
    assert_eq!(one.0.public_view(), other.0.public_view());
    let speech = other.speeches().act(ballotage('B', 'C')).speech();
    assert!(speech.sources.is_empty() && other.0.public_view().is_covered(&OpenEntry::default()));
}

#[test]
fn a_blind_date_has_no_hands_and_turns_the_top_of_one_pile() {
    let options =
        Options { variant: Variant { way: Way::BlindDate, ..Variant::default() }, ..Options::default() };
    let setup = Setup::deal(&people(3), &options, &Library::default(), &mut seeded(1)).unwrap();
    let mut bistro = Bistro(Game::start(&setup).unwrap());
    assert_eq!((bistro.0.hand_view(), bistro.0.dealt()), (None, vec![]));
    assert_eq!(bistro.refusal(pick(&setup.piles[0][..3], &[])), Refusal::NotACharacter);
    assert_eq!(bistro.act(turn(MEN)).refusal(turn(CardSource::Pile(Pile::Women))), Refusal::NotACharacter);
    assert_eq!(bistro.act(turn(MEN)).act(turn(MEN)).face_up(), setup.piles[1][..3]);
}

#[test]
fn each_character_may_refuse_one_card_which_can_be_its_fourth() {
    let mut bistro = Bistro::playing(Way::BlindDate, 3);
    assert_eq!(bistro.refusal(Action::Refuse), Refusal::NotNow);
    let before = bistro.act(turn(MEN)).act(turn(MEN)).face_up();
    let after = bistro.act(Action::Refuse).face_up();
    assert!(after.len() == 2 && after[0] == before[0] && after[1] != before[1]);
    assert_eq!(
        bistro.speeches().act(ballotage('B', 'C')).act(turn(MEN)).refusal(Action::Refuse),
        Refusal::NotNow
    );
    bistro.act(Action::EndPitch).act(turn(CardSource::Pile(Pile::Women))).act(Action::Refuse);
    assert_eq!(bistro.speeches().cards_laid(), [4, 4, 4]);
    assert_eq!(on_phones(3).act(turn(Number(1))).refusal(Action::Refuse), Refusal::NotNow);
}

#[test]
fn only_the_tablet_locks_rivals_in() {
    let locks_in = |way| {
        Bistro::new(3, Variant { way, lock_in: true, ..Variant::default() }).0.public_view().variant.lock_in
    };
    assert_eq!([Way::Tablet, Way::Phones, Way::BlindDate].map(locks_in), [true, false, false]);
}
