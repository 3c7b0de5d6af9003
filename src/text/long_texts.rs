//! The longer texts: cards, epilogues, personas and rules. They are fetched once the app has started, so that
//! the first load does not wait for them.

use super::phrases::I18n;
use super::phrases::i18n::{I18nLocaleTrait, Locale, use_i18n};
use crate::dating::{Card, Couple};
use crate::fatal::Persona;
use futures::future::{try_join_all, try_join5};
use gloo_net::{Error, http::Request};
use leptos::{prelude::*, task::spawn_local};

/// One language's.
struct Files {
    language: Locale,
    cards: String,
    epilogues: String,
    personas: String,
    fatal_rules: String,
    dating_rules: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Download {
    UnderWay,
    Failed,
    Done,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub title: String,
    pub points: Vec<String>,
}

/// Each text is empty until the download is done.
#[derive(Clone, Copy)]
pub struct LongTexts {
    download: RwSignal<Download>,
    files: StoredValue<Vec<Files>>,
    i18n: I18n,
}

impl LongTexts {
    pub fn provide() {
        let texts = Self {
            download: RwSignal::new(Download::UnderWay),
            files: StoredValue::default(),
            i18n: use_i18n(),
        };
        texts.fetch();
        provide_context(texts);
    }

    /// Every language at once, so that a change of language never needs the network.
    pub fn fetch(self) {
        self.download.set(Download::UnderWay);
        spawn_local(async move {
            let fetched = try_join_all(Locale::get_all().iter().copied().map(fetch_language)).await;
            self.download.set(if fetched.is_ok() { Download::Done } else { Download::Failed });
            self.files.set_value(fetched.unwrap_or_default());
        });
    }

    pub fn download(self) -> Download {
        self.download.get()
    }

    pub fn card(self, card: &Card) -> String {
        card.own_text
            .clone()
            .unwrap_or_else(|| self.read(|files| row(&files.cards, &card.id.to_string()).into()))
    }

    pub fn epilogue(self, couple: &Couple) -> String {
        self.read(|files| row(&files.epilogues, &couple.epilogue_id()).into())
    }

    /// The title, then the quirk.
    pub(super) fn persona(self, persona: Persona) -> (String, String) {
        self.read(|files| {
            let (title, quirk) = row(&files.personas, &persona.id()).split_once('\t').unwrap_or_default();
            (title.into(), quirk.into())
        })
    }

    pub fn fatal_rules(self) -> Vec<Section> {
        self.read(|files| sections(&files.fatal_rules))
    }

    pub fn dating_rules(self) -> Vec<Section> {
        self.read(|files| sections(&files.dating_rules))
    }

    fn read<T: Default>(self, read: impl FnOnce(&Files) -> T) -> T {
        self.download.track();
        let language = self.i18n.get_locale();
        self.files.read_value().iter().find(|files| files.language == language).map(read).unwrap_or_default()
    }
}

pub fn use_long_texts() -> LongTexts {
    expect_context()
}

async fn fetch_language(language: Locale) -> Result<Files, Error> {
    let fetch = async |file: &str| {
        let response = Request::get(&format!("locales/{}/{file}", language.as_str())).send().await?;
        if response.ok() { response.text().await } else { Err(Error::GlooError(response.status_text())) }
    };
    let (cards, epilogues, personas, fatal_rules, dating_rules) = try_join5(
        fetch("cards.tsv"),
        fetch("epilogues.tsv"),
        fetch("personas.tsv"),
        fetch("rules/fatal.md"),
        fetch("rules/dating.md"),
    )
    .await?;
    Ok(Files { language, cards, epilogues, personas, fatal_rules, dating_rules })
}

/// The cells after `id` in a table. `build.rs` has checked that every language has the row.
fn row<'a>(table: &'a str, id: &str) -> &'a str {
    table.lines().find_map(|row| row.strip_prefix(id)?.strip_prefix('\t')).unwrap_or_default()
}

/// Each `## heading` with the `- points` under it.
fn sections(markdown: &str) -> Vec<Section> {
    let section = |text: &str| Section {
        title: text.lines().next().unwrap_or_default().into(),
        points: text.lines().filter_map(|line| line.strip_prefix("- ")).map(Into::into).collect(),
    };
    markdown.split("\n## ").skip(1).map(section).collect()
}
