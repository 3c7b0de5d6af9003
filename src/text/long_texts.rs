//! The longer texts: cards, epilogues, personas and rules. They are fetched once the app has started, so that
//! the first load does not wait for them.

use super::phrases::I18n;
use super::phrases::i18n::{I18nLocaleTrait, Locale, use_i18n};
use crate::dating::{Card, Couple};
use crate::fatal::Persona;
use crate::platform::download;
use futures::future::join_all;
use leptos::{prelude::*, task::spawn_local};

/// Each language has these, in its folder.
#[derive(Clone, Copy)]
enum File {
    Cards,
    Epilogues,
    Personas,
    FatalRules,
    DatingRules,
}

/// In the order of [`File`].
const FILE_NAMES: [&str; 5] =
    ["cards.tsv", "epilogues.tsv", "personas.tsv", "rules/fatal.md", "rules/dating.md"];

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
    /// Every file of the first language, then of the next.
    files: StoredValue<Vec<String>>,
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
            let paths =
                |language: &Locale| FILE_NAMES.map(|name| format!("locales/{}/{name}", language.as_str()));
            let fetch = async |path: String| download::text(&path).await;
            let fetched = join_all(Locale::get_all().iter().flat_map(paths).map(fetch)).await;
            let files: Option<Vec<String>> = fetched.into_iter().collect();
            self.download.set(if files.is_some() { Download::Done } else { Download::Failed });
            self.files.set_value(files.unwrap_or_default());
        });
    }

    pub fn download(self) -> Download {
        self.download.get()
    }

    pub fn card(self, card: &Card) -> String {
        card.own_text
            .clone()
            .unwrap_or_else(|| self.read(File::Cards, |cards| row(cards, &card.id.to_string()).into()))
    }

    pub fn epilogue(self, couple: &Couple) -> String {
        self.read(File::Epilogues, |epilogues| row(epilogues, &couple.epilogue_id()).into())
    }

    /// The title, then the quirk.
    pub(super) fn persona(self, persona: Persona) -> (String, String) {
        self.read(File::Personas, |personas| {
            let (title, quirk) = row(personas, &persona.id()).split_once('\t').unwrap_or_default();
            (title.into(), quirk.into())
        })
    }

    pub fn fatal_rules(self) -> Vec<Section> {
        self.read(File::FatalRules, sections)
    }

    pub fn dating_rules(self) -> Vec<Section> {
        self.read(File::DatingRules, sections)
    }

    fn read<T: Default>(self, file: File, read: impl FnOnce(&str) -> T) -> T {
        self.download.track();
        let language = Locale::get_all().iter().position(|&other| other == self.i18n.get_locale());
        let at = language.unwrap_or_default() * FILE_NAMES.len() + file as usize;
        self.files.read_value().get(at).map(|text| read(text)).unwrap_or_default()
    }
}

pub fn use_long_texts() -> LongTexts {
    expect_context()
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
