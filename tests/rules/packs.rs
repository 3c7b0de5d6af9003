//! The packs of a group's own cards.

use crate::storage::stored;
use rendez_vous::games::dating::*;
use rendez_vous::party::{Name, NameError, Occasion};
use rendez_vous::store::{Data, Document, ReadError};

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

/// "I hum." is in the first pack, and "I knit." and a cheeky "I wink." in the one returned.
fn with_a_pack() -> (Library, PackId) {
    let mut library = Library::default();
    let office = library.add_pack("The \"office\"").unwrap();
    for (pack, tone, text) in [
        (PackId::FIRST, Tone::Mild, "I hum."),
        (office, Tone::Mild, "I knit."),
        (office, Tone::Cheeky, "I wink."),
    ] {
        library.write(None, pack, Pile::Women, tone, text).unwrap();
    }
    (library, office)
}

fn own_in_play(library: &Library, occasion: Occasion) -> Vec<&str> {
    let [women, _] = Options { occasion, cheeky: true, ..Options::default() }.piles(3, library).unwrap();
    library.own().iter().filter(|card| women.contains(&card.id)).map(|card| card.text.as_str()).collect()
}

fn imported(file: &[u8], pack: Option<&str>, library: &Library) -> Result<Library, CardError> {
    let table = import::reader::read(file, None).unwrap().tables.remove(0);
    import::Preview::of(&table.rows, &table.layout, Pile::Women, pack.map(name).as_ref(), library)
        .added_to(library)
}

#[test]
fn cards_from_before_there_were_packs_are_the_first_and_still_played() {
    let library = stored().library;
    assert_eq!((library.packs().len(), library.cards_in(PackId::FIRST).len()), (1, 1));
    assert_eq!(own_in_play(&library, Occasion::Party), ["I yodel, but only in lifts."]);
}

#[test]
fn a_game_deals_from_the_packs_that_are_on_and_a_family_only_the_mild_cards_of_its_own() {
    let (mut library, office) = with_a_pack();
    assert_eq!(own_in_play(&library, Occasion::Party), ["I hum.", "I knit.", "I wink."]);
    assert_eq!(own_in_play(&library, Occasion::Family), [""; 0]);
    library.set_pack_for_family(office, true);
    assert_eq!(own_in_play(&library, Occasion::Family), ["I knit."]);
    library.switch_pack(office, false);
    assert_eq!(
        [Occasion::Party, Occasion::Family].map(|occasion| own_in_play(&library, occasion)),
        [vec!["I hum."], vec![]]
    );
}

#[test]
fn two_packs_can_hold_a_card_and_a_game_deals_it_once() {
    let (mut library, office) = with_a_pack();
    assert_eq!(library.write(None, office, Pile::Women, Tone::Mild, "I KNIT."), Err(CardError::Duplicate));
    library.write(None, office, Pile::Women, Tone::Mild, "I hum.").unwrap();
    assert_eq!(own_in_play(&library, Occasion::Party), ["I knit.", "I wink.", "I hum."]);
}

#[test]
fn a_new_card_goes_to_a_pack_that_has_just_been_made() {
    let (mut library, _) = with_a_pack();
    assert_eq!(library.pack_to_fill(), PackId::FIRST);
    assert_eq!(library.add_pack("Choir").ok(), Some(library.pack_to_fill()));
}

#[test]
fn a_pile_that_a_pack_would_fill_says_so() {
    let mut library = crate::bistro::own_library(3, |number| format!("I am {number}."));
    library.switch_pack(PackId::FIRST, false);
    let refusal = Options { own_cards_only: true, ..Options::default() }.piles(3, &library);
    assert!(matches!(refusal, Err(SetupError::PileTooSmall { remedy: Remedy::SwitchOnPacks, .. })));
}

