//! A language's longer texts: the cards, the personas and the rules.

use super::phrases::{I18n, i18n::Locale};

pub(super) struct Files {
    pub cards: &'static str,
    pub personas: &'static str,
    pub fatal_rules: &'static str,
    pub dating_rules: &'static str,
}

macro_rules! locale_file {
    ($language:literal, $path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/", $language, "/", $path))
    };
}

macro_rules! files {
    ($language:literal) => {
        Files {
            cards: locale_file!($language, "cards.tsv"),
            personas: locale_file!($language, "personas.tsv"),
            fatal_rules: locale_file!($language, "rules/fatal.md"),
            dating_rules: locale_file!($language, "rules/dating.md"),
        }
    };
}

pub(super) fn files(i18n: I18n) -> Files {
    let locale = i18n.get_locale();
    include!(concat!(env!("OUT_DIR"), "/files.rs"))
}

/// The cells after `id` in a table. `build.rs` has checked that every language has the row.
pub(super) fn row(table: &'static str, id: &str) -> &'static str {
    table.lines().find_map(|row| row.strip_prefix(id)?.strip_prefix('\t')).unwrap_or_default()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub title: &'static str,
    pub points: Vec<&'static str>,
}

/// Each `## heading` with the `- points` under it.
pub(super) fn sections(markdown: &'static str) -> Vec<Section> {
    let section = |text: &'static str| Section {
        title: text.lines().next().unwrap_or_default(),
        points: text.lines().filter_map(|line| line.strip_prefix("- ")).collect(),
    };
    markdown.split("\n## ").skip(1).map(section).collect()
}
