use crate::bistro::*;
use crate::scene::{id, people, who};
use rendez_vous::games::dating::*;
use rendez_vous::party::{HeadCountError, Name, Occasion, all_different, ids};

#[test]
fn three_to_ten_can_play() {
    let piles = |players| Options::default().piles(players, &Library::default()).err();
    assert_eq!(piles(2), Some(SetupError::HeadCount(HeadCountError::TooFew { missing: 1, min: 3 })));
    assert_eq!([3, 10].map(piles), [None, None]);
    assert!(piles(11).is_some());
}

#[test]
fn a_character_is_three_cards_of_one_pile_and_the_suitor_needs_a_name() {
    let mut bistro = Bistro::of(3);
    let hand = bistro.hand();
    for cards in [&hand[..2], &hand[..4], &hand[4..7], &[hand[0]; 3]] {
        assert_eq!(bistro.refusal(pick(cards, &[])), Refusal::NotACharacter);
    }
    bistro.act(Action::Pick { cards: hand[6..9].into(), name: None, discards: vec![], turn_first: false });
    assert_eq!(bistro.refusal(Action::LayTrait), Refusal::SuitorNeedsName);
    let named = Action::Introduce(Name::new("Gaston").unwrap());
    assert_eq!(bistro.act(named.clone()).view().characters[0].name, Name::new("Gaston").ok());
    assert_eq!((bistro.cards_laid(), bistro.refusal(named)), (vec![1], Refusal::NotNow));
}

#[test]
fn traits_are_laid_one_at_a_time_and_all_three_must_be_said() {
    let mut bistro = Bistro::of(3);
    let hand = bistro.hand();
    assert_eq!(bistro.act(pick(&hand[..3], &[])).act(Action::LayTrait).cards_laid(), [1]);
    assert_eq!(bistro.refusal(Action::EndPitch), Refusal::NotNow);
}

#[test]
fn any_pile_may_court_any_pile_and_a_rival_needs_no_name() {
    for from in [0, 6] {
        let mut bistro = Bistro::of(3);
        bistro.act(pick(&bistro.hand()[..3], &[]));
        bistro
            .act(Action::LayTrait)
            .act(Action::LayTrait)
            .act(Action::LayTrait)
            .act(Action::EndPitch)
            .act(Action::Volunteer(id('B')));
        bistro.act(Action::Pick {
            cards: bistro.hand()[from..from + 3].into(),
            name: None,
            discards: vec![],
            turn_first: false,
        });
        assert_eq!(bistro.speeches().cards_laid(), [3, 3, 3]);
    }
}

#[test]
fn rivals_speak_in_the_order_they_volunteer_even_after_locking_in() {
    for lock_in in [false, true] {
        let view = Bistro::new(4, Variant { lock_in, ..Variant::default() }).speeches().0.public_view();
        assert_eq!(
            view.characters.iter().map(|character| character.player.id).collect::<Vec<_>>(),
            who("ADCB")
        );
    }
}

#[test]
fn the_worked_round_scores_as_ruled_in_each_variant() {
    assert_eq!(Bistro::of(4).round('C', "BC").scores(), [0, 1, 2, 0]);
    assert_eq!(
        Bistro::new(4, Variant { faster: true, ..Variant::default() }).round('C', "").scores(),
        [0, 0, 1, 0]
    );
    let mut secret = Bistro::new(4, Variant { secret_guesses: true, ..Variant::default() });
    secret.speeches().act(Action::StartChoosing);
    assert_eq!(secret.refusal(Action::Guess(id('A'))), Refusal::NotEligible);
    for guess in who("CCB") {
        secret.act(Action::Guess(guess));
    }
    assert_eq!(secret.act(choose('C', "")).scores(), [0, 1, 2, 0]);
}

#[test]
fn the_suitor_can_neither_be_chosen_nor_score() {
    let mut bistro = Bistro::of(3);
    bistro.speeches().act(Action::StartChoosing);
    assert_eq!(
        [choose('A', ""), choose('B', "A")].map(|action| bistro.refusal(action)),
        [Refusal::NotEligible; 2]
    );
}

