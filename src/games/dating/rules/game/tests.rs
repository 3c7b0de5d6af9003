//! Play-outs that need to see the piles and the hands.

use super::*;
use crate::games::dating::PackId;
use crate::games::dating::rules::{HAND, Library, MAX_PLAYERS, Options, Stage, TRAITS, Tone, Way};
use crate::party::{Player, Roster, all_different, ids};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn people(count: usize) -> Vec<Player> {
    let mut roster = Roster::default();
    (0..count).map(|_| roster.add_numbered_seat("Seat").unwrap()).collect()
}

/// Piles so small that every round reshuffles.
fn tight_library(players: usize) -> Library {
    let mut library = Library::default();
    for pile in Pile::BOTH {
        for number in 0..HAND * players + 1 {
            library.write(None, PackId::FIRST, pile, Tone::Mild, &format!("I am trait {number}.")).unwrap();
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
    if let Some(speech) = &view.speech {
        let may_use_cover = game.hand_view().is_some() && chance.random_ratio(1, 3);
        let marked = speech.spare.iter().filter(|&&(_, marked)| marked).count();
        if speech.may_pick_again && chance.random_ratio(1, 4) {
            return Action::PickAgain;
        } else if speech.awaits_name() {
            return Action::Introduce(Name::new("Lou").unwrap());
        } else if speech.may_refuse && chance.random() {
            return Action::Refuse;
        } else if !speech.spare.is_empty() && marked < 3 && chance.random_ratio(1, 4) {
            return Action::ToggleDiscard(speech.spare.choose(chance).unwrap().0);
        } else if let Some(&from) = speech.sources.choose(chance).filter(|_| !may_use_cover) {
            return Action::Turn { from, name: Name::new("Lou").ok() };
        } else if let Some(next) =
            speech.may_follow.choose(chance).filter(|_| speech.is_all_told() && chance.random())
        {
            return Action::Volunteer(next.id);
        }
    }
    match view.stage {
        Stage::Scanning => Action::Scanned,
        Stage::Picking(_) if chance.random_ratio(1, 4) => Action::Surprise { discards: Vec::new() },
        Stage::Picking(_) => {
            let hand = game.hand_view().unwrap();
            let pile = *Pile::BOTH.choose(chance).unwrap();
            let mut spare = hand.cards.clone();
            let cards =
                spare.extract_if(.., |card| card.pile == pile).take(TRAITS).map(|card| card.id).collect();
            let count = chance.random_range(0..=hand.discards_allowed);
            let discards = spare.sample(chance, count).map(|card| card.id).collect();
            Action::Pick { cards, name: Name::new("Lou").ok(), discards, turn_first: chance.random() }
        }
        Stage::Pitching { speaker, .. } if speaker.face_down > 0 => Action::LayTrait,
        Stage::Pitching { .. } => Action::EndPitch,
        Stage::ChoosingSpeaker { waiting } => Action::Volunteer(waiting.choose(chance).unwrap().id),
        Stage::Lineup { .. } if view.may_draw_question && chance.random() => Action::DrawQuestion,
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
    for (players, seed) in (3..=MAX_PLAYERS).flat_map(|players| (0..24).map(move |seed| (players, seed))) {
        let chance = &mut StdRng::seed_from_u64(seed);
        let variant = Variant {
            way: [Way::Tablet, Way::Phones, Way::BlindDate][seed as usize % 3],
            faster: seed & 1 > 0,
            lock_in: seed & 2 > 0,
            secret_guesses: seed & 4 > 0,
            pitch_seconds: None,
        };
        let options = Options {
            variant,
            own_cards_only: seed & 8 > 0,
            short_evening: Some(seed & 16 == 0),
            wild_cards: seed % 5 == 0,
            ..Options::default()
        };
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
        for (pile, draw_pile) in Pile::BOTH.into_iter().zip(&game.draw_piles) {
            let hands = game.seats.iter().flat_map(|seat| &seat.hand[pile as usize]);
            let played = game.parts.iter().filter(|part| part.pile == pile).flat_map(|part| &part.cards);
            let all: Vec<_> = hands.chain(played).chain(&draw_pile.draw).chain(&draw_pile.discards).collect();
            assert_eq!(all.len(), setup.piles[pile as usize].len());
            assert!(all_different(&all) && all.iter().all(|card| setup.piles[pile as usize].contains(card)));
        }
    });
}

#[test]
fn hands_return_to_six_and_six_between_rounds() {
    play_out(|game, _| {
        for seat in game.seats.iter().filter(|seat| seat.present && game.is_between_rounds()) {
            let full = if game.variant.way == Way::BlindDate { 0 } else { HAND };
            assert_eq!(seat.hand.each_ref().map(Vec::len), [full, full]);
        }
    });
}

#[test]
fn every_card_in_hand_has_one_number_of_its_pile() {
    play_out(|game, _| {
        for seat in &game.seats {
            assert_eq!(seat.numbered().count(), seat.hand.concat().len());
            assert!(seat.numbered().all(|(number, card)| seat.hand[(number - 1) / HAND].contains(&card)));
        }
    });
}

#[test]
fn no_public_view_holds_an_unplayed_card_or_the_top_of_a_pile() {
    play_out(|game, _| {
        // Leave past couples out of the search: their cards are public, and may since have been dealt again.
        let mut view = game.public_view();
        view.couples.clear();
        if let Stage::BetweenRounds { couple, .. } = &mut view.stage {
            *couple = None;
        }
        let shown = format!("{view:?}");
        let in_hand = game.seats.iter().flat_map(|seat| seat.hand.concat());
        let in_hand =
            in_hand.chain(game.draw_piles.iter().filter_map(|draw_pile| draw_pile.draw.last().copied()));
        let face_down = game.parts.iter().flat_map(|part| part.cards[part.laid..].to_vec());
        for card in in_hand.chain(face_down) {
            assert!(!shown.contains(&format!("{card:?}")), "{card} is public");
        }
    });
}
