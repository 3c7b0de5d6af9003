//! The narrator's lines, and the captions of other sounds.

use super::{I18n, t_string};
use crate::cue::{Background, Line};

pub fn line(i18n: I18n, line: Line) -> &'static str {
    i18n.captions().words(line)
}

/// The caption of a steady sound.
pub fn background(i18n: I18n, background: Background, with_effects: bool) -> &'static str {
    match background {
        Background::Silence => "",
        Background::Music => t_string!(i18n, device.waltz_plays),
        Background::Ambience if with_effects => t_string!(i18n, device.storm_blows),
        Background::Ambience => t_string!(i18n, device.rain_falls),
    }
}
