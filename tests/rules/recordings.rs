//! The files of `public/voice` and `public/sound`, by the manifests that their scripts write.

use crate::locales::{phrases, voices};
use rendez_vous::cue::{Clip, Line, Sound};
use rendez_vous::party::recording::{LONGEST_MS, PEAK};
use std::{collections::BTreeMap, fs};

/// A row of a `clips.tsv`.
pub struct Row(BTreeMap<String, String>);

impl Row {
    pub fn number(&self, column: &str) -> f32 {
        self.0[column].parse().unwrap()
    }
}

/// The rows of one voice, and of the sounds.
pub struct Manifest(BTreeMap<String, Row>, String);

impl Manifest {
    pub fn of(voice: &str) -> Self {
        let mut rows = BTreeMap::new();
        for folder in [&format!("voice/{voice}"), "sound"] {
            let text = fs::read_to_string(format!("public/{folder}/clips.tsv")).unwrap();
            let (columns, table) = text.split_once('\n').unwrap();
            for row in table.lines() {
                let cells = columns.split('\t').zip(row.split('\t'));
                let row = Row(cells.map(|(column, cell)| (column.into(), cell.into())).collect());
                rows.insert(format!("{folder}/{}.mp3", row.0["id"]), row);
            }
        }
        Self(rows, voice.into())
    }

    pub fn row(&self, clip: Clip) -> &Row {
        let path = clip.path(&self.1);
        self.0.get(&path).unwrap_or_else(|| panic!("no {path}: run scripts/voice or scripts/sounds"))
    }

    /// A player's name counts as the longest that is kept.
    pub fn ms(&self, clip: Clip) -> u32 {
        if let Clip::Name(_) = clip { LONGEST_MS.into() } else { self.row(clip).number("ms") as u32 }
    }

    pub fn peak(&self, clip: Clip) -> f32 {
        if let Clip::Name(_) = clip { PEAK } else { self.row(clip).number("peak") }
    }
}

#[test]
fn every_line_has_a_current_clip_in_every_language() {
    for language in voices() {
        let (manifest, words) = (Manifest::of(&language), phrases(&language, "narration.toml"));
        assert_eq!(words.len(), Line::ALL.len(), "{language} has a line that is never said");
        for &line in Line::ALL {
            let row = manifest.row(Clip::Line(line));
            assert_eq!(row.0["text"], words[line.id()], "run scripts/voice");
            assert!(!row.0["heard"].is_empty(), "{language} {line:?} was not heard back");
        }
    }
}

#[test]
fn every_file_is_the_one_that_was_measured_and_has_48_kilobits_a_second() {
    for language in voices() {
        let manifest = Manifest::of(&language);
        assert_eq!(manifest.0.len(), Line::ALL.len() + Sound::ALL.len());
        for (path, row) in &manifest.0 {
            let bytes = fs::metadata(format!("public/{path}")).unwrap().len() as f32;
            assert_eq!(bytes, row.number("bytes"), "{path}");
            assert!(8.0 * bytes / row.number("ms") >= 48.0, "{path}");
        }
    }
}

#[test]
fn the_voices_are_evenly_loud_and_a_number_fits_its_second() {
    for language in voices() {
        let manifest = Manifest::of(&language);
        for &line in Line::ALL {
            let lufs = manifest.row(Clip::Line(line)).number("lufs");
            assert!((-20.5..=-18.0).contains(&lufs), "{language} {line:?} is at {lufs} LUFS");
        }
        assert!(Line::NUMBERS.iter().all(|&number| manifest.ms(Clip::Line(number)) < 1000), "{language}");
    }
}

#[test]
fn a_loop_comes_round_where_it_was_rendered_to() {
    let manifest = Manifest::of("en");
    for sound in Sound::ALL {
        let (clip, loop_ms) = (Clip::Sound(sound), sound.loop_ms());
        assert_eq!(manifest.row(clip).number("loop_ms") as u32, loop_ms.unwrap_or(0), "{sound:?}");
        assert!(loop_ms.is_none_or(|ms| manifest.ms(clip) >= ms + 2 * Sound::LOOP_MARGIN_MS), "{sound:?}");
    }
}
