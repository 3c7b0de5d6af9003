use super::document::{Document, Stored};
use crate::fatal::narration::{NightCount, Pace};
use crate::{dating, fatal};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// A folder of `locales/`. Anything else follows the browser.
    pub language: Option<String>,
    /// In percent.
    pub volume: u8,
    pub muted: bool,
    /// Play the English recordings whatever the language of the captions.
    pub english_voice: bool,
    pub pace: Pace,
    pub night_count: NightCount,
    pub discussion_minutes: u8,
    /// `None` follows the language.
    pub regions: Option<dating::Regions>,
    pub fatal: fatal::Options,
    pub dating: dating::Options,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            volume: 90,
            muted: false,
            english_voice: false,
            pace: Pace::default(),
            night_count: NightCount::default(),
            discussion_minutes: 2,
            regions: None,
            fatal: fatal::Options::default(),
            dating: dating::Options::default(),
        }
    }
}

impl Settings {
    pub fn is_silent(&self) -> bool {
        self.muted || self.volume == 0
    }
}

impl Stored for Settings {
    const DOCUMENT: Document = Document::Settings;

    fn is_sound(&self) -> bool {
        self.volume <= 100 && self.discussion_minutes > 0
    }
}
