//! What each occasion gives, a card of one's own, and the card that a rematch offers.

use crate::locales::captions;
use crate::scene::*;
use crate::storage::read_backup;
use rendez_vous::cue::Line;
use rendez_vous::games::fatal::HouseRule::*;
use rendez_vous::games::fatal::narration::{self, NightCount, Pace};
use rendez_vous::games::fatal::*;
use rendez_vous::party::Occasion;
use rendez_vous::store::{Data, Document, Settings, backup};
use serde_json::{Value, json};

fn on(occasion: Occasion) -> Options {
    Options { occasion, ..Options::default() }
}

#[test]
fn a_host_who_changes_nothing_gets_a_party_that_the_tablet_hosts() {
    let options = Options::default();
    assert_eq!(options.house_rules(6), [OneAssassin, Personas, Ghosts, Questions, Pleas]);
    assert_eq!(options.house_rules(20), [Witness, Personas, Ghosts, Questions, Pleas]);
    assert_eq!(Setup::deal(&people(20), &options, &mut seeded(1)).unwrap().form, TABLET);
}

#[test]
fn the_guests_are_helped_exactly_where_the_books_odds_are_under_30_percent() {
    for (people, mansion_at_nine) in (5..=33).map(|people| (people, false)).chain([(9, true)]) {
        let [party, book] = [Occasion::Party, Occasion::ByTheBook]
            .map(|occasion| Options { mansion_at_nine, ..on(occasion) });
        let [with, without] =
            [&party, &book].map(|options| options.forecast(people, 2, false).unwrap().percent);
        let is_helped = party.has(Witness, people) || party.has(OneAssassin, people);
        assert_eq!((is_helped, with > without), (without < 30, without < 30), "{people}");
        assert_eq!(book.house_rules(people), []);
    }
}

#[test]
fn a_switch_holds_until_an_occasion_is_chosen() {
    let mut options = Options {
        specials: vec![Role::Vampire, Role::Own],
        own_card: Some(own_card()),
        ..Options::default()
    };
    options.switches.set(Witness, false);
    assert!(!options.has(Witness, 20));
    options.switches.set(Ghosts, true);
    options.choose(Occasion::ByTheBook);
    assert_eq!((options.house_rules(20), &options.specials[..]), (vec![], &[Role::Vampire][..]));
    assert_eq!(options.own_card, Some(own_card()), "it is kept for another evening");
}

#[test]
fn a_family_has_the_slowest_pace_a_keeper_and_gentler_lines() {
    let mut settings = Settings { pace: Some(Pace::Brisk), ..Settings::default() };
    settings.choose_fatal_occasion(Occasion::Family);
    let dealt = Setup::deal(&people(12), &settings.fatal, &mut seeded(1)).unwrap();
    assert_eq!((settings.pace(), dealt.keeper, dealt.gentle), (Pace::Slow, Some(id('A')), true));
    assert_eq!(settings.fatal.house_rules(12), Options::default().house_rules(12));

    let is_grim = |line: &Line| {
        ["die", "dead", "death", "body", "murder", "knives"]
            .iter()
            .any(|word| captions("en").words(*line).to_lowercase().contains(&format!(" {word}")))
    };
    let grim_lines = |gentle, line_set| {
        let mut scene =
            Scene::dealt(&Setup { gentle, line_set, ..setup(TABLET, Voting::Pointing, "XX..........") });
        let mut heard = Vec::new();
        for (turn, victim) in "CDEF".chars().enumerate() {
            heard.extend(
                narration::murder(&scene.view(), NightCount::Aloud, Pace::Slow, 0).iter().map(|cue| cue.line),
            );
            if turn % 2 == 0 {
                scene.night('A', victim)
            } else {
                scene.day(Some(victim))
            };
            heard.extend(narration::announcement(&scene.view()));
            scene.condemn("KL");
        }
        heard.into_iter().filter(is_grim).collect::<Vec<_>>()
    };
    assert!(
        (0..3)
            .all(|line_set| grim_lines(true, line_set).is_empty() && !grim_lines(false, line_set).is_empty())
    );
}

