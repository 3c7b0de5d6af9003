//! Play-outs that need to see the piles and the hands.

use super::*;
use crate::dating::{Library, MAX_PLAYERS, Options, Stage, TRAITS, Tone};
use crate::party::{Roster, all_different, ids};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

fn people(count: usize) -> Vec<Player> {
    let mut roster = Roster::default();
    (0..count).map(|_| roster.add_numbered_seat("Seat").unwrap()).collect()
}

/// Piles so small that every round reshuffles.
fn tight_library(players: usize) -> Library {
    let mut library = Library::default();
    for pile in Pile::BOTH {
        for number in 0..HAND * players + 1 {
            library.write(None, pile, Tone::Mild, &format!("I am trait {number}.")).unwrap();
        }
    }
    library
}

fn any_action(game: &Game, outsiders: &[Player], chance: &mut StdRng) -> Action {
    let view = game.public_view();
    let contenders = ids(&view.contenders);
    if chance.random_ratio(1, 150) {
        return Action::Leave(*game.present().choose(chance).unwrap());
    }
    match view.stage {
        Stage::Picking(_) => {
            let hand = game.hand_view().unwrap();
            let pile = *Pile::BOTH.choose(chance).unwrap();
            let mut spare = hand.cards.clone();
            let cards =
                spare.extract_if(.., |card| card.pile == pile).take(TRAITS).map(|card| card.id).collect();
            let count = chance.random_range(0..=hand.discards_allowed);
            let discards = spare.sample(chance, count).map(|card| card.id).collect();
            Action::Pick { cards, name: Name::new("Lou").ok(), discards }
        }
        Stage::Pitching { speaker, .. } if speaker.face_down > 0 => Action::LayTrait,
        Stage::Pitching { .. } => Action::EndPitch,
        Stage::Floor { waiting } => Action::Volunteer(waiting.choose(chance).unwrap().id),
        Stage::Lineup { may_call_ballotage: true } if chance.random() => {
            Action::CallBallotage([contenders[0], contenders[1]])
        }
        Stage::Lineup { .. } => Action::StartChoosing,
        Stage::FourthCard(_) => {
            Action::AddFourthCard(game.hand_view().unwrap().cards.choose(chance).unwrap().id)
        }
        Stage::Guessing(_) => Action::Guess(*contenders.choose(chance).unwrap()),
        Stage::Choosing { pointers } => {
            let right = ids(&pointers).into_iter().filter(|_| chance.random()).collect();
            Action::Choose { winner: *contenders.choose(chance).unwrap(), right }
        }
        Stage::BetweenRounds { .. } if chance.random_ratio(1, 5) => {
            Action::Join(outsiders.choose(chance).unwrap().clone())
        }
        Stage::BetweenRounds { .. } | Stage::Over => Action::NextRound,
    }
}

fn play_out(check: impl Fn(&Game, &Setup)) {
    let everyone = people(MAX_PLAYERS + 2);
    for (players, seed) in (3..=MAX_PLAYERS).flat_map(|players| (0..16).map(move |seed| (players, seed))) {
        let chance = &mut StdRng::seed_from_u64(seed);
        let variant = Variant {
            faster: seed & 1 > 0,
            lock_in: seed & 2 > 0,
            secret_guesses: seed & 4 > 0,
            pitch_seconds: None,
        };
        let options = Options { variant, own_cards_only: seed & 8 > 0, ..Options::default() };
        let setup = Setup::deal(&everyone[..players], &options, &tight_library(players), chance).unwrap();
        let mut game = Game::start(&setup).unwrap();
        for _ in 0..2000 {
            check(&game, &setup);
            if game.is_over() {
                break;
            }
            let (before, action) = (game.clone(), any_action(&game, &everyone, chance));
            if game.apply(&action).is_err() {
                assert!(matches!(action, Action::Join(_)), "{action:?} was refused");
                assert_eq!(game, before);
            }
        }
        assert!(game.is_over(), "{players} players, seed {seed}");
    }
}

#[test]
fn every_card_is_in_exactly_one_place() {
    play_out(|game, setup| {
        for (pile, stock) in Pile::BOTH.into_iter().zip(&game.stocks) {
            let hands = game.seats.iter().flat_map(|seat| &seat.hand[pile as usize]);
            let played = game.parts.iter().filter(|part| part.pile == pile).flat_map(|part| &part.cards);
            let all: Vec<_> = hands.chain(played).chain(&stock.draw).chain(&stock.discards).collect();
            assert_eq!(all.len(), setup.piles[pile as usize].len());
            assert!(all_different(&all) && all.iter().all(|card| setup.piles[pile as usize].contains(card)));
        }
    });
}

#[test]
fn hands_return_to_six_and_six_between_rounds() {
    play_out(|game, _| {
        for seat in game.seats.iter().filter(|seat| seat.present && game.is_between_rounds()) {
            assert_eq!(seat.hand.each_ref().map(Vec::len), [HAND, HAND]);
        }
    });
}

#[test]
fn no_public_view_holds_an_unplayed_card() {
    play_out(|game, _| {
        // Past couples hold cards that were played, and may since have been dealt again.
        let mut view = game.public_view();
        view.couples.clear();
        if let Stage::BetweenRounds { couple, .. } = &mut view.stage {
            *couple = None;
        }
        let shown = format!("{view:?}");
        let in_hand = game.seats.iter().flat_map(|seat| seat.hand.concat());
        let face_down = game.parts.iter().flat_map(|part| part.cards[part.laid..].to_vec());
        for card in in_hand.chain(face_down) {
            assert!(!shown.contains(&format!("{card:?}")), "{card} is public");
        }
    });
}
