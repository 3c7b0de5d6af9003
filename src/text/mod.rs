//! From the rules' types to words. The words themselves are in `locales/`.
//!
//! Each function follows the current language, so call it inside a closure.

pub mod board;
pub mod cards;
pub mod common;
pub mod dating;
pub mod device;
pub mod fatal;
pub mod lessons;
mod long_texts;
pub mod narration;
pub mod party;
mod phrases;
pub mod roles;
pub mod setup;
pub mod story;

pub use long_texts::{Download, LongTexts, Section, use_long_texts};
pub use phrases::I18n;
pub use phrases::i18n::{I18nLocaleTrait, I18nSubContextProvider, Locale, t, t_string, td_string, use_i18n};
