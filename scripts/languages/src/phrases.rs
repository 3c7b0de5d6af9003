//! The phrases of a language's TOML files, and the one file that the app gets them in.

use crate::{Result, names_in, read_toml};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;

const NOT_PHRASES: [&str; 3] = ["language", "voice", "words"];
const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub type Phrases = BTreeMap<Key, Phrase>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    /// Without `.toml`.
    pub file: String,
    /// With a dot after the name of any table, and without a plural's ending.
    pub name: String,
}

pub enum Phrase {
    Plain(String),
    /// The words for each of CLDR's plural categories, chosen by `count`.
    Plural(BTreeMap<String, String>),
}

impl Phrase {
    pub(crate) fn forms(&self) -> Vec<&str> {
        match self {
            Self::Plain(words) => vec![words],
            Self::Plural(forms) => forms.values().map(String::as_str).collect(),
        }
    }

    /// The names of what the app must supply.
    pub fn values(&self) -> BTreeSet<&str> {
        self.forms().into_iter().flat_map(|words| self.values_in(words)).collect()
    }

    /// A plural takes a count, whether or not it shows it. A misspelt slot counts as another value.
    pub(crate) fn values_in<'a>(&self, words: &'a str) -> BTreeSet<&'a str> {
        let name = |rest: &'a str| {
            rest.strip_prefix(' ').and_then(|rest| rest.split_once(" }}")).map_or(rest, |(name, _)| name)
        };
        let count = matches!(self, Self::Plural(_)).then_some("count");
        words.split("{{").skip(1).map(name).chain(count).collect()
    }
}

impl fmt::Display for Phrase {
    /// A plural is each category and its words, between tabs.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Plain(words) => out.write_str(words),
            Self::Plural(forms) => {
                let cells: Vec<_> = forms.iter().map(|(form, words)| format!("{form}\t{words}")).collect();
                out.write_str(&cells.join("\t"))
            }
        }
    }
}

/// One phrase a line. The keys are left out: `build.rs` gives the app the line of each.
pub fn catalogue(phrases: &Phrases) -> String {
    phrases.values().map(|phrase| format!("{phrase}\n")).collect()
}

pub(crate) fn read(folder: &Path) -> Result<Phrases> {
    let mut phrases = Phrases::new();
    let files = names_in(folder)?;
    for file in files.iter().filter_map(|file| file.strip_suffix(".toml")) {
        if NOT_PHRASES.contains(&file) {
            continue;
        }
        let (path, mut flat) = (folder.join(format!("{file}.toml")), BTreeMap::new());
        flatten("", read_toml(&path)?, &mut flat).map_err(|fault| format!("{}: {fault}", path.display()))?;
        for (name, words) in &flat {
            let key = |name: &str| Key { file: file.into(), name: name.into() };
            match plural_form(name, &flat) {
                None => _ = phrases.insert(key(name), Phrase::Plain(words.clone())),
                Some((stem, form)) => {
                    let phrase = phrases.entry(key(stem)).or_insert(Phrase::Plural(BTreeMap::new()));
                    let Phrase::Plural(forms) = phrase else {
                        return Err(format!("{}: `{stem}` is also a plural", path.display()));
                    };
                    forms.insert(form.into(), words.clone());
                }
            }
        }
    }
    Ok(phrases)
}

/// `votes_one` is a form of `votes` if there is a `votes_other`. `shout_at_zero` is a phrase of its own.
fn plural_form<'a>(name: &'a str, all: &BTreeMap<String, String>) -> Option<(&'a str, &'a str)> {
    name.rsplit_once('_')
        .filter(|(stem, form)| PLURAL_FORMS.contains(form) && all.contains_key(&format!("{stem}_other")))
}

fn flatten(prefix: &str, table: toml::Table, flat: &mut BTreeMap<String, String>) -> Result<()> {
    for (key, value) in table {
        let name = format!("{prefix}{key}");
        match value {
            toml::Value::Table(table) => flatten(&format!("{name}."), table, flat)?,
            toml::Value::String(words) if !words.trim().is_empty() && !words.contains(char::is_control) => {
                flat.insert(name, words);
            }
            _ => return Err(format!("`{name}` must be one line of text")),
        }
    }
    Ok(())
}
