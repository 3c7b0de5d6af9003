//! The narrator's lines. These take a language, since a line can outlast a change of the screen's.

use super::phrases::I18n;
use super::phrases::i18n::{Locale, t_string, td_string};
use crate::cue::{Bed, Line, with_every_line};

pub fn line(language: Locale, line: Line) -> &'static str {
    macro_rules! words {
        ($($id:ident)*) => {
            match line { $(Line::$id => td_string!(language, narration.$id)),* }
        };
    }
    with_every_line!(words)
}

/// Time allowed for a line that someone reads out.
pub fn reading_ms(language: Locale, of: Line) -> u32 {
    let text = line(language, of);
    400 * text.matches(['.', '!', '?']).count() as u32 + 75 * text.chars().count() as u32
}

/// The caption of a steady sound.
pub fn bed(i18n: I18n, bed: Bed, with_effects: bool) -> &'static str {
    match bed {
        Bed::Silence => "",
        Bed::Music => t_string!(i18n, device.waltz_plays),
        Bed::Ambience if with_effects => t_string!(i18n, device.storm_blows),
        Bed::Ambience => t_string!(i18n, device.rain_falls),
    }
}
