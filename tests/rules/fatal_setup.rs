use crate::scene::*;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rendez_vous::games::fatal::*;
use rendez_vous::party::{HeadCountError, PlayerId, all_different, ids};

fn deal(count: usize, options: &Options) -> Setup {
    let options = Options { butler: options.butler.or(Some(id('A'))), ..options.clone() };
    Setup::deal(&people(count), &options, &mut seeded(1)).unwrap()
}

fn deck(count: usize, options: &Options) -> Deck {
    Deck::of(&options.cards(count).unwrap())
}

#[test]
fn the_head_count_picks_the_form() {
    let form = |count| by_the_book().form(count);
    assert_eq!(form(3), Err(HeadCountError::TooFew { missing: 2, min: 5 }));
    assert_eq!([5, 9, 10, 34].map(form), [Ok(Form::Table), Ok(Form::Table), Ok(BUTLER), Ok(BUTLER)]);
    assert_eq!(form(35), Err(HeadCountError::TooMany { extra: 1, max: 34 }));
}

#[test]
fn the_tablet_hosts_nine_to_33() {
    let options = Options { host: Host::Tablet, mansion_at_nine: true, ..by_the_book() };
    assert_eq!(
        [8, 9, 33, 34].map(|count| options.form(count).unwrap()),
        [Form::Table, TABLET, TABLET, BUTLER]
    );
}

#[test]
fn the_butler_gets_no_card_and_can_be_neither_killed_nor_jailed() {
    let setup = deal(10, &Options { butler: Some(id('C')), ..by_the_book() });
    assert_eq!((setup.seats.len(), setup.butler.unwrap().id), (9, id('C')));
    let mut scene = Scene::new(BUTLER, "XX.......");
    assert_eq!(scene.refusal(Action::Strike { striker: id('A'), victim: id('J') }), Refusal::NotEligible);
    scene.night('A', 'C').discuss();
    assert_eq!(scene.refusal(Action::Declare { chosen: who("AJ"), tied: vec![] }), Refusal::NotEligible);
}

#[test]
fn the_default_deck_is_two_assassins_and_as_many_guests_as_it_takes() {
    let deck = deck(34, &by_the_book());
    assert_eq!((deck.count(Role::Assassin), deck.count(Role::Guest), deck.size()), (2, 31, 33));
}

#[test]
fn special_cards_replace_guests_within_their_limits() {
    let options = Options { specials: Role::SPECIAL.repeat(3), ..by_the_book() };
    assert_eq!(Role::ALL.map(|role| deck(14, &options).count(role)), [2, 2, 2, 1, 2, 1, 2, 1, 0]);
}

#[test]
fn cards_that_lose_their_seat_to_a_butler_are_left_out_and_named() {
    let mut options = Options::default();
    options.set_preset(Preset::Everything, 10);
    assert_eq!(options.left_out(10), []);
    (options.host, options.butler) = (Host::Butler, Some(id('A')));
    assert_eq!((deal(10, &options).seats.len(), options.left_out(10)), (9, vec![Role::Vampire]));
}

#[test]
fn the_table_takes_the_night_cards_only() {
    let deck = deck(9, &Options { specials: Role::SPECIAL.into(), ..by_the_book() });
    assert_eq!(Role::SPECIAL.map(|role| deck.has(role)), [true, true, true, false, true, false]);
}

#[test]
fn one_assassin_is_for_the_table_only() {
    let options =
        Options { switches: Switches { one_assassin: Some(true), ..Default::default() }, ..by_the_book() };
    assert_eq!([6, 12].map(|count| deck(count, &options).count(Role::Assassin)), [1, 2]);
}

#[test]
fn every_preset_fits_every_head_count() {
    for (count, preset) in (5..=MAX_PEOPLE).flat_map(|count| Preset::ALL.map(|preset| (count, preset))) {
        let options = Options { specials: by_the_book().preset(preset, count), ..by_the_book() };
        assert!(Game::start(&deal(count, &options)).is_ok());
    }
}

