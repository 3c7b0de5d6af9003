//! A copy of English with one thing wrong. `build.rs` fails with each of these sentences.

use languages::{Language, faults};
use std::{fs, path::Path};

const LOCALES: &str = "../../locales";

fn faults_after(test: &str, tag: &str, file: &str, change: impl Fn(String) -> Option<String>) -> Vec<String> {
    let parent = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
    let (english, copy) = (Path::new(LOCALES).join("en"), parent.join(tag));
    for folder in ["", "rules"] {
        fs::create_dir_all(copy.join(folder)).unwrap();
        for entry in
            fs::read_dir(english.join(folder)).unwrap().flatten().filter(|file| file.path().is_file())
        {
            fs::copy(entry.path(), copy.join(folder).join(entry.file_name())).unwrap();
        }
    }
    match change(fs::read_to_string(copy.join(file)).unwrap()) {
        Some(text) => fs::write(copy.join(file), text).unwrap(),
        None => fs::remove_file(copy.join(file)).unwrap(),
    }
    let all = Language::read_all(Path::new(LOCALES)).unwrap();
    let found = Language::read(&copy).map_or_else(|fault| vec![fault], |language| faults(&language, &all));
    found.iter().map(|fault| fault.replace(&format!("{}/", parent.display()), "")).collect()
}

#[test]
fn each_fault_names_its_file_and_key() {
    for (file, from, to, fault) in [
        ("common.toml", "undo = ", "# ", "`undo` is missing"),
        ("common.toml", "undo = ", "undo = \"\" #", "`undo` must be one line of text"),
        ("common.toml", "undo = ", "redo = \"Redo\"\nundo = ", "`redo` is no phrase of the app"),
        ("common.toml", "Pass to {{ name }}", "Pass it on", "`pass_to` lacks {{ name }}"),
        ("common.toml", "\"Undo\"", "\"Undo {{ what }}\"", "`undo` cannot have {{ what }}"),
        ("common.toml", "win in {{ played }}", "win", "`wins_out_of` lacks {{ played }}"),
        ("common.toml", "points_in_all_one = ", "# ", "`points_in_all_one` is missing"),
        ("roles.toml", "name = \"Weak Heart\"", "", "`cardiaque.name` is missing"),
        ("narration.toml", "\nTop = ", "\n# ", "`Top` is missing"),
        ("words.toml", "\nmaybe = ", "\n# ", "`guests.maybe` is missing"),
        ("cards.tsv", "w007\t", "w007 ", "row `w007` is missing or incomplete"),
        (
            "language.toml",
            "voice = \"en\"",
            "voice = \"sv\"",
            "`voice` is sv, which is no folder with a voice.toml",
        ),
    ] {
        let found = faults_after("one-fault", "de", file, |text| Some(text.replacen(from, to, 1)));
        assert_eq!(found, [format!("de/{file}: {fault}")]);
    }
}

#[test]
fn a_missing_file_is_named() {
    let found = faults_after("no-file", "de", "rules/fatal.md", |_| None);
    assert_eq!(found, ["de/rules/fatal.md: the file is missing, or is not UTF-8"]);
}

#[test]
fn a_language_needs_the_plural_forms_of_its_own_rules_and_may_borrow_a_voice() {
    assert_eq!(faults_after("plurals", "de", "voice.toml", |_| None), [""; 0]);
    let polish = faults_after("plurals", "pl", "voice.toml", |_| None);
    assert!(polish.contains(&"pl/common.toml: `points_in_all_few` is missing".into()), "{polish:?}");
}
