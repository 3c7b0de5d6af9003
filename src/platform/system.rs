use js_sys::{Array, Intl, Object};
use leptos::prelude::window;

/// The system's randomness.
pub fn chance() -> impl rand::Rng {
    rand::rand_core::UnwrapErr(getrandom::SysRng)
}

/// Milliseconds on a clock that never jumps.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Milliseconds since 1970, by a clock that its owner can set.
pub fn date_ms() -> u64 {
    js_sys::Date::now() as u64
}

/// With its weekday, in the device's time zone.
pub fn date_in_words(ms: u64, language: &str) -> String {
    let options = js_sys::Object::new();
    _ = js_sys::Reflect::set(&options, &"dateStyle".into(), &"full".into());
    js_sys::Date::new(&(ms as f64).into()).to_locale_date_string(language, &options).into()
}

/// "one", "other", or another of CLDR's categories.
pub fn plural_category(count: u32, language: &str) -> String {
    Intl::PluralRules::new(&Array::of1(&language.into()), &Object::new()).select(count.into()).into()
}

/// The word can depend on what follows it, as in the Spanish "Ana y Luis" but "Ana e Inés".
pub fn joined_by_and(first: &str, last: &str, language: &str) -> String {
    let format = Intl::ListFormat::new(&Array::of1(&language.into()), &Object::new());
    format.format(&Array::of2(&first.into(), &last.into())).into()
}
