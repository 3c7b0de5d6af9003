//! From the rules' types to words. The words themselves are in `locales/`.
//!
//! Each function follows the current language, so call it inside a closure.

pub mod common;
pub mod device;
mod long_texts;
pub mod narration;
pub mod party;
mod phrases;
mod plural_rules;
mod slide;

pub use long_texts::{LongTexts, Section, use_long_texts};
pub use phrases::i18n::{I18nLocaleTrait, I18nSubContextProvider, Locale, t_string, td_string, use_i18n};
pub(crate) use phrases::phrase;
pub use phrases::{I18n, Message, in_current_language};
pub use plural_rules::install_plural_rules;
pub use slide::Slide;
pub(crate) use slide::slide;
