use super::document::{Document, ReadError, Stored};
use super::migration;
use super::mirroring::SecretWays;
use crate::games::fatal::narration::{NightCount, Pace};
use crate::games::{dating, fatal};
use crate::party::Occasion;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// A folder of `locales/`. Anything else follows the browser.
    pub language: Option<String>,
    /// In percent.
    pub volume: u8,
    pub muted: bool,
    /// A folder of `public/voice`. Anything else follows the language.
    pub voice: Option<String>,
    #[serde(default = "on")]
    pub effects: bool,
    /// The music that plays throughout a game which has any.
    #[serde(default = "on", rename = "bistro_music")]
    pub music: bool,
    /// The narrator tells the rules during a deal.
    #[serde(default = "on")]
    pub spoken_rules: bool,
    /// `None` follows the occasion.
    pub pace: Option<Pace>,
    pub night_count: NightCount,
    pub discussion_minutes: u8,
    /// `None` follows the language.
    pub regions: Option<dating::Regions>,
    pub fatal: fatal::Options,
    pub dating: dating::Options,
    /// While the screen is mirrored: what the host had chosen before.
    pub before_mirroring: Option<SecretWays>,
}

fn on() -> bool {
    true
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            volume: 90,
            muted: false,
            voice: None,
            effects: true,
            music: true,
            spoken_rules: true,
            pace: None,
            night_count: NightCount::default(),
            discussion_minutes: 2,
            regions: None,
            fatal: fatal::Options::default(),
            dating: dating::Options::default(),
            before_mirroring: None,
        }
    }
}

impl Settings {
    pub fn is_silent(&self) -> bool {
        self.muted || self.volume == 0
    }

    /// From 0 to 1.
    pub fn gain(&self) -> f32 {
        if self.muted { 0.0 } else { f32::from(self.volume) / 100.0 }
    }

    pub fn pace(&self) -> Pace {
        self.pace.unwrap_or(if self.fatal.occasion == Occasion::Family { Pace::Slow } else { Pace::Steady })
    }

    pub fn choose_fatal_occasion(&mut self, occasion: Occasion) {
        self.fatal.choose(occasion);
        if occasion == Occasion::Family {
            self.pace = None;
        }
        self.choose_fewest_secrets();
    }

    pub fn choose_dating_occasion(&mut self, occasion: Occasion) {
        self.dating = self.dating.for_occasion(occasion);
        self.choose_fewest_secrets();
    }

    pub fn tells_the_rules(&self) -> bool {
        self.spoken_rules && !self.is_silent()
    }
}

impl Stored for Settings {
    const DOCUMENT: Document = Document::Settings;

    fn from_json(version: u32, json: &str) -> Result<Self, ReadError> {
        migration::settings(version, json)
    }

    fn is_sound(&self) -> bool {
        self.volume <= 100
            && self.discussion_minutes > 0
            && self.fatal.own_card.as_ref().is_none_or(|card| card.check().is_ok())
    }
}
