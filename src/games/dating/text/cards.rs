//! The library of Speed Dating cards, and importing into it.

use crate::games::dating::import::worker::ReadFailure;
use crate::games::dating::import::{
    CardDoubt, Column, Flaw, ImportError, Imported, MAX_COLUMNS, MAX_IMPORT_BYTES, MAX_UNPACKED_BYTES,
    Preview, Skip, TableSource,
};
use crate::games::dating::{
    Card, CardError, Deck, Edition, Library, MAX_CARD_CHARS, MAX_OWN_CARDS, MAX_PACKS, Pack, PackError, Pile,
    Regions, Tone,
};
use crate::party::unicode::isolated;
use crate::party::{Name, NameError};
use crate::text::{I18n, LongTexts, t_string};

/// What a card says.
pub fn words(texts: LongTexts, card: &Card) -> String {
    card.own_text.clone().unwrap_or_else(|| texts.row(super::CARDS_FILE, &card.id.to_string()))
}

/// Only the French cards name French places, so only they give a place's like elsewhere.
pub fn has_regions(i18n: I18n) -> bool {
    i18n.language().french_places
}

pub fn regions(i18n: I18n, regions: Regions) -> &'static str {
    match regions {
        Regions::None => t_string!(i18n, cards.no_regions),
        Regions::All => t_string!(i18n, cards.all_regions),
        Regions::Quebec => t_string!(i18n, cards.quebec),
        Regions::Switzerland => t_string!(i18n, cards.switzerland),
        Regions::Belgium => t_string!(i18n, cards.belgium),
    }
}

pub fn elsewhere(i18n: I18n, [quebec, switzerland, belgium]: [&str; 3], shown: Regions) -> Option<String> {
    Some(match shown {
        _ if !has_regions(i18n) => return None,
        Regions::None => return None,
        Regions::All => t_string!(i18n, cards.places, quebec, switzerland, belgium),
        Regions::Quebec => t_string!(i18n, cards.in_quebec, place = quebec),
        Regions::Switzerland => t_string!(i18n, cards.in_switzerland, place = switzerland),
        Regions::Belgium => t_string!(i18n, cards.in_belgium, place = belgium),
    })
}

pub fn pile(i18n: I18n, pile: Pile) -> &'static str {
    match pile {
        Pile::Women => t_string!(i18n, cards.women),
        Pile::Men => t_string!(i18n, cards.men),
    }
}

pub fn tone(i18n: I18n, tone: Tone) -> &'static str {
    match tone {
        Tone::Mild => t_string!(i18n, cards.mild),
        Tone::Cheeky => t_string!(i18n, cards.cheeky),
    }
}

pub fn card_error(i18n: I18n, error: CardError) -> String {
    match error {
        CardError::Empty => t_string!(i18n, cards.empty_card).into(),
        CardError::TooLong { chars } => t_string!(i18n, cards.long_card, chars, most = MAX_CARD_CHARS),
        CardError::Duplicate => t_string!(i18n, cards.duplicate_card).into(),
        CardError::LibraryFull => t_string!(i18n, cards.full_library, most = MAX_OWN_CARDS),
        CardError::TooManyPacks => t_string!(i18n, cards.too_many_packs, most = MAX_PACKS),
    }
}

pub fn pack_name(i18n: I18n, pack: &Pack) -> String {
    pack.name.as_ref().map_or_else(|| t_string!(i18n, cards.first_pack).into(), Name::to_string)
}

pub fn deck(i18n: I18n, library: &Library, deck: Deck) -> String {
    match deck {
        Deck::Dating => super::play::game_name(i18n, Edition::Dating).into(),
        Deck::Family => super::play::game_name(i18n, Edition::Friends).into(),
        Deck::Wild => t_string!(i18n, dating.wild_cards).into(),
        Deck::Pack(id) => library.pack(id).map(|pack| pack_name(i18n, pack)).unwrap_or_default(),
    }
}

pub fn pack_error(i18n: I18n, error: &PackError) -> String {
    match error {
        PackError::Name(NameError::TooLong { chars }) => {
            t_string!(i18n, cards.long_pack_name, chars, most = Name::MAX_CHARS)
        }
        PackError::Name(_) => t_string!(i18n, cards.no_pack_name).into(),
        PackError::Taken => t_string!(i18n, cards.taken_pack_name).into(),
        PackError::TooMany => card_error(i18n, CardError::TooManyPacks),
    }
}

pub fn read_failure(i18n: I18n, failure: ReadFailure) -> String {
    let cause = match failure {
        ReadFailure::Refused(error) => import_error(i18n, error),
        ReadFailure::NotDownloaded => t_string!(i18n, cards.reader_missing).into(),
        ReadFailure::TimedOut => t_string!(i18n, cards.reader_timed_out).into(),
        ReadFailure::Crashed => t_string!(i18n, cards.reader_gave_up).into(),
    };
    t_string!(i18n, device.nothing_changed, cause)
}

