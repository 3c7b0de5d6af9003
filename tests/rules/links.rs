//! The links that give the phones their hands.

use crate::bistro::*;
use crate::mangled::{check, mangled};
use crate::scene::people;
use crc::{CRC_32_ISO_HDLC, Crc};
use data_encoding::BASE32_NOPAD;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use rendez_vous::games::dating::link::{AddressReach, Code, Handout, LinkError, PhoneMemory};
use rendez_vous::games::dating::*;
use rendez_vous::party::{Occasion, Roster, all_different};

fn on_phones(own_cards_only: bool) -> Options {
    Options {
        variant: Variant { way: Way::Phones, ..Variant::default() },
        own_cards_only,
        ..Options::default()
    }
}

fn codes(bistro: &Bistro) -> Vec<Code> {
    bistro.0.codes("fr", Regions::Belgium)
}

fn read(code: &Code) -> Handout {
    Handout::read(&code.fragment).unwrap()
}

/// Scanned in a browser from the second round of a game, during a rival's turn.
fn first_version() -> String {
    std::fs::read_to_string("tests/fixtures/v2/hand-link.txt").unwrap().trim().into()
}

fn texts(cards: &[Card]) -> Vec<String> {
    cards.iter().map(|card| card.own_text.clone().unwrap_or(card.id.to_string())).collect()
}

#[test]
fn a_link_of_the_first_version_opens_whole() {
    let handout = Handout::read(&first_version()).unwrap();
    assert_eq!((handout.round, handout.rounds, handout.suitor.as_str()), (2, 3, "Bo"));
    assert_eq!(
        (handout.language.as_str(), handout.regions, handout.suitor_traits.len()),
        ("en", Regions::None, 3)
    );
    let ana = &handout.hands[0];
    assert_eq!((ana.player.name.as_str(), ana.is_whole(), ana.view.new.len()), ("Ana", true, 3));
    assert!(ana.view.cards.iter().any(|card| card.own_text.is_some()));
    assert_eq!((handout.edition, ana.is_resting), (Edition::Dating, false));
    assert_eq!(Handout::read(&handout.write().unwrap()), Ok(handout));
}

#[test]
fn a_link_of_the_second_version_opens_whole() {
    let link = std::fs::read_to_string("tests/fixtures/v4/hand-link.txt").unwrap();
    let handout = Handout::read(link.trim()).unwrap();
    let resting = handout.hands.iter().filter(|hand| hand.is_resting).count();
    assert_eq!((handout.edition, handout.hands.len(), resting), (Edition::Friends, 7, 3));
    assert_eq!(handout.write().as_deref(), Some(link.trim()));
}

#[test]
fn a_link_tells_the_edition_and_who_rests() {
    let bistro = Bistro::with(8, Options { occasion: Occasion::Family, ..on_phones(false) });
    let handout = read(&codes(&bistro)[0]);
    let speakers = handout.hands.iter().filter(|hand| !hand.is_resting).map(|hand| hand.player.id);
    assert_eq!(speakers.collect::<Vec<_>>(), [vec![bistro.view().suitor.id], bistro.view().rivals].concat());
    assert_eq!(handout.edition, Edition::Friends);
    assert!(handout.hands[7].view.cards.iter().all(|card| card.deck == Deck::Family));
}

#[test]
fn one_code_holds_every_hand_as_it_was_dealt_and_the_suitors_cards_once_they_are_up() {
    let mut bistro = Bistro::playing(Way::Phones, 10);
    let [code] = &codes(&bistro)[..] else { panic!("more than one code") };
    let (early, hand) = (read(code), bistro.act(Action::Scanned).0.hand_view().unwrap());
    assert_eq!(
        (early.hands.len(), &early.hands[0].view.cards, early.suitor_traits.len()),
        (10, &hand.cards, 0)
    );
    let late = read(&codes(bistro.act(turn(CardSource::Number(8))))[0]);
    assert_eq!((late.hands, late.suitor_traits), (early.hands, vec![hand.cards[7].clone()]));
}

#[test]
fn no_other_way_to_play_gives_out_a_code() {
    assert_eq!([Way::Tablet, Way::BlindDate].map(|way| codes(&Bistro::playing(way, 3))), [[], []]);
}

#[test]
fn own_cards_of_any_length_and_script_reach_their_player_in_order() {
    let mut roster = Roster::default();
    (0..4).for_each(|seat| _ = roster.add_list(&format!("{seat}{}", "🦆".repeat(23))));
    for (letter, chars, expected) in [("a", 8, 1), ("é", 30, 4), ("a", 140, 8), ("🦆", 140, 48)] {
        let library = own_library(4, |number| format!("{number:02}{}", letter.repeat(chars - 2)));
        let mut bistro = Bistro::with_library(&roster.present(), on_phones(true), &library);
        let hand = bistro.act(Action::Scanned).0.hand_view().unwrap().cards;
        let codes = codes(bistro.speeches());
        assert_eq!(codes.len(), expected, "{chars} × {letter}");
        let parts = codes.iter().flat_map(|code| read(code).hands);
        let mut received = Vec::new();
        for part in parts.filter(|part| part.player.name == roster.present()[0].name) {
            assert_eq!(part.first_number, received.len() + 1);
            received.extend(part.view.cards);
        }
        assert_eq!(texts(&received), texts(&hand));
        assert!(received.iter().zip(&hand).all(|(theirs, ours)| theirs.pile == ours.pile));
    }
}