#[test]
fn a_pack_needs_a_short_name_of_its_own() {
    let (mut library, office) = with_a_pack();
    assert_eq!(
        [" ", &"x".repeat(25), "the \"OFFICE\""].map(|typed| library.add_pack(typed).unwrap_err()),
        [
            PackError::Name(NameError::Empty),
            PackError::Name(NameError::TooLong { chars: 25 }),
            PackError::Taken
        ]
    );
    assert_eq!(library.rename_pack(PackId::FIRST, "The \"office\""), Err(PackError::Taken));
    assert_eq!((library.rename_pack(office, "THE \"OFFICE\""), library.packs().len()), (Ok(()), 2));
    assert_eq!(
        ["Hen_night.v2.csv", "The cards that we wrote in Brittany.txt", ".csv"].map(Pack::name_for_file),
        [Some(name("Hen night.v2")), Some(name("The cards that we wrote")), None]
    );
}

#[test]
fn an_exported_pack_imports_as_that_pack_and_a_second_time_adds_nothing() {
    let (library, office) = with_a_pack();
    let file = import::export_pack(&library, office);
    let copy = imported(&file, None, &Library::default()).unwrap();
    let cards = copy.cards_in(copy.pack_named(&name("The \"office\"")).unwrap());
    assert_eq!((cards.len(), copy.own().len(), copy.own()[1].tone), (2, 2, Tone::Cheeky));
    assert_eq!(imported(&file, None, &copy), Ok(copy));
}

#[test]
fn an_export_of_everything_keeps_every_card_in_its_pack() {
    let (library, _) = with_a_pack();
    assert_eq!(
        imported(&import::export(&library, |_| String::new()), None, &Library::default()),
        Ok(library)
    );
}

#[test]
fn a_plain_list_goes_into_the_pack_that_the_host_names() {
    let (library, office) = with_a_pack();
    let sizes = |pack| {
        let library = imported(b"I hum.\nI knit.", pack, &library).unwrap();
        library.packs().iter().map(|pack| library.cards_in(pack.id).len()).collect::<Vec<_>>()
    };
    assert_eq!(
        [None, Some("the \"office\""), Some("Cousins")].map(sizes),
        [vec![2, 2], vec![1, 3], vec![1, 2, 2]]
    );
    assert_eq!(library.cards_in(office).len(), 2);
}

#[test]
fn a_sheet_with_too_many_packs_is_refused_whole() {
    let sheet = |packs| {
        (1..=packs)
            .fold("pack,pile,text\n".to_owned(), |sheet, at| format!("{sheet}Set {at},men,I am {at}.\n"))
    };
    let packs = |count| {
        imported(sheet(count).as_bytes(), None, &Library::default()).map(|library| library.packs().len())
    };
    assert_eq!([MAX_PACKS - 1, MAX_PACKS].map(packs), [Ok(MAX_PACKS), Err(CardError::TooManyPacks)]);
}

#[test]
fn a_removed_pack_comes_back_with_its_cards_and_an_undone_import_takes_its_pack_away() {
    let (mut before, office) = with_a_pack();
    before.switch_pack(office, false);
    let mut removed = before.clone();
    removed.delete_pack(office);
    assert_eq!((removed.packs().len(), removed.own().len()), (1, 1));
    for after in [removed, imported(b"I sing.", Some("Choir"), &before).unwrap()] {
        let mut library = after.clone();
        library.take_back(&before, &after);
        assert_eq!((library.packs(), library.own()), (before.packs(), before.own()));
    }
}

#[test]
fn packs_are_stored_and_a_card_with_no_pack_is_damage() {
    let (data, mut reopened) = (Data { library: with_a_pack().0, ..Data::default() }, Data::default());
    let text = data.write(Document::Cards);
    assert_eq!(
        reopened.read(Document::Cards, &text.replace(r#""pack":1"#, r#""pack":7"#)),
        Err(ReadError::Damaged)
    );
    reopened.read(Document::Cards, &text).unwrap();
    assert_eq!(reopened.library, data.library);
}
