//! From the rules' types to words. The words themselves are in `locales/`.
//!
//! Each function follows the current language, so call it inside a closure.

pub mod common;
pub mod device;
mod files;
pub mod language;
mod long_texts;
pub mod narration;
pub mod party;
mod phrases;
mod slide;

pub use files::{download_language, fetch_long_texts};
pub use language::Language;
pub use long_texts::{LongTexts, Section, use_long_texts};
pub use phrases::{Catalogue, I18n, Message, keys, use_i18n};
pub(crate) use phrases::{phrase, t_string};
pub use slide::Slide;
pub(crate) use slide::slide;
