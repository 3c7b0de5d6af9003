//! Speed Dating on the tablet: the next player picks while the last is still talking.

use crate::bistro::*;
use crate::scene::{id, people, seeded};
use rendez_vous::conductor::Hosted;
use rendez_vous::games::dating::*;
use rendez_vous::party::Name;
use rendez_vous::session::Session;
use rendez_vous::store::Settings;

fn timed() -> Setup {
    let variant = Variant { pitch_seconds: Some(60), ..Variant::default() };
    let options = Options { variant, first_suitor: Some(id('A')), ..Options::default() };
    Setup::deal(&people(4), &options, &Library::default(), &mut seeded(1)).unwrap()
}

/// A has turned three cards, and B has taken the tablet.
fn overlapping(setup: &Setup) -> Bistro {
    let mut bistro = Bistro(Game::start(setup).unwrap());
    bistro.pitch().act(Action::Volunteer(id('B')));
    bistro
}

fn seen_and_heard(bistro: &Bistro) -> impl PartialEq + std::fmt::Debug + use<> {
    (bistro.view(), Game::cues(&bistro.view(), &OpenEntry::default(), &Settings::default()))
}

#[test]
fn the_room_keeps_the_speakers_cards_and_their_timer_until_the_next_card_is_turned() {
    let countdown =
        |bistro: &Bistro| Game::cues(&bistro.view(), &OpenEntry::default(), &Settings::default()).countdown;
    let mut bistro = Bistro(Game::start(&timed()).unwrap());
    let (speaker, speakers_time) = (bistro.pitch().speech().character, countdown(&bistro));
    assert!(speakers_time.is_some());
    for action in [Action::Volunteer(id('B')), Action::Surprise { discards: vec![] }] {
        bistro.act(action);
        assert_eq!((&bistro.speech().still_talking, &countdown(&bistro)), (&speaker, &speakers_time));
        assert_eq!(narration::on_arrival(&bistro.view(), false), []);
    }
    assert_eq!(bistro.act(Action::LayTrait).speech().still_talking, None);
    assert_ne!(countdown(&bistro), speakers_time);
}

#[test]
fn nothing_public_depends_on_the_next_players_hand_or_on_what_they_do_with_it() {
    // Only A's hand is the same in both games.
    let (setup, mut other_setup) = (timed(), timed());
    other_setup.piles.iter_mut().for_each(|pile| pile[HAND..].reverse());
    let (mut one, mut other) = (overlapping(&setup), overlapping(&other_setup));
    let (hand, other_hand) = (one.hand(), other.hand());
    assert!(hand.iter().all(|card| !other_hand.contains(card)));

    let unnamed = |cards: &[CardId], discards: &[CardId]| Action::Pick {
        cards: cards.into(),
        name: None,
        discards: discards.into(),
        turn_first: false,
    };
    let steps = [
        (unnamed(&hand[..3], &[]), unnamed(&other_hand[3..6], &other_hand[7..9])),
        (Action::PickAgain, Action::PickAgain),
        (Action::Surprise { discards: vec![] }, Action::Surprise { discards: other_hand[3..6].into() }),
    ];
    assert_eq!(seen_and_heard(&one), seen_and_heard(&other));
    for (action, other_action) in steps {
        assert_eq!(seen_and_heard(one.act(action)), seen_and_heard(other.act(other_action)));
    }
    assert_ne!(seen_and_heard(one.act(Action::LayTrait)), seen_and_heard(other.act(Action::LayTrait)));
}

#[test]
fn a_hand_opens_only_after_the_third_card_and_never_by_the_main_button() {
    let mut bistro = Bistro::of(4);
    bistro.act(pick(&bistro.hand()[..3], &[])).act(Action::LayTrait).act(Action::LayTrait);
    assert_eq!((bistro.refusal(Action::Volunteer(id('B'))), bistro.0.hand_view()), (Refusal::NotNow, None));
    assert_eq!((bistro.act(Action::LayTrait).speech().next_step(), bistro.0.hand_view()), (None, None));
}

#[test]
fn a_surprise_is_the_three_newest_cards_of_a_pile_that_are_not_discarded() {
    let mut bistro = Bistro::of(3);
    let hand = bistro.hand();
    bistro
        .act(Action::Surprise { discards: vec![hand[11]] })
        .act(Action::Introduce(Name::new("Lou").unwrap()));
    assert_eq!(bistro.act(Action::LayTrait).act(Action::LayTrait).face_up(), [hand[10], hand[9], hand[8]]);
}

#[test]
fn the_third_card_plays_the_hand_unless_the_pick_is_final() {
    let hand = Bistro::of(3).0.hand_view().unwrap();
    let after = |taps: usize| {
        let mut picks = HandPicks::default();
        hand.cards[..taps].iter().for_each(|card| _ = picks.tap_trait(card, &hand));
        picks
    };
    let plays = |taps: usize, is_final| after(taps).action_on_tap(&after(taps - 1), is_final).is_some();
    assert_eq!(
        [plays(2, false), plays(3, false), plays(4, false), plays(3, true)],
        [false, true, false, false]
    );
}

#[test]
fn cards_can_be_changed_until_the_first_is_turned_and_are_found_as_they_were_left() {
    let mut session = Session::<Game>::start(timed()).unwrap();
    let hand = session.game().hand_view().unwrap();
    let cards: Vec<CardId> = hand.cards.iter().map(|card| card.id).collect();
    for action in [pick(&cards[..3], &cards[7..8]), Action::PickAgain] {
        session.act(action).unwrap();
    }
    let picks = session.draft().covered.picks();
    assert_eq!((&picks.cards[..], &picks.discards[..]), (&cards[..3], &cards[7..8]));
    assert_eq!(session.game().hand_view(), Some(hand));
    assert_eq!(narration::on_arrival(&session.game().public_view(), false), []);
    for action in [pick(&cards[6..9], &[]), Action::LayTrait] {
        session.act(action).unwrap();
    }
    assert_eq!(session.act(Action::PickAgain), Err(Refusal::NotNow));

    let mut locked = Bistro::new(3, Variant { lock_in: true, ..Variant::default() });
    locked
        .pitch()
        .act(Action::EndPitch)
        .act(Action::Surprise { discards: vec![] })
        .act(Action::Surprise { discards: vec![] });
    assert_eq!(locked.act(Action::Volunteer(id('B'))).refusal(Action::PickAgain), Refusal::NotNow);
}
