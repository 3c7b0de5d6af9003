//! How much room a card's words need, on a screen and in the album.

use rendez_vous::games::dating::album::{Album, Page, Partner};
use rendez_vous::games::dating::{Edition, type_size};
use rendez_vous::picture::Item;

fn rooms(text: &str, small_print: Option<&str>, ems: fn(char) -> f32) -> Vec<type_size::Room> {
    type_size::fit(text, small_print, ems).rooms
}

fn half_an_em(_: char) -> f32 {
    0.5
}

#[test]
fn every_room_holds_every_letter_and_no_ordinary_word_is_broken() {
    for text in ["I knit.", "anticonstitutionally so", &"W".repeat(140), &"I go on. ".repeat(15)] {
        let letters = text.replace(' ', "").len() as f32;
        for room in rooms(text, None, half_an_em) {
            assert!(room.width * room.height / 1.15 >= 0.5 * letters - 0.01, "{text}: {room:?}");
            assert!(room.width >= 10.0 || !text.starts_with("anti"));
        }
    }
}

#[test]
fn a_wide_letter_or_small_print_needs_more_room() {
    assert!(rooms("x", None, |_| 20.0).iter().all(|room| room.width >= 20.0));
    let [plain, with_places] =
        [None, Some("In Belgium, say Uccle.")].map(|small| rooms("I knit.", small, half_an_em));
    assert!(with_places[0].height > plain[0].height);
}

#[test]
fn only_a_run_too_long_to_be_a_word_lets_a_line_end_anywhere() {
    let texts = ["My great-great-great-great-grandmother.".into(), "—".repeat(30)];
    assert_eq!(
        texts.map(|text: String| type_size::fit(&text, None, half_an_em).breaks_anywhere),
        [false, true]
    );
}

#[test]
fn the_album_holds_every_couple_within_its_edges_and_no_card_gets_tiny() {
    let portrait = crate::scene::people(1)[0].portrait();
    let partner = Partner {
        portrait,
        player: portrait,
        name: "Margot".into(),
        played_by: "played by Ana".into(),
        cards: vec!["W".repeat(140); 4],
    };
    let page = Page { partners: [partner.clone(), partner], epilogue: "They lived.".into() };
    for couples in [1, 2, 9] {
        let pages = vec![page.clone(); couples];
        let picture =
            Album { edition: Edition::Dating, title: "Title".into(), subtitle: "Ana wins".into(), pages }
                .picture();
        assert_eq!(
            picture.items.iter().filter(|(_, item)| matches!(item, Item::Face(_))).count(),
            4 * couples
        );
        for (area, item) in &picture.items {
            assert!(area.x + area.width <= picture.width && area.y + area.height <= picture.height);
            if let Item::Text(text) = item {
                let set = text.fit(*area, |line| 0.6 * line.chars().count() as f64);
                assert!(set.height <= area.height && set.size >= 11.0, "{text:?} at {}", set.size);
            }
        }
    }
}
