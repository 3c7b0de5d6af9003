//! A game's longer texts, such as its cards and its rules. They are fetched when that game is opened.

use super::phrases::I18n;
use super::phrases::i18n::{I18nLocaleTrait, Locale, use_i18n};
use crate::platform::download;
use crate::platform::on_demand::{DownloadState, OnDemand};
use futures::future::join_all;
use leptos::prelude::*;
use std::cell::RefCell;

thread_local! {
    /// Each with its path, until a `LongTexts` takes them.
    static FETCHED_AHEAD: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub title: String,
    pub points: Vec<String>,
}

/// Each text is empty until the download is done.
#[derive(Clone, Copy)]
pub struct LongTexts {
    /// Each language has these in its folder.
    names: &'static [&'static str],
    /// Every file of the first language, then of the next.
    files: OnDemand<Vec<String>>,
    i18n: I18n,
}

impl LongTexts {
    pub fn new(names: &'static [&'static str]) -> Self {
        let fetch_all = move || async move {
            let fetch = async |path: String| match take_fetched_ahead(&path) {
                None => download::text(&path).await,
                text => text,
            };
            join_all(paths(names).map(fetch)).await.into_iter().collect()
        };
        Self { names, files: OnDemand::new(fetch_all), i18n: use_i18n() }
    }

    /// Before anything is drawn, so that `fetch` then finishes at once.
    pub async fn fetch_ahead(names: &'static [&'static str]) {
        let fetch = async |path: String| {
            if let Some(text) = download::text(&path).await {
                FETCHED_AHEAD.with_borrow_mut(|texts| texts.push((path, text)));
            }
        };
        join_all(paths(names).map(fetch)).await;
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
        let language = Locale::get_all().iter().position(|&other| other == self.i18n.get_locale());
        let Some(place) = self.names.iter().position(|&name| name == file) else { return T::default() };
        let at = language.unwrap_or_default() * self.names.len() + place;
        self.files.with(|files| read(&files[at])).unwrap_or_default()
    }
}

fn take_fetched_ahead(path: &str) -> Option<String> {
    FETCHED_AHEAD
        .with_borrow_mut(|texts| Some(texts.swap_remove(texts.iter().position(|(at, _)| at == path)?).1))
}

/// Every language at once, so that a change of language never needs the network.
fn paths(names: &'static [&'static str]) -> impl Iterator<Item = String> {
    Locale::get_all()
        .iter()
        .flat_map(move |language| names.iter().map(|name| format!("locales/{}/{name}", language.as_str())))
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
