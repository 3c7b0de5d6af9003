//! The folders of `locales/`. `build.rs` checks them and names their phrases in Rust, and `scripts/seal`
//! puts each one's words in the site.

mod check;
mod phrases;

pub use check::faults;
pub use phrases::{Key, Phrase, Phrases, catalogue};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The language that the others must match, and that a browser gets if it asks for none of ours.
pub const DEFAULT: &str = "en";

/// An error is a sentence that begins with the file at fault.
pub type Result<T> = std::result::Result<T, String>;

pub struct Language {
    pub folder: PathBuf,
    pub about: About,
    pub phrases: Phrases,
    /// `words.toml`: each table's lists, by their names.
    pub words: BTreeMap<String, BTreeMap<String, String>>,
}

/// `language.toml`, with the folder's name. The page lists these for the app.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct About {
    #[serde(default)]
    pub tag: String,
    pub name: String,
    pub direction: Direction,
    pub voice: String,
    #[serde(default)]
    pub french_places: bool,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Ltr,
    Rtl,
}

impl Language {
    /// The default language comes first.
    pub fn read_all(locales: &Path) -> Result<Vec<Self>> {
        let mut tags = names_in(locales)?;
        tags.retain(|tag| tag != DEFAULT && locales.join(tag).is_dir());
        tags.insert(0, DEFAULT.into());
        tags.iter().map(|tag| Self::read(&locales.join(tag))).collect()
    }

    pub fn read(folder: &Path) -> Result<Self> {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self {
            folder: folder.into(),
            about: About { tag, ..read_toml(&folder.join("language.toml"))? },
            phrases: phrases::read(folder)?,
            words: read_toml(&folder.join("words.toml"))?,
        })
    }

    /// The tables and the rules, which the app fetches as they are.
    pub fn long_texts(&self) -> Result<Vec<String>> {
        let tables = names_in(&self.folder)?.into_iter().filter(|file| file.ends_with(".tsv"));
        let rules = names_in(&self.folder.join("rules"))?.into_iter().map(|file| format!("rules/{file}"));
        Ok(tables.chain(rules).collect())
    }
}

fn names_in(folder: &Path) -> Result<Vec<String>> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut names: Vec<String> =
        entries.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))
}

fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T> {
    toml::from_str(&read_text(path)?).map_err(|error| format!("{}: {error}", path.display()))
}