#[test]
fn a_ballotage_adds_a_fourth_card_for_three_players_once_and_scores_once() {
    let mut bistro = Bistro::of(4);
    assert_eq!(bistro.speeches().refusal(ballotage('A', 'B')), Refusal::NotEligible);
    assert_eq!(bistro.act(ballotage('B', 'C')).stage(), Stage::FourthCard(people(1).remove(0)));
    assert!(bistro.0.hand_view().unwrap().cards.iter().all(|card| card.pile == Pile::Women));
    assert_eq!(bistro.speeches().cards_laid(), [4, 3, 4, 4]);
    assert_eq!(bistro.refusal(ballotage('B', 'D')), Refusal::NotNow);
    assert_eq!(bistro.act(Action::StartChoosing).refusal(choose('D', "")), Refusal::NotEligible);
    assert_eq!(bistro.act(choose('B', "BD")).scores(), [0, 2, 0, 1]);
}

#[test]
fn the_faster_variant_keeps_ballotage_without_bets() {
    let mut bistro = Bistro::new(3, Variant { faster: true, ..Variant::default() });
    bistro.speeches().act(ballotage('B', 'C')).speeches().act(Action::StartChoosing);
    assert_eq!(
        (bistro.refusal(choose('B', "C")), bistro.refusal(ballotage('B', 'C'))),
        (Refusal::NotEligible, Refusal::NotNow)
    );
}

#[test]
fn up_to_three_discards_leave_at_the_end_of_any_round_but_the_last() {
    let mut bistro = Bistro::of(3);
    let hand = bistro.hand();
    assert_eq!(bistro.refusal(pick(&hand[..3], &hand[4..8])), Refusal::BadDiscards);
    bistro.act(pick(&hand[..3], &[hand[3], hand[5], hand[6]])).speeches().act(ballotage('B', 'C'));
    assert_eq!(bistro.hand()[0], hand[3], "a marked card can still be played");
    bistro.round('B', "").round('A', "");
    assert_eq!(bistro.refusal(pick(&bistro.hand()[..3], &bistro.hand()[4..5])), Refusal::BadDiscards);
}

#[test]
fn everyone_is_suitor_once_in_roster_order_and_a_tie_is_shared() {
    let mut bistro = Bistro::of(3);
    assert_eq!(bistro.round('B', "").0.public_view().suitor.id, id('B'));
    let view = bistro.round('C', "").round('A', "").0.public_view();
    assert_eq!((view.stage, view.couples.len()), (Stage::Over, 3));
    assert!(view.standings.iter().all(|standing| standing.rank == 1));
}

#[test]
fn a_newcomer_joins_between_rounds_and_gets_a_turn() {
    let (mut bistro, newcomer) = (Bistro::of(3), Action::Join(people(4).remove(3)));
    assert_eq!(bistro.speeches().refusal(newcomer.clone()), Refusal::NotNow);
    assert_eq!(
        bistro.round('B', "").act(newcomer).round('A', "").round('D', "").0.public_view().suitor.id,
        id('D')
    );
    assert_eq!(Bistro::of(10).refusal(Action::Join(people(11).remove(10))), Refusal::TableFull);
}

#[test]
fn a_suitor_who_leaves_voids_the_round_and_a_finalist_the_ballotage() {
    assert!(matches!(
        Bistro::of(4).speeches().act(Action::Leave(id('A'))).stage(),
        Stage::BetweenRounds { couple: None, .. }
    ));
    let mut bistro = Bistro::of(4);
    bistro.speeches().act(ballotage('B', 'C')).speeches().act(Action::Leave(id('B')));
    assert_eq!((bistro.cards_laid(), ids(&bistro.0.public_view().contenders)), (vec![3, 3, 3], who("CD")));
}

#[test]
fn under_three_players_the_game_ends_on_the_scores_so_far() {
    let mut bistro = Bistro::of(3);
    bistro.round('B', "B").act(Action::Leave(id('C')));
    assert_eq!((bistro.stage(), bistro.scores()), (Stage::Over, vec![0, 2, 0]));
}

#[test]
fn a_game_in_which_nobody_scored_has_no_winner() {
    let mut bistro = Bistro::of(3);
    assert_eq!(bistro.act(Action::Leave(id('C'))).0.public_view().winners().len(), 0);
    let mut bistro = Bistro::of(3);
    assert_eq!(bistro.round('B', "").act(Action::Leave(id('C'))).0.public_view().winners(), [&people(2)[1]]);
}

