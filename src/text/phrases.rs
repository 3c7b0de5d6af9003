//! The `i18n` module that `build.rs` makes from the TOML files of `locales/`.

#![allow(non_snake_case, reason = "the narrator's lines are named as their recordings are")]
#![allow(dead_code, unused_imports, reason = "it offers each phrase in several forms")]

use leptos::prelude::Signal;

include!(env!("PHRASES_FILE"));

pub type I18n = leptos_i18n::I18nContext<i18n::Locale>;

/// Words that are chosen when they are shown, so that they follow a change of language.
pub type Message = Box<dyn Fn(I18n) -> String + Send + Sync>;

/// A phrase with no values in it, for a prop. Unlike a closure, it adds no code of its own to the download.
macro_rules! phrase {
    ($i18n:ident, $($key:tt)+) => {
        $crate::text::in_current_language($i18n, |language| $crate::text::td_string!(language, $($key)+))
    };
}
pub(crate) use phrase;

pub fn in_current_language(i18n: I18n, words: fn(i18n::Locale) -> &'static str) -> Signal<String> {
    Signal::derive(move || words(i18n.get_locale()).into())
}
