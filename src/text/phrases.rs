//! The `i18n` module that `build.rs` makes from the TOML files of `locales/`.

#![allow(non_snake_case, reason = "the narrator's lines are named as their recordings are")]
#![allow(dead_code, unused_imports, reason = "it offers each phrase in several forms")]

include!(env!("PHRASES_FILE"));

pub type I18n = leptos_i18n::I18nContext<i18n::Locale>;

/// Words that are chosen when they are shown, so that they follow a change of language.
pub type Message = Box<dyn Fn(I18n) -> String + Send + Sync>;
