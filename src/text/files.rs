//! A language's files. Each is fetched when it is first needed, and kept for as long as the page lives.

use super::language::Language;
use super::phrases::{Catalogue, keys};
use crate::platform::{download, page};
use futures::future::{join, join_all};
use std::cell::RefCell;

thread_local! {
    static CATALOGUES: RefCell<Vec<Catalogue>> = const { RefCell::new(Vec::new()) };
    /// Each with its path.
    static LONG_TEXTS: RefCell<Vec<(String, &'static str)>> = const { RefCell::new(Vec::new()) };
    /// The names of the long texts that a screen has asked for, in any language.
    static IN_USE: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

/// Its phrases, and each long text that is in use. With those, a change to it leaves no screen waiting.
pub async fn download_language(language: Language) -> Option<Catalogue> {
    loop {
        let in_use = IN_USE.with_borrow(Vec::clone);
        let (catalogue, has_texts) = join(catalogue(language), fetch_long_texts(language, &in_use)).await;
        let catalogue = has_texts.and(catalogue)?;
        // A game may have been opened meanwhile.
        if IN_USE.with_borrow(Vec::len) == in_use.len() {
            return Some(catalogue);
        }
    }
}

async fn catalogue(language: Language) -> Option<Catalogue> {
    let kept = CATALOGUES.with_borrow(|all| all.iter().copied().find(|kept| kept.language == language));
    if kept.is_some() {
        return kept;
    }
    let path = format!("{}/locales/{}/phrases.tsv", page::root_attribute("data-code"), language.tag);
    // A hotel's portal answers every address with a page of its own.
    let text = download::text(&path).await.filter(|text| text.lines().count() == keys::COUNT)?;
    let catalogue = Catalogue { language, lines: text.leak().lines().collect::<Vec<_>>().leak() };
    CATALOGUES.with_borrow_mut(|all| all.push(catalogue));
    Some(catalogue)
}

pub(super) fn note_in_use(names: &[&'static str]) {
    IN_USE.with_borrow_mut(|in_use| {
        let new: Vec<&str> = names.iter().copied().filter(|name| !in_use.contains(name)).collect();
        in_use.extend(new);
    });
}

/// `None` if any cannot be had.
pub async fn fetch_long_texts(language: Language, names: &[&str]) -> Option<()> {
    let missing = names.iter().filter(|name| long_text(language, name).is_none());
    let fetch = async |path: String| {
        let text: &str = download::text(&path).await?.leak();
        LONG_TEXTS.with_borrow_mut(|texts| texts.push((path, text)));
        Some(())
    };
    join_all(missing.map(|name| fetch(path_of(language, name)))).await.into_iter().collect()
}

pub(super) fn long_text(language: Language, name: &str) -> Option<&'static str> {
    let path = path_of(language, name);
    LONG_TEXTS.with_borrow(|texts| texts.iter().find(|(other, _)| *other == path).map(|&(_, text)| text))
}

fn path_of(language: Language, name: &str) -> String {
    format!("locales/{}/{name}", language.tag)
}
