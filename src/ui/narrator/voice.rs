use crate::text::{I18nLocaleTrait, Locale};
use crate::{cue::Line, platform::speech, store::Settings};

/// The language of the clips in `public/voice`.
pub const RECORDED_LANGUAGE: Locale = Locale::en;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    Muted,
    Recorded,
    Device(Locale),
    /// A language with no recordings, on a device that cannot speak it.
    Missing,
}

impl Voice {
    pub(super) fn of(settings: &Settings, language: Locale) -> Self {
        if settings.is_silent() {
            Self::Muted
        } else if language == RECORDED_LANGUAGE || settings.english_voice {
            Self::Recorded
        } else if speech::speaks(language.as_str()) {
            Self::Device(language)
        } else {
            Self::Missing
        }
    }

    /// "Top!" is too urgent for speech synthesis, so every voice uses its recording.
    pub(super) fn has_recording(self, line: Line) -> bool {
        self == Self::Recorded || (self != Self::Muted && line == Line::Top)
    }
}
