//! A game's longer texts, such as its cards and its rules. They are fetched when that game is opened.

use super::files::{self, fetch_long_texts};
use super::phrases::{I18n, use_i18n};
use crate::platform::on_demand::{DownloadState, OnDemand};
use leptos::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub title: String,
    pub points: Vec<String>,
}

/// Each text is empty until the download is done.
#[derive(Clone, Copy)]
pub struct LongTexts {
    files: OnDemand<()>,
    i18n: I18n,
}

impl LongTexts {
    /// Each language has these in its folder.
    pub fn new(names: &'static [&'static str]) -> Self {
        let i18n = use_i18n();
        let fetch_all = move || {
            files::note_in_use(names);
            fetch_long_texts(untrack(|| i18n.language()), names)
        };
        Self { files: OnDemand::new(fetch_all), i18n }
    }

    /// Gives them to all that is drawn from here on, in its language.
    pub fn provide(self) {
        provide_context(Self { i18n: use_i18n(), ..self });
    }

    pub fn fetch(self) {
        self.files.fetch();
    }

    pub fn download(self) -> DownloadState {
        self.files.state()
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
        let language = self.i18n.language();
        self.files.with(|()| files::long_text(language, file)).flatten().map(read).unwrap_or_default()
    }
}

/// Those of the game that the page belongs to.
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
