//! The files of every language. The build has already checked that none lacks a key or a row.

use rendez_vous::cue::{Captions, Line};
use rendez_vous::games::dating::{Deck, Edition, Epilogue, Pile, Question};
use rendez_vous::games::fatal::Persona;
use rendez_vous::party::{Name, all_different};
use std::collections::BTreeMap;
use std::fs;
use std::sync::LazyLock;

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

/// Those with a narrator of their own.
pub fn voices() -> Vec<String> {
    languages()
        .into_iter()
        .filter(|language| fs::exists(format!("locales/{language}/voice.toml")).unwrap())
        .collect()
}

pub fn captions(language: &str) -> Captions {
    static ALL: LazyLock<BTreeMap<String, Captions>> = LazyLock::new(|| {
        let read = |language: String| {
            let lines = phrases(&language, "narration.toml");
            let words: Vec<&str> = Line::ALL.iter().map(|line| &*lines[line.id()].clone().leak()).collect();
            (language, Captions(words.leak()))
        };
        languages().into_iter().map(read).collect()
    });
    ALL[language]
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
    let english = table("en", "cards.tsv").1;
    for language in languages() {
        let (ids, texts) = table(&language, "cards.tsv");
        assert_eq!(ids, cards);
        for text in &texts {
            assert!((10..=90).contains(&text.chars().count()) && text.trim() == text, "{text}");
        }
        assert!(all_different(&texts), "{language}");
        assert!(language == "en" || texts.iter().all(|text| !english.contains(text)), "{language}");
    }
}

const EDITIONS: [Edition; 2] = [Edition::Dating, Edition::Friends];

#[test]
fn every_language_has_every_epilogue_on_one_line() {
    for language in languages() {
        let (ids, texts) = table(&language, "epilogues.tsv");
        assert_eq!(ids, EDITIONS.into_iter().flat_map(Epilogue::all).map(Epilogue::id).collect::<Vec<_>>());
        assert!(all_different(&texts) && texts.iter().all(|text| text.chars().count() <= 95));
    }
}

#[test]
fn every_language_has_at_least_60_questions_and_30_for_a_family() {
    let [dating, friends] = EDITIONS.map(|edition| Question::all(edition).len());
    assert!(dating >= 60 && friends >= 30);
    for language in languages() {
        let (ids, texts) = table(&language, "questions.tsv");
        assert_eq!(ids, EDITIONS.into_iter().flat_map(Question::all).map(Question::id).collect::<Vec<_>>());
        assert!(all_different(&texts) && texts.iter().all(|text| text.chars().count() <= 85));
    }
}

#[test]
fn a_round_of_the_last_game_still_has_names_to_offer() {
    const TAKEN_AT_MOST: usize = 10 + 2 * 9 + 9;
    for (language, key) in
        languages().iter().flat_map(|language| [(language, "women_names"), (language, "men_names")])
    {
        let names: Vec<Name> =
            phrases(language, "dating.toml")[key].split(',').map(|name| Name::new(name).unwrap()).collect();
        assert!(names.len() > TAKEN_AT_MOST && all_different(&names), "{language} {key}");
    }
}

/// A word list catches only the plain cases. The browser test of the family's game reads its screens with it too.
#[test]
fn no_word_of_the_family_edition_is_romantic() {
    let lists = fs::read_to_string("tests/fixtures/inputs/romantic-words.toml").unwrap();
    let lists: BTreeMap<String, String> = toml::from_str(&lists).unwrap();
    let cards = Pile::BOTH.into_iter().flat_map(Pile::built_in).filter(|card| card.deck != Deck::Dating);
    let mut ids: Vec<String> = cards.map(|card| card.id.to_string()).collect();
    ids.extend(Epilogue::all(Edition::Friends).into_iter().map(Epilogue::id));
    ids.extend(Question::all(Edition::Friends).map(Question::id));
    for language in languages() {
        let romantic = |text: &str| -> Vec<String> {
            let is_listed = |word: &&str| lists[&language].split_whitespace().any(|listed| listed == *word);
            text.to_lowercase()
                .split(|letter: char| !letter.is_alphabetic())
                .filter(is_listed)
                .map(Into::into)
                .collect()
        };
        let rows = ["cards.tsv", "epilogues.tsv", "questions.tsv"].map(|file| read(&language, file)).concat();
        let mut texts: Vec<String> = phrases(&language, "friends.toml").into_values().collect();
        texts.extend(rows.lines().filter(|row| ids.iter().any(|id| row.starts_with(id))).map(Into::into));
        texts.push(read(&language, "rules/friends.md"));
        texts.extend(read(&language, "narration.toml").split("# Speed Dating.").nth(1).map(Into::into));
        assert_eq!(
            romantic(&texts.join(" ").replace("{{ suitor }}", "").replace("RuleSuitor", "")),
            [""; 0],
            "{language}"
        );
        let stand_ins = phrases(&language, "friends.toml");
        for (key, words) in
            phrases(&language, "dating.toml").into_iter().chain(phrases(&language, "phones.toml"))
        {
            let is_romantic = !romantic(&words.replace("{{ suitor }}", "")).is_empty();
            assert!(!is_romantic || stand_ins.contains_key(&key), "{key} needs a stand-in in {language}");
        }
        assert!(!romantic(&read(&language, "rules/dating.md")).is_empty());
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
        let rules =
            ["fatal", "dating", "friends"].map(|game| read(language, &format!("rules/{game}.md"))).concat();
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
            let phrase = key.trim_end_matches("_zero").trim_end_matches("_other").to_owned();
            let other = keys.insert(words.clone(), phrase.clone());
            assert!(other.is_none_or(|other| other == phrase), "“{words}” is also {key} in {language}");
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
