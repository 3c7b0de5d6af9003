//! The languages of the site. `scripts/seal` lists them in the page, so the code names none.

use crate::platform::page;
use serde::Deserialize;
use std::sync::LazyLock;

/// A `language.toml`, with the name of its folder.
#[derive(Deserialize, PartialEq, Eq)]
pub struct About {
    pub tag: String,
    /// In the language itself.
    pub name: String,
    pub direction: String,
    voice: String,
    pub french_places: bool,
}

pub type Language = &'static About;

static LISTED: LazyLock<Vec<About>> = LazyLock::new(|| {
    serde_json::from_str(&page::root_attribute("data-languages")).expect("the page lists its languages")
});
static WITH_A_VOICE: LazyLock<Vec<Language>> =
    LazyLock::new(|| all().filter(|language| language.voice == language.tag).collect());

impl About {
    /// The language whose narrator speaks for this one.
    pub fn voice(&'static self) -> Language {
        find(&self.voice).unwrap_or(self)
    }
}

pub fn all() -> impl Iterator<Item = Language> {
    LISTED.iter()
}

pub fn with_a_voice() -> &'static [Language] {
    &WITH_A_VOICE
}

pub fn find(tag: &str) -> Option<Language> {
    all().find(|language| language.tag == tag)
}

/// The closest to the browser's list, as `boot.js` found.
pub fn of_browser() -> Language {
    find(&page::root_attribute("data-browser-language")).unwrap_or(&LISTED[0])
}

/// The one that the page is in. Before the app has started, that is the stored choice or else the browser's.
pub fn of_page() -> Language {
    find(&page::root_attribute("lang")).unwrap_or_else(of_browser)
}
