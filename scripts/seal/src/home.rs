//! The home screen shows before the app has loaded, so the page holds its words in every language.

use std::{collections::BTreeMap, error::Error, fs};

/// `trunk serve` adds a script with slots of its own, which it fills as it serves the page.
const TRUNK_SLOT: &str = "__TRUNK";

/// Each language's `home.toml`.
type Locales = BTreeMap<String, BTreeMap<String, String>>;

pub fn read_locales() -> Result<Locales, Box<dyn Error>> {
    let mut locales = Locales::new();
    for folder in fs::read_dir("locales")? {
        let folder = folder?;
        if folder.file_type()?.is_dir() {
            let phrases = toml::from_str(&fs::read_to_string(folder.path().join("home.toml"))?)?;
            locales.insert(folder.file_name().to_string_lossy().into_owned(), phrases);
        }
    }
    Ok(locales)
}

/// Turns each `{{key}}` into a span for each language, of which only the page's own shows.
pub fn translate(page: &str, locales: &Locales) -> Result<String, String> {
    let languages: Vec<&str> = locales.keys().map(String::as_str).collect();
    let hide = |tag| format!(r#":root:not([lang="{tag}"]) .translated[lang="{tag}"]{{display:none}}"#);
    let style = format!("<style>{}</style><title>", languages.iter().map(hide).collect::<String>());
    let page = page.replace("{{languages}}", &languages.join(",")).replacen("<title>", &style, 1);

    let mut pieces = page.split("{{");
    let mut translated = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (key, rest) = piece.split_once("}}").ok_or("index.html has an unclosed {{")?;
        if key.starts_with(TRUNK_SLOT) {
            translated = translated + "{{" + piece;
            continue;
        }
        for (tag, phrases) in locales {
            let words = phrases.get(key).ok_or(format!("locales/{tag}/home.toml has no {key}"))?;
            let words = words.replace('&', "&amp;").replace('<', "&lt;");
            translated += &format!(r#"<span class="translated" lang="{tag}">{words}</span>"#);
        }
        translated += rest;
    }
    Ok(translated)
}
