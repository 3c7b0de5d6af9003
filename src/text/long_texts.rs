//! The longer texts: cards, epilogues, personas and rules. They are fetched once the app has started, so that
//! the first load does not wait for them.

use super::phrases::I18n;
use super::phrases::i18n::{I18nLocaleTrait, Locale, use_i18n};
use crate::platform::download;
use futures::future::join_all;
use leptos::prelude::*;
use leptos::task::spawn_local;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DownloadState {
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
    download: RwSignal<DownloadState>,
    /// Each language has these in its folder.
    names: StoredValue<Vec<&'static str>>,
    /// Every file of the first language, then of the next.
    files: StoredValue<Vec<String>>,
    i18n: I18n,
}

impl LongTexts {
    pub fn provide(names: Vec<&'static str>) {
        let texts = Self {
            download: RwSignal::new(DownloadState::UnderWay),
            names: StoredValue::new(names),
            files: StoredValue::default(),
            i18n: use_i18n(),
        };
        texts.fetch();
        provide_context(texts);
    }

    /// Every language at once, so that a change of language never needs the network.
    pub fn fetch(self) {
        self.download.set(DownloadState::UnderWay);
        spawn_local(async move {
            let names = self.names.get_value();
            let path = |language: &Locale, name| format!("locales/{}/{name}", language.as_str());
            let paths = |language| names.iter().map(move |name| path(language, name));
            let fetch = async |path: String| download::text(&path).await;
            let fetched = join_all(Locale::get_all().iter().flat_map(paths).map(fetch)).await;
            let files: Option<Vec<String>> = fetched.into_iter().collect();
            self.download.set(if files.is_some() { DownloadState::Done } else { DownloadState::Failed });
            self.files.set_value(files.unwrap_or_default());
        });
    }

    pub fn download(self) -> DownloadState {
        self.download.get()
    }

    /// The cells after `id` in a table. `build.rs` has checked that every language has the row.
    pub fn row(self, file: &str, id: &str) -> String {
        self.read(file, |table| {
            table.lines().find_map(|row| row.strip_prefix(id)?.strip_prefix('\t')).unwrap_or_default().into()
        })
    }

    pub fn sections(self, file: &str) -> Vec<Section> {
        self.read(file, sections)
    }

    fn read<T: Default>(self, file: &str, read: impl FnOnce(&str) -> T) -> T {
        self.download.track();
        let language = Locale::get_all().iter().position(|&other| other == self.i18n.get_locale());
        let names = self.names.read_value();
        let Some(place) = names.iter().position(|&name| name == file) else { return T::default() };
        let at = language.unwrap_or_default() * names.len() + place;
        self.files.read_value().get(at).map(|text| read(text)).unwrap_or_default()
    }
}

pub fn use_long_texts() -> LongTexts {
    expect_context()
}

/// Each `## heading` with the `- points` under it.
fn sections(markdown: &str) -> Vec<Section> {
    let section = |text: &str| Section {
        title: text.lines().next().unwrap_or_default().into(),
        points: text.lines().filter_map(|line| line.strip_prefix("- ")).map(Into::into).collect(),
    };
    markdown.split("\n## ").skip(1).map(section).collect()
}