/// The settings of a version 2 backup, with these of Fatal Rendez Vous's choices.
fn upgraded(choices: Value, pace: &str) -> Settings {
    let backup: Value = serde_json::from_str(include_str!("../fixtures/v2/backup.json")).unwrap();
    let mut document =
        backup["data"].as_array().unwrap().iter().find(|entry| entry[0] == "settings").unwrap()[1].clone();
    document["data"]["pace"] = pace.into();
    document["data"]["fatal"].as_object_mut().unwrap().extend(choices.as_object().unwrap().clone());
    let mut data = Data::default();
    data.read(Document::Settings, &document.to_string()).unwrap();
    data.settings
}

#[test]
fn choices_stored_before_there_were_occasions_are_kept_and_old_defaults_follow_party() {
    let stored = |on: bool, butler: Value| json!({ "host": "Butler", "butler": butler, "one_assassin": false, "witness": on, "personas": on, "ghosts": false });
    let untouched = upgraded(stored(false, Value::Null), "Steady");
    assert_eq!(
        (untouched.fatal.switches, untouched.fatal.host, untouched.pace),
        (Switches::default(), Host::Tablet, None)
    );
    let chosen = upgraded(stored(true, 3.into()), "Brisk");
    assert_eq!(
        chosen.fatal.switches,
        Switches { witness: Some(true), personas: Some(true), ..Default::default() }
    );
    assert_eq!(
        (chosen.fatal.host, chosen.fatal.butler, chosen.pace()),
        (Host::Butler, Some(id('C')), Pace::Brisk)
    );
}

#[test]
fn a_card_of_ones_own_takes_a_guests_place_and_dies_and_wins_as_one() {
    let options = Options { specials: vec![Role::Own], own_card: Some(own_card()), ..by_the_book() };
    assert_eq!([Role::Own, Role::Guest].map(|role| options.deck(6).unwrap().count(role)), [1, 3]);
    assert!(!Options { own_card: None, ..options }.deck(6).unwrap().has(Role::Own));

    let mut dealt = setup(TABLET, Voting::Pointing, "XX.......");
    dealt.seats[2].role = Role::Own;
    assert_eq!(Game::start(&dealt), Err(SetupError::Inconsistent), "it has no words");
    let mut scene = Scene::dealt(&Setup { own_card: Some(own_card()), ..dealt });
    assert_eq!(scene.night('A', 'C').outcome(), Outcome::Died(id('C')));
    assert!(scene.condemn("AB").0.story().unwrap().cards[2].won);
}

#[test]
fn a_card_of_ones_own_is_tidied_limited_and_kept_in_a_backup() {
    assert_eq!(OwnCard::new(" The\u{200b}  Poet\n", "You must accuse\r\npeople in rhyme. "), Ok(own_card()));
    let faults = [(" ", "a"), (&"é".repeat(21), "a"), ("a", "\u{200b}"), ("a", &"a".repeat(121))]
        .map(|(name, words)| OwnCard::new(name, words).unwrap_err());
    use OwnCardError::*;
    assert_eq!(faults, [NoName, LongName { chars: 21 }, NoWords, LongWords { chars: 121 }]);
    let mut data = Data::default();
    data.settings.fatal.own_card = Some(own_card());
    let file = backup::write(&data, None);
    assert_eq!(read_backup(file.as_bytes()), Ok(data));
    assert!(read_backup(file.replace("The Poet", "").as_bytes()).is_err());
}

#[test]
fn each_rematch_offers_one_more_card_that_suits_the_head_count() {
    let offers = |people| {
        let mut options = Options::default();
        while let Some(role) = options.next_special(people) {
            options.set_copies(role, 1);
            assert_eq!(options.left_out(people), [], "{people}");
        }
        options.specials
    };
    assert!((5..=MAX_PEOPLE).all(|people| offers(people)[0] == Role::Alchimiste));
    assert_eq!(offers(5), [Role::Alchimiste]);
    assert_eq!(offers(7), [Role::Alchimiste, Role::Insomniaque]);
    assert_eq!(offers(20).len(), Role::SPECIAL.len());
}
