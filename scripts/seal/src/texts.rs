//! Each language's words, as the site serves them. The page itself holds only those of the default language.

use crate::Result;
use languages::{Language, Phrase};
use std::{collections::BTreeMap, fs, path::Path};

/// `trunk serve` adds a script with slots of its own, which it fills as it serves the page.
const TRUNK_SLOT: &str = "__TRUNK";
const LIST_START: &str = "<html data-languages=\"";
/// With no script to fetch a language, this is said in all of them.
const IN_EVERY_LANGUAGE: &str = "needs_script";

/// Phrases are found by their line, so they go in the folder of the code that they were built with.
pub fn write(language: &Language, site: &Path, code: &str) -> Result<()> {
    let tag = &language.about.tag;
    let phrases = site.join(code).join("locales").join(tag);
    fs::create_dir_all(&phrases)?;
    fs::write(phrases.join("phrases.tsv"), languages::catalogue(&language.phrases))?;
    let home: BTreeMap<_, _> =
        home_phrases(language).map(|(line, _, words)| (line, words.to_string())).collect();
    fs::write(phrases.join("home.json"), serde_json::to_string(&home)?)?;

    let long_texts = site.join("locales").join(tag);
    fs::create_dir_all(long_texts.join("rules"))?;
    for file in language.long_texts()? {
        fs::copy(language.folder.join(&file), long_texts.join(&file))?;
    }
    Ok(())
}

/// The line, the key and the words of each phrase of `home.toml`.
fn home_phrases(language: &Language) -> impl Iterator<Item = (usize, &str, &Phrase)> {
    let of_home = language.phrases.iter().enumerate().filter(|(_, (key, _))| key.file == "home");
    of_home.map(|(line, (key, phrase))| (line, &*key.name, phrase))
}

/// Turns each `{{key}}` into a span in the default language, which `boot.js` and the app translate.
pub fn fill_home(page: &str, all: &[Language]) -> Result<String> {
    let mut pieces = page.split("{{");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (key, rest) = piece.split_once("}}").ok_or("index.html has an unclosed {{")?;
        if key.starts_with(TRUNK_SLOT) {
            filled = filled + "{{" + piece;
            continue;
        }
        for language in if key == IN_EVERY_LANGUAGE { all } else { &all[..1] } {
            let tag = &language.about.tag;
            let found = home_phrases(language).find(|&(_, name, _)| name == key);
            let (line, _, words) = found.ok_or(format!("locales/{tag}/home.toml: `{key}` is missing"))?;
            filled += &format!("<span data-phrase={line} lang={tag}>{}</span>", escaped(&words.to_string()));
        }
        filled += rest;
    }
    Ok(filled)
}

/// Gives the page its list of languages, in place of any that it has.
pub fn list_in(page: &str, all: &[Language]) -> Result<String> {
    let page = match page.split_once(LIST_START) {
        Some((before, list)) => format!("{before}<html{}", list.split_once('"').unwrap_or_default().1),
        None => page.into(),
    };
    let list = serde_json::to_string(&all.iter().map(|language| &language.about).collect::<Vec<_>>())?;
    Ok(page.replacen("<html", &format!("{LIST_START}{}\"", escaped(&list)), 1))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

/// Puts the languages of `locales/`, and any other folders, in a site that is already built. The offline
/// copy's list is left as it was, so this is for trying a language and not for deploying one.
pub fn try_in(site: &Path, other_folders: &[String]) -> Result<()> {
    let mut all = Language::read_all(Path::new("locales"))?;
    for folder in other_folders {
        all.push(Language::read(Path::new(folder))?);
    }
    let faults: Vec<String> = all.iter().flat_map(|language| languages::faults(language, &all)).collect();
    if !faults.is_empty() {
        return Err(faults.join("; ").into());
    }
    let mut names = fs::read_dir(site)?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let code = names.find(|name| name.starts_with(crate::CODE)).ok_or("that folder holds no build")?;
    all.iter().try_for_each(|language| write(language, site, &code))?;
    let page = site.join("index.html");
    Ok(fs::write(&page, list_in(&fs::read_to_string(&page)?, &all)?)?)
}