fn import_error(i18n: I18n, error: ImportError) -> String {
    match error {
        ImportError::TooBig => t_string!(i18n, device.file_too_big, megabytes = MAX_IMPORT_BYTES / 1_000_000),
        ImportError::TooBigUnpacked => {
            t_string!(i18n, cards.too_big_unpacked, megabytes = MAX_UNPACKED_BYTES / 1_000_000)
        }
        ImportError::TooWide => t_string!(i18n, cards.too_wide, most = MAX_COLUMNS),
        ImportError::TooManyCards => card_error(i18n, CardError::LibraryFull),
        ImportError::NotText => t_string!(i18n, cards.not_text).into(),
        ImportError::NotAWorkbook => t_string!(i18n, cards.not_a_workbook).into(),
        ImportError::UnusableJson => t_string!(i18n, cards.unusable_json).into(),
        ImportError::TooSpreadOut => t_string!(i18n, cards.reader_gave_up).into(),
        ImportError::NoCards => t_string!(i18n, cards.no_cards).into(),
    }
}

pub fn skip(i18n: I18n, skip: &Skip) -> String {
    match skip {
        Skip::Card(error) => card_error(i18n, *error),
        Skip::UnknownPile(found) => t_string!(i18n, cards.unknown_pile, found = isolated(found)),
        Skip::UnknownTone(found) => t_string!(i18n, cards.unknown_tone, found = isolated(found)),
        Skip::NotYesOrNo(found) => t_string!(i18n, cards.unknown_mark, found = isolated(found)),
        Skip::Flawed(Flaw::TooManyCells) => t_string!(i18n, cards.extra_cells).into(),
        Skip::Flawed(Flaw::UnclosedQuote) => t_string!(i18n, cards.unclosed_quote).into(),
        Skip::Garbled => t_string!(i18n, cards.garbled).into(),
    }
}

pub fn sheet_left_out(i18n: I18n, name: &str, error: ImportError) -> String {
    t_string!(i18n, cards.sheet_left_out, name = isolated(name), cause = import_error(i18n, error))
}

pub fn doubt(i18n: I18n, doubt: CardDoubt) -> &'static str {
    match doubt {
        CardDoubt::NotWords => t_string!(i18n, cards.not_words),
        CardDoubt::UnlikeTheRest => t_string!(i18n, cards.unlike_the_rest),
        CardDoubt::HasABlank => t_string!(i18n, cards.has_a_blank),
        CardDoubt::MayBeGarbled => t_string!(i18n, cards.may_be_garbled),
    }
}

/// The two old encodings are named for where they come from.
pub fn encoding(i18n: I18n, label: &str) -> String {
    match label {
        "macintosh" => t_string!(i18n, cards.mac_roman),
        "windows-1252" => t_string!(i18n, cards.windows_latin),
        _ => label,
    }
    .into()
}

/// What one line of a file gives: a line of words for each card, or for each reason.
pub fn outcome(i18n: I18n, preview: &Preview, line: usize) -> String {
    let kind = |card: &Imported| {
        let hidden = card.is_hidden.then(|| t_string!(i18n, cards.hidden));
        [pile(i18n, card.pile), tone(i18n, card.tone)]
            .into_iter()
            .chain(card.pack.as_ref().map(Name::as_str))
            .chain(hidden)
            .collect::<Vec<_>>()
            .join(" · ")
    };
    let cards = preview.cards.iter().filter(|card| card.line == line).map(kind);
    let reasons =
        preview.skipped.iter().filter(|(other, _)| *other == line).map(|(_, reason)| skip(i18n, reason));
    let unticked = preview.doubted.iter().filter(|cell| cell.line == line && !cell.is_ticked);
    let heading =
        preview.headings.iter().filter(|&&(other, _)| other == line).map(|&(_, named)| match named {
            Some(named) => t_string!(i18n, cards.sets_the_pile, pile = pile(i18n, named)),
            None => t_string!(i18n, cards.heading_row).into(),
        });
    let hides = preview.hidden.iter().any(|&(other, _)| other == line).then(|| t_string!(i18n, cards.hidden));
    let remarks = unticked.map(|cell| doubt(i18n, cell.doubt)).chain(hides).map(String::from);
    cards.chain(reasons).chain(heading).chain(remarks).collect::<Vec<_>>().join("\n")
}

pub fn column(i18n: I18n, column: Column) -> &'static str {
    match column {
        Column::Text => t_string!(i18n, cards.text_column),
        Column::Pile => t_string!(i18n, cards.pile_label),
        Column::Tone => t_string!(i18n, cards.tone),
        Column::WomensText => t_string!(i18n, cards.womens_text),
        Column::MensText => t_string!(i18n, cards.mens_text),
        Column::Hidden => t_string!(i18n, cards.hidden),
        Column::BuiltIn => t_string!(i18n, cards.built_in_column),
        Column::Pack => t_string!(i18n, cards.pack),
        Column::Ignore => t_string!(i18n, cards.ignore),
    }
}

pub fn source(i18n: I18n, source: &TableSource) -> String {
    match source {
        TableSource::Lines => t_string!(i18n, cards.one_card_a_line).into(),
        TableSource::SplitAt('\t') => t_string!(i18n, cards.split_at_tabs).into(),
        TableSource::SplitAt(sign) => t_string!(i18n, cards.split_at_sign, sign),
        TableSource::Sheet(name) => name.clone(),
    }
}
