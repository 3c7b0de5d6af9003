//! Checks the languages of `locales/`, and writes the Rust that names their phrases. Their words are not
//! compiled in: `scripts/seal` makes a file of each language's, which the app fetches.

use icu_normalizer::DecomposingNormalizerBorrowed;
use languages::{Language, Phrases};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, error::Error, fs};

const NARRATION: &str = "narration";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let all = Language::read_all(Path::new("locales"))?;
    for fault in all.iter().flat_map(|language| languages::faults(language, &all)) {
        println!("cargo::error={fault}");
    }
    fs::write(out.join("lines.rs"), lines(&all[0].phrases))?;
    fs::write(out.join("keys.rs"), keys(&all[0].phrases))?;
    for table in all[0].words.keys() {
        fs::write(out.join(format!("{table}_words.rs")), words(&all, table))?;
    }
    if env::var("TARGET")?.starts_with("wasm32") && env::var("PROFILE")? == "release" {
        // `scripts/seal` splits the app by following its relocations.
        println!("cargo::rustc-link-arg-bin=rendez-vous=--emit-relocs");
    }
    Ok(())
}

/// The `Line` enum, with a variant for each key of `narration.toml`.
fn lines(phrases: &Phrases) -> String {
    let ids: Vec<&str> = phrases.keys().filter(|key| key.file == NARRATION).map(|key| &*key.name).collect();
    let (variants, count) = (ids.join(", "), ids.len());
    format!(
        "/// Something that the narrator says.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Line {{ {variants} }}
        impl Line {{ pub const ALL: &[Self] = {{ use Line::*; &[{variants}] }}; }}
        static IDS: [&str; {count}] = {ids:?};"
    )
}

#[derive(Default)]
struct Module {
    items: String,
    inner: BTreeMap<String, Module>,
}

impl Module {
    fn source(&self) -> String {
        let inner =
            self.inner.iter().map(|(name, module)| format!("pub mod {name} {{ {} }}", module.source()));
        self.items.clone() + &inner.collect::<String>()
    }
}

/// A module for each file and table. A plain phrase is its line in the catalogue. One with values is a struct
/// with a field for each, so that the compiler checks every use.
fn keys(phrases: &Phrases) -> String {
    let mut root = Module::default();
    for (line, (key, phrase)) in phrases.iter().enumerate().filter(|(_, (key, _))| key.file != NARRATION) {
        let mut path: Vec<&str> = [&*key.file].into_iter().chain(key.name.split('.')).collect();
        let (name, values) = (path.pop().unwrap_or_default(), phrase.values());
        let module =
            path.iter().fold(&mut root, |module, &name| module.inner.entry(name.into()).or_default());
        let fields: String =
            values.iter().map(|value| format!("pub {value}: &'a dyn std::fmt::Display,")).collect();
        let pairs: String = values.iter().map(|value| format!("({value:?}, self.{value}),")).collect();
        module.items += &if values.is_empty() {
            format!("pub const {name}: usize = {line};\n")
        } else {
            format!(
                "pub struct {name}<'a> {{ {fields} }}
                impl {name}<'_> {{
                    pub fn fill(self, i18n: crate::text::I18n) -> String {{ i18n.fill({line}, &[{pairs}]) }}
                }}\n"
            )
        };
    }
    let first_line = phrases.keys().take_while(|key| key.file != NARRATION).count();
    format!(
        "pub const COUNT: usize = {}; pub const NARRATION: usize = {first_line}; {}",
        phrases.len(),
        root.source()
    )
}

/// A constant for each list in a table of `words.toml`, with the words of every language between bars.
/// A list is read whatever the language of the screen.
fn words(all: &[Language], table: &str) -> String {
    let constant = |list: &String| {
        let lists = all.iter().filter_map(|language| language.words.get(table)?.get(list));
        let mut words = Vec::new();
        for word in lists.flat_map(|words| words.split(',')).map(plain) {
            if !word.is_empty() && !words.contains(&word) {
                words.push(word);
            }
        }
        format!("pub(super) const {}: &str = {:?};\n", list.to_uppercase(), words.join("|"))
    };
    all[0].words[table].keys().map(constant).collect()
}

/// As `unicode::searchable` leaves what it is compared with.
fn plain(word: &str) -> String {
    let word = word.trim().to_lowercase().replace('’', "'");
    let is_accent = |letter: &char| matches!(letter, '\u{300}'..='\u{36f}');
    DecomposingNormalizerBorrowed::new_nfkd()
        .normalize(&word)
        .chars()
        .filter(|letter| !is_accent(letter))
        .collect()
}
