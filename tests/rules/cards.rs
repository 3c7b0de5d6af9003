//! The card files, and a group's library.

use crate::scene::{people, seeded};
use rendez_vous::games::dating::*;
use std::fs;

fn deal(library: &Library, options: &Options) -> Setup {
    Setup::deal(&people(3), options, library, &mut seeded(1)).unwrap()
}

#[test]
fn each_pile_holds_181_cards_then_96_for_a_family_and_2_wild_ones() {
    let rows = fs::read_to_string("src/games/dating/cards/cards.tsv").unwrap().lines().count() - 1;
    for (pile, series) in [(Pile::Women, 'w'), (Pile::Men, 'm')] {
        let cards: Vec<Card> = pile.built_in().collect();
        let decks: Vec<_> =
            cards.chunk_by(|a, b| a.deck == b.deck).map(|run| (run[0].deck, run.len())).collect();
        assert_eq!(decks, [(Deck::Dating, 181), (Deck::Family, 96), (Deck::Wild, 2)]);
        assert_eq!(rows, 2 * cards.len(), "a row of cards.tsv is malformed");
        for (number, card) in (1..).zip(&cards) {
            assert_eq!(card.id.to_string(), format!("{series}{number:03}"));
            assert!(!card.elsewhere.is_some_and(|places| places.contains(&"")), "{}", card.id);
        }
        assert!(cards[..181].iter().filter(|card| card.tone == Tone::Mild).count() >= 130);
        assert!(cards.iter().filter(|card| card.elsewhere.is_some()).count() >= 12);
    }
}

#[test]
fn the_default_piles_are_mild_and_leave_out_hidden_cards() {
    let mild: Vec<CardId> =
        Pile::Men.built_in().take(181).filter(|card| card.tone == Tone::Mild).map(|card| card.id).collect();
    let mut library = Library::default();
    library.set_hidden(mild[0], true);
    assert_eq!(Options::default().piles(3, &library).unwrap()[1], mild[1..]);
    assert_eq!(Options { cheeky: true, ..Options::default() }.piles(3, &library).unwrap()[1].len(), 180);
}

#[test]
fn the_mild_cards_have_no_gore() {
    let texts = fs::read_to_string("locales/en/cards.tsv").unwrap().to_lowercase();
    let gory = |tone| {
        let cards = Pile::BOTH.into_iter().flat_map(Pile::built_in).filter(move |card| card.tone == tone);
        let rows = cards.filter_map(|card| texts.lines().find(|row| row.starts_with(&card.id.to_string())));
        let words = ["dismember", "corpse", "coffin", "throat", "drown", "ashes"];
        rows.filter(|row| words.iter().any(|word| row.contains(&format!(" {word}")))).collect::<Vec<_>>()
    };
    assert_eq!(gory(Tone::Mild), [""; 0]);
    assert!(!gory(Tone::Cheeky).is_empty());
}

#[test]
fn cards_seen_in_recent_games_go_to_the_bottom() {
    let mut library = Library::default();
    let dealt = Game::start(&deal(&library, &Options::default())).unwrap().dealt();
    library.remember_game(dealt.clone(), 3);
    for pile in deal(&library, &Options::default()).piles {
        assert!(pile[pile.len() - 18..].iter().all(|card| dealt.contains(card)));
    }
}

#[test]
fn a_pile_too_small_is_caught_and_a_game_keeps_the_cards_it_was_dealt() {
    let (mut library, options) = (Library::default(), Options { own_cards_only: true, ..Options::default() });
    let fill = |library: &mut Library, pile| {
        (0..18).for_each(|number| {
            _ = library.write(None, PackId::FIRST, pile, Tone::Mild, &format!("I am {number}.")).unwrap()
        })
    };
    fill(&mut library, Pile::Women);
    assert_eq!(
        options.piles(3, &library),
        Err(SetupError::PileTooSmall { pile: Pile::Men, has: 0, needs: 18, remedy: Remedy::AllowBuiltIn })
    );
    fill(&mut library, Pile::Men);
    let setup = deal(&library, &options);
    let first = setup.piles[0][0];
    library.write(Some(first), PackId::FIRST, Pile::Men, Tone::Mild, "I have changed.").unwrap();
    let dealt = Game::start(&setup).unwrap().hand_view().unwrap().cards.remove(0);
    assert_eq!((dealt.id, dealt.own_text.unwrap().starts_with("I am")), (first, true));
}

#[test]
fn a_card_of_ones_own_must_be_new_and_fit() {
    let mut library = Library::default();
    let mut write = |text: &str| library.write(None, PackId::FIRST, Pile::Men, Tone::Mild, text).map(drop);
    assert_eq!(
        [write("I knit."), write(" i KNIT. "), write(" ")],
        [Ok(()), Err(CardError::Duplicate), Err(CardError::Empty)]
    );
    assert_eq!(
        [write(&"é".repeat(140)), write(&"é".repeat(141))],
        [Ok(()), Err(CardError::TooLong { chars: 141 })]
    );
}

#[test]
fn a_search_covers_both_piles_and_finds_joined_letters() {
    let mut library = Library::default();
    library.write(None, PackId::FIRST, Pile::Men, Tone::Mild, "Je couve un œuf.").unwrap();
    let found = |words| library.search(words, Pile::Women, |card| card.own_text.clone().unwrap_or_default());
    assert_eq!([" OEUF", "œuf", "bœuf"].map(|words| found(words).len()), [1, 1, 0]);
    assert!(found("").iter().all(|card| card.pile == Pile::Women));
}

#[test]
fn a_pile_that_is_too_small_gets_the_advice_that_would_mend_it() {
    let remedy =
        |library: &Library, cheeky| match (Options { own_cards_only: true, cheeky, ..Options::default() })
            .piles(3, library)
        {
            Err(SetupError::PileTooSmall { remedy, .. }) => Some(remedy),
            _ => None,
        };
    let mut library = Library::default();
    assert_eq!(remedy(&library, false), Some(Remedy::AllowBuiltIn));
    for (pile, number) in Pile::BOTH.into_iter().flat_map(|pile| (0..18).map(move |number| (pile, number))) {
        library.write(None, PackId::FIRST, pile, Tone::Cheeky, &format!("I am {number}.")).unwrap();
    }
    assert_eq!([remedy(&library, false), remedy(&library, true)], [Some(Remedy::AllowCheeky), None]);
    library.set_hidden(library.own()[0].id, true);
    assert_eq!(remedy(&library, true), Some(Remedy::Unhide));
}
