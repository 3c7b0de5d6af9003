//! What a language lacks, beside the default one.

use crate::{Key, Language, Phrase, read_text};
use icu_plurals::{PluralCategory, PluralRules};
use std::collections::BTreeSet;

/// The app counts nothing higher, so Spanish needs no form for a million.
const HIGHEST_COUNT: usize = 2000;

/// Each names a file and a key. `all` begins with the default language.
pub fn faults(language: &Language, all: &[Language]) -> Vec<String> {
    let default = &all[0];
    let found = [
        voice_faults(language, all),
        phrase_faults(language, default),
        plural_faults(language),
        word_faults(language, default),
        long_text_faults(language, default),
    ];
    let in_folder = |(file, fault): Fault| format!("{}: {fault}", language.folder.join(file).display());
    found.into_iter().flatten().map(in_folder).collect()
}

/// A file, and what is wrong in it.
type Fault = (String, String);

fn fault(key: &Key, words: String) -> Fault {
    (format!("{}.toml", key.file), words)
}

fn voice_faults(language: &Language, all: &[Language]) -> Vec<Fault> {
    let voice = &language.about.voice;
    let speaks = |other: &Language| other.about.tag == *voice && other.folder.join("voice.toml").exists();
    let fault = ("language.toml".into(), format!("`voice` is {voice}, which is no folder with a voice.toml"));
    (!all.iter().chain([language]).any(speaks)).then_some(fault).into_iter().collect()
}

fn phrase_faults(language: &Language, default: &Language) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (key, model) in &default.phrases {
        let is_plural = |phrase: &Phrase| matches!(phrase, Phrase::Plural(_));
        let name = &key.name;
        let Some(phrase) = language.phrases.get(key).filter(|found| is_plural(found) == is_plural(model))
        else {
            let ending = if is_plural(model) { "_other" } else { "" };
            faults.push(fault(key, format!("`{name}{ending}` is missing")));
            continue;
        };
        let wanted = model.values();
        for values in phrase.forms().into_iter().map(|words| phrase.values_in(words)) {
            for value in wanted.symmetric_difference(&values) {
                let verb = if wanted.contains(value) { "lacks" } else { "cannot have" };
                faults.push(fault(key, format!("`{name}` {verb} {{{{ {value} }}}}")));
            }
        }
    }
    let unknown = language.phrases.keys().filter(|key| !default.phrases.contains_key(key));
    faults.extend(unknown.map(|key| fault(key, format!("`{}` is no phrase of the app", key.name))));
    faults
}

fn plural_faults(language: &Language) -> Vec<Fault> {
    let locale = language.about.tag.parse::<icu_locale_core::Locale>().ok();
    let Some(rules) = locale.and_then(|locale| PluralRules::try_new_cardinal(locale.into()).ok()) else {
        return vec![("language.toml".into(), "its folder must be named with a tag, such as pt-BR".into())];
    };
    let needed: BTreeSet<_> = (0..=HIGHEST_COUNT).map(|count| form_name(rules.category_for(count))).collect();
    let mut faults = Vec::new();
    for (key, phrase) in &language.phrases {
        let Phrase::Plural(forms) = phrase else { continue };
        let missing = needed.iter().filter(|&&form| !forms.contains_key(form));
        faults.extend(missing.map(|form| fault(key, format!("`{}_{form}` is missing", key.name))));
    }
    faults
}

fn form_name(category: PluralCategory) -> &'static str {
    match category {
        PluralCategory::Zero => "zero",
        PluralCategory::One => "one",
        PluralCategory::Two => "two",
        PluralCategory::Few => "few",
        PluralCategory::Many => "many",
        PluralCategory::Other => "other",
    }
}

fn word_faults(language: &Language, default: &Language) -> Vec<Fault> {
    let names = |language: &Language| -> BTreeSet<String> {
        let tables = language.words.iter();
        tables.flat_map(|(table, lists)| lists.keys().map(move |list| format!("{table}.{list}"))).collect()
    };
    let (found, wanted) = (names(language), names(default));
    let fault = |name| {
        let fault = if wanted.contains(name) { "is missing" } else { "is no list of the app" };
        ("words.toml".into(), format!("`{name}` {fault}"))
    };
    wanted.symmetric_difference(&found).map(fault).collect()
}

/// A table must have the default language's ids, and fill as many cells in each row.
fn long_text_faults(language: &Language, default: &Language) -> Vec<Fault> {
    let shapes = |table: &str| -> BTreeSet<(String, usize)> {
        let shape = |row: &str| {
            let cells: Vec<&str> = row.split('\t').filter(|cell| !cell.trim().is_empty()).collect();
            (cells.first().copied().unwrap_or_default().to_owned(), cells.len())
        };
        table.lines().map(shape).collect()
    };
    let mut faults = Vec::new();
    for file in default.long_texts().unwrap_or_default() {
        match [language, default].map(|language| read_text(&language.folder.join(&file))) {
            [Ok(text), Ok(model)] if file.ends_with(".tsv") => {
                for (id, _) in shapes(&model).difference(&shapes(&text)) {
                    faults.push((file.clone(), format!("row `{id}` is missing or incomplete")));
                }
            }
            [Ok(_), _] => {}
            [Err(_), _] => faults.push((file, "the file is missing, or is not UTF-8".into())),
        }
    }
    faults
}
