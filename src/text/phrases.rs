//! The phrases of the language on screen.

use super::language::Language;
use crate::cue::{Captions, Line};
use crate::platform::{page, plural_category};
use leptos::prelude::*;
use std::fmt::Display;

/// What `build.rs` makes from the keys of the TOML files in `locales/`.
#[allow(non_upper_case_globals, non_camel_case_types, reason = "each is named as its key is")]
#[allow(dead_code, reason = "only index.html shows most of home.toml")]
pub mod keys {
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// Every phrase of one language, at the lines that [`keys`] gives.
#[derive(Clone, Copy)]
pub struct Catalogue {
    pub(super) language: Language,
    pub(super) lines: &'static [&'static str],
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language
    }
}

/// Reading any words through this follows a change of language.
#[derive(Clone, Copy)]
pub struct I18n {
    shown: RwSignal<Catalogue>,
    catalogue: Memo<Catalogue>,
}

impl I18n {
    pub fn provide(first: Catalogue) {
        describe_to_page(first);
        Self::provide_following(RwSignal::new(first));
    }

    /// Gives what is drawn from here on a memo of its own.
    pub fn provide_again(self) {
        Self::provide_following(self.shown);
    }

    fn provide_following(shown: RwSignal<Catalogue>) {
        provide_context(Self { shown, catalogue: Memo::new(move |_| shown.get()) });
    }

    pub fn change_to(self, catalogue: Catalogue) {
        describe_to_page(catalogue);
        self.shown.set(catalogue);
    }

    pub fn language(self) -> Language {
        self.catalogue.get().language
    }

    pub fn captions(self) -> Captions {
        Captions(&self.catalogue.get().lines[keys::NARRATION..][..Line::ALL.len()])
    }

    pub fn words(self, line: usize) -> &'static str {
        self.catalogue.get().lines[line]
    }

    /// In one pass, so that braces in a value stay as they are.
    pub fn fill(self, line: usize, values: &[(&str, &dyn Display)]) -> String {
        let value =
            |name| values.iter().find(|&&(other, _)| other == name).map(|(_, value)| value.to_string());
        let mut words = self.words(line);
        if words.contains('\t') {
            words = self.plural_form(words, value("count").and_then(|count| count.parse().ok()).unwrap_or(0));
        }
        let mut pieces = words.split("{{ ");
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for (name, rest) in pieces.filter_map(|piece| piece.split_once(" }}")) {
            filled += &value(name).unwrap_or_default();
            filled += rest;
        }
        filled
    }

    /// `forms` is each category and its words, between tabs. A language may give 0 a form where its rules
    /// have none: they count it as singular in Portuguese, but Brazilians say "0 pontos".
    fn plural_form(self, forms: &'static str, count: u32) -> &'static str {
        let cells: Vec<&str> = forms.split('\t').collect();
        let form = |category: &str| cells.chunks(2).find(|form| form[0] == category)?.get(1).copied();
        let for_nothing = form("zero").filter(|_| count == 0);
        let by_the_rules = || form(&plural_category(count, &self.language().tag));
        for_nothing.or_else(by_the_rules).or_else(|| form("other")).unwrap_or_default()
    }

    pub fn signal(self, line: usize) -> Signal<String> {
        Signal::derive(move || self.words(line).into())
    }
}

fn describe_to_page(Catalogue { language, lines }: Catalogue) {
    page::set_language(&language.tag, &language.direction, lines);
}

pub fn use_i18n() -> I18n {
    expect_context()
}

/// Words that are chosen when they are shown, so that they follow a change of language.
pub type Message = Box<dyn Fn(I18n) -> String + Send + Sync>;

/// `t_string!(i18n, common.undo)` is a `&str`, and `t_string!(i18n, common.pass_to, name = holder)` a `String`.
macro_rules! t_string {
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
    ($i18n:expr, $($key:ident).+ $(,)?) => { $i18n.words($crate::text::keys::$($key)::+) };
    ($i18n:expr, $($key:ident).+, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::text::keys::$($key)::+::fill(
            $crate::text::keys::$($key)::+ { $($name: &$crate::text::t_string!(@value $name $(= $value)?)),+ },
            $i18n,
        )
    };
}
pub(crate) use t_string;

/// A phrase with no values in it, for a prop. Unlike a closure, it adds no code of its own to the download.
macro_rules! phrase {
    ($i18n:ident, $($key:ident).+) => { $i18n.signal($crate::text::keys::$($key)::+) };
}
pub(crate) use phrase;
