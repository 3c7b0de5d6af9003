//! The short evening of Speed Dating.

use crate::bistro::*;
use crate::scene::{id, people, who};
use rendez_vous::games::dating::*;
use rendez_vous::party::{Occasion, PlayerId, ids};
use std::collections::BTreeMap;

fn short_evening(players: usize) -> Bistro {
    Bistro::with(players, Options { short_evening: Some(true), ..Options::default() })
}

/// How often each player pitched as a rival, by their number. `before_round` can change who is there.
fn pitches(mut bistro: Bistro, before_round: impl Fn(&mut Bistro, usize)) -> BTreeMap<u32, usize> {
    let mut counts = BTreeMap::new();
    for round in 1.. {
        before_round(&mut bistro, round);
        if matches!(bistro.stage(), Stage::BetweenRounds { .. }) {
            bistro.act(Action::NextRound);
        }
        if bistro.0.is_over() {
            break;
        }
        let view = bistro.speeches().view();
        assert_eq!(view.characters.len() - 1, RIVALS_ON_ROTA.min(view.present().len() - 1));
        view.characters[1..].iter().for_each(|rival| *counts.entry(rival.player.id.0).or_default() += 1);
        let winner = view.contenders[0].id;
        bistro.act(Action::StartChoosing).act(Action::Choose { winner, right: Vec::new() });
    }
    counts
}

fn spread(counts: impl Iterator<Item = usize> + Clone) -> usize {
    counts.clone().max().unwrap() - counts.min().unwrap()
}

#[test]
fn everyone_pitches_equally_often_at_every_head_count_whoever_begins() {
    for (players, first) in
        (3..=MAX_PLAYERS).flat_map(|players| (1..=players).map(move |first| (players, first)))
    {
        let options = Options {
            short_evening: Some(true),
            first_suitor: Some(PlayerId(first as u32)),
            ..Options::default()
        };
        let setup =
            Setup::deal(&people(players), &options, &Library::default(), &mut crate::scene::seeded(1));
        let counts = pitches(Bistro(Game::start(&setup.unwrap()).unwrap()), |_, _| {});
        assert_eq!(
            counts.into_values().collect::<Vec<_>>(),
            vec![3.min(players - 1); players],
            "{players} from {first}"
        );
    }
}

#[test]
fn after_an_arrival_the_others_are_at_most_one_pitch_apart_and_the_newcomer_catches_up() {
    for (players, joins_before) in
        (4..MAX_PLAYERS).flat_map(|players| (2..=players).map(move |round| (players, round)))
    {
        let newcomer = people(players + 1).remove(players);
        let mut counts = pitches(short_evening(players), |bistro, round| {
            if round == joins_before {
                bistro.act(Action::Join(newcomer.clone()));
            }
        });
        let rounds_as_rival = players + 1 - joins_before;
        assert!(
            counts.remove(&newcomer.id.0).unwrap() >= rounds_as_rival.min(2),
            "{players}, {joins_before}"
        );
        assert!(spread(counts.values().copied()) <= 1, "{players}, {joins_before}: {counts:?}");
    }
}

#[test]
fn after_a_departure_those_who_stay_are_at_most_one_pitch_apart() {
    for players in 5..=MAX_PLAYERS {
        for (leaver, leaves_before) in
            (1..=players as u32).flat_map(|leaver| (2..players).map(move |round| (leaver, round)))
        {
            let mut counts = pitches(short_evening(players), |bistro, round| {
                if round == leaves_before {
                    bistro.act(Action::Leave(PlayerId(leaver)));
                }
            });
            counts.remove(&leaver);
            assert_eq!(counts.len(), players - 1);
            assert!(
                spread(counts.values().copied()) <= 1,
                "{leaver} of {players} before {leaves_before}: {counts:?}"
            );
        }
    }
}

#[test]
fn all_but_the_suitor_guess_and_only_the_three_can_speak_be_chosen_or_be_named() {
    let mut bistro = Bistro::of(7);
    assert_eq!(bistro.pitch().refusal(Action::Volunteer(id('G'))), Refusal::NotEligible);
    assert_eq!(ids(&bistro.speeches().view().contenders), who("BCD"));
    assert_eq!(bistro.refusal(ballotage('B', 'G')), Refusal::NotEligible);
    assert_eq!(bistro.act(Action::StartChoosing).refusal(choose('G', "")), Refusal::NotEligible);
    assert_eq!(bistro.act(choose('B', "CG")).scores(), [0, 1, 1, 0, 0, 0, 1]);

    let mut secret = Bistro::new(7, Variant { secret_guesses: true, ..Variant::default() });
    assert_eq!(
        secret.speeches().act(Action::StartChoosing).refusal(Action::Guess(id('G'))),
        Refusal::NotEligible
    );
    who("CCCCCB").into_iter().for_each(|guess| _ = secret.act(Action::Guess(guess)));
    assert_eq!(secret.act(choose('B', "")).scores(), [0, 1, 0, 0, 0, 0, 1]);
}

#[test]
fn someone_who_was_resting_stands_in_only_when_one_rival_is_left() {
    let mut bistro = Bistro::of(7);
    assert_eq!(bistro.speeches().view().effect_of_leaving(id('B')), None);
    bistro.act(Action::Leave(id('B'))).act(Action::StartChoosing);
    assert_eq!(bistro.view().effect_of_leaving(id('C')), Some(DepartureEffect::StandIn));
    assert_eq!(bistro.act(Action::Leave(id('C'))).speech().player.id, id('E'));
    assert_eq!(ids(&bistro.speeches().view().contenders), who("DE"));
}

#[test]
fn it_comes_with_a_party_or_a_family_of_seven_and_never_with_the_book() {
    let rivals = |occasion, players| {
        Bistro::with(players, Options { occasion, ..Options::default() }).view().rivals.len()
    };
    assert_eq!(
        Occasion::ALL.map(|occasion| [6, 7, 10].map(|players| rivals(occasion, players))),
        [[5, 3, 3], [5, 3, 3], [5, 6, 9]]
    );
}
