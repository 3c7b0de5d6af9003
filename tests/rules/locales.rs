//! The files of every language. The build has already checked that none lacks a key or a row.

use rendez_vous::games::dating::{EPILOGUES, Pile};
use rendez_vous::games::fatal::Persona;
use rendez_vous::party::all_different;
use std::collections::BTreeMap;
use std::fs;

pub fn languages() -> Vec<String> {
    fs::read_dir("locales")
        .unwrap()
        .map(|folder| folder.unwrap().file_name().into_string().unwrap())
        .collect()
}

fn read(language: &str, file: &str) -> String {
    fs::read_to_string(format!("locales/{language}/{file}")).unwrap()
}

/// A file with no tables in it.
pub fn phrases(language: &str, file: &str) -> BTreeMap<String, String> {
    toml::from_str(&read(language, file)).unwrap()
}

/// The ids, and the rest of each row.
fn table(language: &str, file: &str) -> (Vec<String>, Vec<String>) {
    let cells = |row: &str| row.split_once('\t').map(|(id, rest)| (id.to_owned(), rest.to_owned())).unwrap();
    read(language, file).lines().skip(1).map(cells).unzip()
}

#[test]
fn every_card_has_its_own_short_text_in_every_language() {
    let cards: Vec<String> =
        Pile::BOTH.into_iter().flat_map(Pile::built_in).map(|card| card.id.to_string()).collect();
    let mut every_text = Vec::new();
    for language in languages() {
        let (ids, texts) = table(&language, "cards.tsv");
        assert_eq!(ids, cards);
        for text in &texts {
            assert!((10..=90).contains(&text.chars().count()) && text.trim() == text, "{text}");
        }
        every_text.extend(texts);
    }
    assert!(all_different(&every_text));
}

#[test]
fn every_language_has_at_least_60_different_one_line_epilogues() {
    for language in languages() {
        let (ids, texts) = table(&language, "epilogues.tsv");
        assert_eq!(ids, (1..=EPILOGUES).map(|number| format!("e{number:02}")).collect::<Vec<_>>());
        assert!(texts.len() >= 60 && all_different(&texts));
        assert!(texts.iter().all(|text| text.chars().count() <= 95));
    }
}

#[test]
fn there_is_a_persona_for_everyone() {
    let personas: Vec<String> = Persona::all().map(Persona::id).collect();
    assert!(personas.len() >= 33);
    for language in languages() {
        assert_eq!(table(&language, "personas.tsv").0, personas);
    }
}

#[test]
fn the_rules_have_the_same_points_in_every_language() {
    let shape = |language: &str| -> Vec<usize> {
        let rules = read(language, "rules/fatal.md") + &read(language, "rules/dating.md");
        rules.split("\n## ").skip(1).map(|section| section.matches("\n- ").count()).collect()
    };
    assert!(shape("en").len() > 5 && !shape("en").contains(&0));
    for language in languages() {
        assert_eq!(shape(&language), shape("en"), "{language}");
    }
}

/// Any two of these can share a screen, as Undo and Cancel do.
#[test]
fn no_language_has_one_word_for_two_of_the_common_phrases() {
    for language in languages() {
        let mut keys = BTreeMap::new();
        for (key, words) in phrases(&language, "common.toml") {
            let other = keys.insert(words.clone(), key.clone());
            assert_eq!(other, None, "“{words}” is also {key} in {language}");
        }
    }
}

#[test]
fn a_phrase_takes_the_same_values_in_every_language() {
    fn values(phrase: &toml::Value) -> Vec<String> {
        let mut names: Vec<String> = match phrase {
            toml::Value::Table(table) => table.values().flat_map(values).collect(),
            words => {
                words.to_string().split("{{").skip(1).map(|rest| rest.split("}}").take(1).collect()).collect()
            }
        };
        names.sort();
        names.dedup();
        names
    }
    let files =
        fs::read_dir("locales/en").unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    for file in files.filter(|file| file.ends_with(".toml")) {
        let table = |language: &str| toml::from_str::<toml::Table>(&read(language, &file)).unwrap();
        for (language, english) in languages().into_iter().map(|language| (language, table("en"))) {
            // Plural forms differ from one language to the next, so only the shared keys compare.
            for (key, phrase) in table(&language).iter().filter(|(key, _)| english.contains_key(*key)) {
                assert_eq!(values(phrase), values(&english[key]), "{key} in {language}/{file}");
            }
        }
    }
}

/// Whoever reads for longer than the others has shown something of their card.
#[test]
fn the_sentences_that_stand_in_for_each_other_on_a_card_are_about_as_long() {
    for language in languages() {
        let roles: toml::Table = toml::from_str(&read(&language, "roles.toml")).unwrap();
        let of_keys = |keys: &str| keys.split(' ').map(|key| &roles[key]).collect::<Vec<_>>();
        let powers = roles.values().filter_map(|card| card.get("power")).chain([&roles["beware_fangs"]]);
        for alternatives in [
            of_keys("guests_win_table assassins_win_table"),
            of_keys("guests_win_mansion assassins_win_mansion"),
            of_keys("count_is_aloud count_is_silent count_is_short show_fangs strike_table strike_mansion"),
            of_keys("if_winked_at ignore_the_wink give_the_wink"),
            powers.collect(),
        ] {
            let lengths = || alternatives.iter().map(|words| words.as_str().unwrap().chars().count());
            assert!(lengths().max().unwrap() - lengths().min().unwrap() <= 20, "{alternatives:?}");
        }
    }
}