#[test]
fn a_set_up_that_no_deal_could_give_is_refused() {
    for (form, cards) in
        [(Form::Table, "XXX.."), (Form::Table, "....."), (Form::Table, "XXk.."), (BUTLER, "X........")]
    {
        assert_eq!(Game::start(&setup(form, Voting::Pointing, cards)), Err(SetupError::Inconsistent));
    }
}

#[test]
fn every_pair_of_seats_is_equally_likely_to_be_the_assassins() {
    let (chance, mut counts) = (&mut seeded(7), [0; 32]);
    for _ in 0..5000 {
        let seats = Setup::deal(&people(5), &by_the_book(), chance).unwrap().seats;
        counts[seats.iter().fold(0, |bits, seat| bits * 2 + usize::from(seat.role == Role::Assassin))] += 1;
    }
    // Ten pairs: 500 each, give or take four standard deviations.
    assert_eq!(counts.iter().filter(|count| (415..=585).contains(*count)).count(), 10);
}

#[test]
fn personas_are_all_different_and_say_nothing_of_the_cards() {
    let options =
        Options { switches: Switches { personas: Some(true), ..Default::default() }, ..by_the_book() };
    let personas: Vec<_> = deal(34, &options).seats.into_iter().map(|seat| seat.persona.unwrap()).collect();
    assert!(all_different(&personas));
    let spicy = Options { specials: Role::SPECIAL.into(), ..options };
    assert!(deal(34, &spicy).seats.into_iter().map(|seat| seat.persona.unwrap()).eq(personas));
}

#[test]
fn nobody_becomes_the_butler_without_being_chosen() {
    let deal = |butler| Setup::deal(&people(10), &Options { butler, ..by_the_book() }, &mut seeded(1)).err();
    assert_eq!([None, Some(id('Z'))].map(deal), [Some(SetupError::NoButler); 2]);
    assert_eq!(deal(Some(id('J'))), None);
}

/// Plays the base deck through the rules, condemning at random.
fn blind_game(count: usize, options: &Options, chance: &mut StdRng) -> Option<Side> {
    let mut scene = Scene::dealt(&Setup::deal(&people(count), options, chance).unwrap());
    while !scene.0.is_over() {
        let view = scene.view();
        let is_guest = |id: &PlayerId| scene.0.seat_view(*id).unwrap().role == Role::Guest;
        let chosen: Vec<PlayerId> = ids(&view.living()).sample(chance, view.form.seats()).copied().collect();
        scene.act(match view.stage {
            Stage::Murder { .. } => Action::ScriptEnded,
            Stage::Naming => Action::NameVictim(ids(&view.free()).into_iter().find(is_guest)),
            Stage::Confirming { .. } => Action::ConfirmDeath { swapped_with: None },
            Stage::Pointing { .. } => Action::Declare { chosen, tied: vec![] },
            Stage::Youngest { .. } => Action::NameYoungest(chosen),
            Stage::Sentence { .. } => Action::PassSentence,
            _ => Action::Continue,
        });
    }
    scene.winner()
}

#[test]
fn the_blind_chance_is_what_random_votes_win_through_the_rules() {
    assert!((forecast::blind_chance(Form::Table, 6, 2) - 2.0 / 15.0).abs() < 1e-12);
    assert!((forecast::blind_chance(TABLET, 10, 2) - 0.25).abs() < 1e-12);
    for (count, assassins) in [(5, 2), (6, 1), (7, 2), (8, 2), (9, 1), (9, 2), (12, 2), (20, 2)] {
        let (options, chance) = (
            Options {
                host: Host::Tablet,
                switches: Switches { one_assassin: Some(assassins == 1), ..Default::default() },
                ..by_the_book()
            },
            &mut seeded(3),
        );
        let won = (0..2000).filter(|_| blind_game(count, &options, chance) == Some(Side::Guests)).count()
            as f64
            / 2000.0;
        let exact = forecast::blind_chance(options.form(count).unwrap(), count, assassins);
        let deviation = (exact * (1.0 - exact) / 2000.0).sqrt();
        assert!((won - exact).abs() < 4.0 * deviation, "{count} players: {won} against {exact}");
    }
}
