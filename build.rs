//! Compiles the phrases of `locales/` into the app, and checks its other files. A missing
//! file, key or row fails the build.
//!
//! This calls leptos_i18n's parser and generator itself: `leptos_i18n_build` only warns of a
//! missing key.

use icu_plurals::provider::{Baked, PluralRulesData, PluralsCardinalV1};
use icu_provider::{DataIdentifierBorrowed, DataProvider, DataRequest};
use leptos_i18n_parser::parse_locales::{
    options::{Config, FileFormat, ParseOptions},
    parse_locales,
};
use std::path::{Path, PathBuf};
use std::{collections::BTreeMap, env, error::Error, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The language that the others must match, and that a browser gets if it asks for none of ours.
const DEFAULT: &str = "en";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let languages = names_in("locales")?;
    for language in &languages {
        for table in names_in(&format!("locales/{DEFAULT}"))?.iter().filter(|file| file.ends_with(".tsv")) {
            check_rows(language, table)?;
        }
        for rules in names_in(&format!("locales/{DEFAULT}/rules"))? {
            read(language, &format!("rules/{rules}"))?;
        }
    }
    fs::write(out.join("lines.rs"), lines(&languages)?)?;
    fs::write(out.join("plural_rules.rs"), plural_rules(&languages)?)?;
    let phrases_file = out.join("phrases.rs");
    fs::write(&phrases_file, phrases(&languages)?)?;
    // Its panic messages hold the path that `src/text` includes it by, which should not name this machine.
    let in_project = phrases_file.strip_prefix(env::current_dir()?).unwrap_or(&phrases_file);
    println!("cargo::rustc-env=PHRASES_FILE={}", Path::new("../..").join(in_project).display());
    if env::var("TARGET")?.starts_with("wasm32") && env::var("PROFILE")? == "release" {
        // `scripts/seal` splits the app by following its relocations.
        println!("cargo::rustc-link-arg-bin=rendez-vous=--emit-relocs");
    }
    Ok(())
}

fn names_in(folder: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

fn read(language: &str, file: &str) -> Result<String> {
    let path = format!("locales/{language}/{file}");
    Ok(fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?)
}

/// The `i18n` module, with a namespace for each TOML file.
fn phrases(languages: &[String]) -> Result<String> {
    let files = names_in(&format!("locales/{DEFAULT}"))?;
    let config = Config::new(DEFAULT)?
        .add_locales(languages.iter().filter(|&language| language != DEFAULT))?
        .add_namespaces(files.iter().filter_map(|file| file.strip_suffix(".toml")))?
        .parse_options(ParseOptions::new().file_format(FileFormat::Toml).interpolate_display(true));
    let parsed = parse_locales(None, config)?;
    parsed.diag.errors().iter().for_each(|fault| println!("cargo::error={fault}"));
    parsed.diag.warnings().iter().for_each(|fault| println!("cargo::error={fault}"));
    Ok(leptos_i18n_codegen::gen_code(&parsed, None, false, None, false)?.to_string())
}

/// The `Line` enum, with a variant for each key of `narration.toml`, and the words of each in every language.
fn lines(languages: &[String]) -> Result<String> {
    let narration = |language: &str| -> Result<BTreeMap<String, String>> {
        Ok(toml::from_str(&read(language, "narration.toml")?)?)
    };
    let ids: Vec<String> = narration(DEFAULT)?.into_keys().collect();
    let mut words = Vec::new();
    for language in languages {
        // `phrases` reports any line that a language lacks.
        let mut lines = narration(language)?;
        words.push((language, ids.iter().map(|id| lines.remove(id).unwrap_or_default()).collect::<Vec<_>>()));
    }
    let (variants, count) = (ids.join(", "), ids.len());
    Ok(format!(
        "/// Something that the narrator says.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Line {{ {variants} }}
        impl Line {{ pub const ALL: &[Self] = {{ use Line::*; &[{variants}] }}; }}
        static IDS: [&str; {count}] = {ids:?};
        static WORDS: &[(&str, [&str; {count}])] = &{words:?};"
    ))
}

/// ICU's plural rules for each of our languages, in postcard's format.
fn plural_rules(languages: &[String]) -> Result<String> {
    let mut rows = String::new();
    for language in languages {
        let locale = language.parse()?;
        let request = DataRequest { id: DataIdentifierBorrowed::for_locale(&locale), ..Default::default() };
        let data = DataProvider::<PluralsCardinalV1>::load(&Baked, request)?.payload;
        let PluralRulesData { zero, one, two, few, many } = data.get();
        rows += &format!("({language:?}, &{:?}),", postcard::to_allocvec(&(zero, one, two, few, many))?);
    }
    Ok(format!("&[{rows}]"))
}

/// A table must have the default language's ids, and fill as many cells in each row.
fn check_rows(language: &str, file: &str) -> Result<()> {
    let shape = |row: &str| {
        let cells: Vec<&str> = row.split('\t').filter(|cell| !cell.trim().is_empty()).collect();
        (cells.first().copied().unwrap_or_default().to_owned(), cells.len())
    };
    let rows: Vec<_> = read(language, file)?.lines().map(shape).collect();
    for (id, _) in read(DEFAULT, file)?.lines().map(shape).filter(|wanted| !rows.contains(wanted)) {
        println!("cargo::error=Row {id} is missing or incomplete in locales/{language}/{file}");
    }
    Ok(())
}
