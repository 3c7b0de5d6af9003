//! The library of Speed Dating cards, and importing into it.

use super::phrases::{I18n, i18n::Locale, i18n::t_string};
use crate::dating::import::{ImportError, MAX_IMPORT_BYTES, Skip};
use crate::dating::{CardError, MAX_CARD_CHARS, MAX_OWN_CARDS, Pile, Regions, Tone};

/// The French box gives them all. Elsewhere they would only puzzle.
pub fn usual_regions(i18n: I18n) -> Regions {
    if i18n.get_locale() == Locale::fr { Regions::All } else { Regions::None }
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
    }
}

pub fn import_error(i18n: I18n, error: ImportError) -> String {
    let cause = match error {
        ImportError::TooBig => t_string!(i18n, device.file_too_big, megabytes = MAX_IMPORT_BYTES / 1_000_000),
        ImportError::NotText => t_string!(i18n, cards.not_text).into(),
        ImportError::NoCards => t_string!(i18n, cards.no_cards).into(),
        ImportError::NoTextColumn { line } => t_string!(i18n, cards.no_text_column, line),
        ImportError::TooManyCards => card_error(i18n, CardError::LibraryFull),
    };
    t_string!(i18n, device.nothing_changed, cause)
}

pub fn skipped_line(i18n: I18n, line: usize, skip: &Skip) -> String {
    let reason = match skip {
        Skip::Card(error) => card_error(i18n, *error),
        Skip::UnknownPile(found) => t_string!(i18n, cards.unknown_pile, found),
        Skip::UnknownTone(found) => t_string!(i18n, cards.unknown_tone, found),
        Skip::TooManyFields => t_string!(i18n, cards.extra_cells).into(),
        Skip::UnclosedQuote => t_string!(i18n, cards.unclosed_quote).into(),
        Skip::AboveHeader => t_string!(i18n, cards.above_header).into(),
    };
    t_string!(i18n, cards.on_line, line, reason)
}