#[test]
fn a_finished_pitch_calls_any_rival_yet_to_speak_and_offers_the_speakers_neighbour() {
    let mut bistro = Bistro::of(5);
    bistro.act(pick(&bistro.hand()[..3], &[])).act(Action::LayTrait).act(Action::LayTrait);
    assert_eq!(bistro.refusal(Action::Volunteer(id('C'))), Refusal::NotNow);
    assert_eq!(bistro.act(Action::LayTrait).refusal(Action::Volunteer(id('A'))), Refusal::NotEligible);
    bistro.act(Action::Volunteer(id('C')));
    assert_eq!(ids(&bistro.speech().may_follow), who("DEB"));
}

#[test]
fn new_cards_take_the_places_of_those_that_left_and_are_marked_once() {
    let mut bistro = Bistro::of(4);
    let first = bistro.hand();
    assert_eq!(bistro.0.hand_view().unwrap().new, []);
    bistro.act(pick(&[first[4], first[0], first[2]], &[first[9]])).round('B', "");
    let new_places = |bistro: &mut Bistro| {
        bistro.act(pick(&bistro.hand()[..3], &[]));
        (0..3).for_each(|_| _ = bistro.act(Action::LayTrait));
        let hand = bistro.act(Action::Volunteer(id('A'))).0.hand_view().unwrap();
        (0..12).filter(|&at| hand.new.contains(&hand.cards[at].id)).collect::<Vec<_>>()
    };
    assert_eq!(new_places(&mut bistro), [0, 2, 4, 9]);
    let second = bistro.hand();
    assert_eq!((0..12).filter(|&at| second[at] != first[at]).collect::<Vec<_>>(), [0, 2, 4, 9]);
    bistro.act(pick(&second[6..9], &[])).round('C', "");
    assert_eq!(new_places(&mut bistro), [6, 7, 8]);
}

#[test]
fn the_room_is_told_what_a_departure_undoes() {
    let upsets =
        |bistro: &Bistro| ['A', 'B', 'D'].map(|name| bistro.0.public_view().effect_of_leaving(id(name)));
    let mut bistro = Bistro::new(4, Variant { secret_guesses: true, ..Variant::default() });
    assert_eq!(upsets(bistro.speeches()), [Some(DepartureEffect::RoundVoid), None, None]);
    bistro.act(ballotage('B', 'C')).speeches().act(Action::StartChoosing);
    assert_eq!(
        upsets(&bistro),
        [DepartureEffect::RoundVoid, DepartureEffect::BallotageVoid, DepartureEffect::GuessesRestart]
            .map(Some)
    );
    assert_eq!(upsets(&Bistro::of(3)), [Some(DepartureEffect::GameEnds); 3]);
}

#[test]
fn no_two_characters_of_a_round_look_alike_and_no_epilogue_comes_twice() {
    let mut bistro = Bistro::with(10, Options { occasion: Occasion::ByTheBook, ..Options::default() });
    for _ in 0..10 {
        let looks = looks(bistro.speeches());
        assert!(all_different(&looks) && looks.iter().all(|look| (40..56).contains(look)), "{looks:?}");
        bistro.any_round();
    }
    let epilogues: Vec<Epilogue> = bistro.view().couples.iter().map(|couple| couple.epilogue).collect();
    assert!(epilogues.len() == 10 && all_different(&epilogues));
    let man =
        Bistro::playing(Way::BlindDate, 3).act(turn(CardSource::Pile(Pile::Men))).speech().character.unwrap();
    assert!((56..72).contains(&man.portrait.look()));
}

fn looks(bistro: &Bistro) -> Vec<u8> {
    bistro.view().characters.iter().map(|character| character.portrait.look()).collect()
}

#[test]
fn no_costume_is_worn_again_while_another_has_not_been() {
    let mut bistro = Bistro::of(4);
    let mut round = || {
        let worn = looks(bistro.speeches());
        bistro.any_round();
        worn
    };
    assert!(all_different(&[round(), round(), round(), round()].concat()));
}

#[test]
fn no_name_on_offer_is_a_players_or_that_of_a_character_whom_the_room_remembers() {
    let names = |list: &str| list.split(' ').map(|name| Name::new(name).unwrap()).collect::<Vec<_>>();
    let mut bistro = Bistro::of(3);
    let player = bistro.view().suitor.name;
    let all = names(&format!("LOU Odile {} Nina", player.as_str()));
    assert_eq!(bistro.view().free_names(all.clone()), names("LOU Odile Nina"));
    assert_eq!(bistro.pitch().view().free_names(all.clone()), names("Nina Odile"));
    assert_eq!(bistro.any_round().view().free_names(all).len(), 2);
}