#[test]
fn a_link_cut_anywhere_says_so() {
    let link = first_version();
    for end in link::PREFIX.len()..link.len() {
        assert_eq!(Handout::read(&link[..end]), Err(LinkError::CutOff), "{end}");
    }
}

#[test]
fn a_newer_format_or_an_unknown_card_is_from_a_newer_version() {
    assert_eq!(Handout::read("#/hand/3/anything at all"), Err(LinkError::Newer));
    let mut handout = read(&codes(&Bistro::playing(Way::Phones, 3))[0]);
    handout.hands[0].view.cards[0].id = CardId::parse("w999").unwrap();
    assert_eq!(Handout::read(&handout.write().unwrap()), Err(LinkError::Newer));
}

#[test]
fn a_phone_keeps_its_marks_only_for_the_same_hand() {
    let handout = read(&codes(&Bistro::with_library(&people(3), on_phones(false), &Library::default()))[0]);
    let [hand, other, _] = &handout.hands[..] else { panic!() };
    let marks = HandPicks { cards: vec![hand.view.cards[2].id].into(), ..Default::default() };
    let stored = PhoneMemory::write(None, 1, hand, marks.clone());
    let marks_on = |round, hand| PhoneMemory::read(&stored).unwrap().marks_on(round, hand);
    assert_eq!(marks_on(1, hand), marks);
    assert_eq!([marks_on(2, hand), marks_on(1, other)], [(); 2].map(|()| HandPicks::default()));
    assert!(PhoneMemory::read(&stored.replace(r#""version":1"#, r#""version":2"#)).is_none());
}

#[test]
fn a_phone_keeps_its_marks_on_each_code_of_a_hand_that_takes_two() {
    let library = own_library(3, |number| format!("{number:02}{}", "a".repeat(138)));
    let codes = codes(&Bistro::with_library(&people(3), on_phones(true), &library));
    let parts = [0, 1].map(|at| read(&codes[at]).hands.remove(0));
    let marks = parts
        .each_ref()
        .map(|part| HandPicks { cards: vec![part.view.cards[1].id].into(), ..Default::default() });
    let first = PhoneMemory::write(None, 1, &parts[0], marks[0].clone());
    let both = PhoneMemory::write(PhoneMemory::read(&first), 1, &parts[1], marks[1].clone());
    assert_eq!(parts.each_ref().map(|part| PhoneMemory::read(&both).unwrap().marks_on(1, part)), marks);
}

#[test]
fn a_link_opens_as_a_message_leaves_it() {
    let link = first_version();
    let with_an_end = [".", ")", "?utm_source=chat", "&x=1", "/", "%20"].map(|end| link.clone() + end);
    for altered in with_an_end.into_iter().chain([link.to_lowercase(), link.to_uppercase()]) {
        assert_eq!(Handout::read(&altered), Ok(Handout::read(&link).unwrap()), "{altered}");
    }
    assert_eq!(
        Handout::read(&format!("{}?utm_source=a_long_tail", &link[..link.len() - 3])),
        Err(LinkError::CutOff)
    );
}

#[test]
fn an_address_is_known_for_one_that_phones_cannot_reach() {
    let cases = [
        (AddressReach::ThisDevice, "localhost party.localhost 127.0.0.1 127.1.2.3 [::1] 0.0.0.0"),
        (AddressReach::SameNetwork, "192.168.1.20 10.0.0.2 172.16.0.9 [fd00::1] laptop laptop.local"),
        (AddressReach::Anywhere, "party.example localhost.example 203.0.113.5"),
    ];
    for (reach, hosts) in cases {
        hosts.split(' ').for_each(|host| assert_eq!(AddressReach::of(host), reach, "{host}"));
    }
}

/// The link with a few bytes changed under a correct checksum, so that it reaches the later checks.
fn forged() -> impl Strategy<Value = String> {
    prop::collection::vec((any::<Index>(), any::<u8>()), 1..4).prop_map(|edits| {
        let mut bytes = BASE32_NOPAD.decode(first_version().rsplit('/').next().unwrap().as_bytes()).unwrap();
        bytes.truncate(bytes.len() - 4);
        edits.into_iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = byte);
        bytes.extend(Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&bytes).to_le_bytes());
        let data = BASE32_NOPAD.encode(&bytes);
        format!("#/hand/1/{}/{data}", data.len())
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_mangled_link_is_refused_or_means_the_same(bytes in mangled(first_version())) {
        let whole = Handout::read(&first_version()).unwrap();
        if let Ok(handout) = Handout::read(&String::from_utf8_lossy(&bytes)) {
            assert_eq!(handout, whole);
        }
    }

    #[test]
    fn any_text_after_the_prefix_is_refused(rest in r"(/[0-9]{0,22}){0,3}/?\PC{0,40}") {
        assert!(Handout::read(&format!("#/hand{rest}")).is_err());
    }
}

#[test]
fn a_forged_link_is_refused_or_gives_sound_hands() {
    check(forged(), |link| {
        let Ok(handout) = Handout::read(&link) else { return false };
        for hand in handout.hands {
            assert!(hand.first_number >= 1 && hand.last_number() <= 12 && all_different(&hand.view.cards));
            assert!(
                texts(&hand.view.cards)
                    .iter()
                    .all(|text| (1..=MAX_CARD_CHARS).contains(&text.chars().count()))
            );
        }
        true
    });
}
