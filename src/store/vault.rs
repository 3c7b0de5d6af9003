//! Writing the documents to storage that can refuse any write.

use super::data::Data;
use super::document::{Document, ReadError, json};

const KEPT: &str = "kept.";
/// Holds the documents of a restored backup until each is under its own key.
const RESTORED: &str = "restored";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    #[error("the browser blocks storage")]
    Blocked,
    #[error("the browser's storage is full")]
    Full,
}

/// Texts by key. One write happens whole or not at all.
pub trait Shelf {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// A stored document that this version cannot open.
#[derive(Clone, Debug)]
pub struct Unreadable {
    pub document: Document,
    pub error: ReadError,
    pub text: String,
    /// Still under its own key, where a newer version will look for it.
    in_place: bool,
}

pub struct Vault<S> {
    shelf: S,
    unreadable: Vec<Unreadable>,
    /// The latest text of each document that is not yet under its own key.
    due: Vec<(Document, String)>,
    is_restoring: bool,
}

impl<S: Shelf> Vault<S> {
    /// Reads, and writes nothing.
    pub fn open(shelf: S) -> (Self, Data) {
        let restored: Vec<(String, String)> =
            shelf.get(RESTORED).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
        let (mut data, mut unreadable, mut due) = (Data::default(), Vec::new(), Vec::new());
        for document in Document::ALL {
            if let Some(text) = shelf.get(document.key())
                && let Err(error) = data.read(document, &text)
            {
                unreadable.push(Unreadable { document, error, text, in_place: true });
            }
            if let Some((_, text)) = restored.iter().find(|(key, _)| key == document.key())
                && data.read(document, text).is_ok()
            {
                due.push((document, text.clone()));
            }
        }
        data.reserve_ids();
        (Self { shelf, unreadable, is_restoring: !due.is_empty(), due }, data)
    }

    pub fn unreadable(&self) -> &[Unreadable] {
        &self.unreadable
    }

    /// The name and text of each unreadable document that was set aside.
    pub fn kept(&self) -> Vec<(String, String)> {
        let entry = |key: String| Some((key.strip_prefix(KEPT)?.to_owned(), self.shelf.get(&key)?));
        self.shelf.keys().into_iter().filter_map(entry).collect()
    }

    /// Writes this document, after any that failed before.
    pub fn save(&mut self, document: Document, text: String) -> Result<(), StorageError> {
        self.due.retain(|&(other, _)| other != document);
        self.due.push((document, text));
        self.flush()
    }

    /// Writes what is due. Without an error, all of it is safe.
    pub fn flush(&mut self) -> Result<(), StorageError> {
        let mut outcome = Ok(());
        for (document, text) in std::mem::take(&mut self.due) {
            if let Err(error) = self.write(document, &text) {
                outcome = Err(error);
                self.due.push((document, text));
            }
        }
        if self.is_restoring && !self.due.is_empty() {
            return self.shelf.set(RESTORED, &bundle(&self.due));
        }
        if std::mem::take(&mut self.is_restoring) {
            self.shelf.remove(RESTORED);
        }
        outcome
    }

    /// Replaces every document or none: one write decides, and nothing needs rolling back.
    /// The next flush puts each under its own key.
    pub fn restore(&mut self, data: &Data) -> Result<(), StorageError> {
        let due = Document::ALL.map(|document| (document, data.write(document))).to_vec();
        match self.shelf.set(RESTORED, &bundle(&due)) {
            Err(StorageError::Full) => return Err(StorageError::Full),
            // With storage blocked there is nothing to lose, and the restored data can still be played.
            Ok(()) | Err(StorageError::Blocked) => (self.due, self.is_restoring) = (due, true),
        }
        Ok(())
    }

    /// Never writes over an unreadable document until a copy of it is safe.
    fn write(&mut self, document: Document, text: &str) -> Result<(), StorageError> {
        if let Some(at) = self.unreadable.iter().position(|old| old.document == document && old.in_place) {
            let (kept, old) = (self.kept(), &mut self.unreadable[at]);
            if !kept.iter().any(|(_, text)| *text == old.text) {
                self.shelf.set(&format!("{KEPT}{}.{}", document.key(), kept.len() + 1), &old.text)?;
            }
            old.in_place = false;
        }
        self.shelf.set(document.key(), text)
    }
}

fn bundle(documents: &[(Document, String)]) -> String {
    json(&documents.iter().map(|(document, text)| (document.key(), text)).collect::<Vec<_>>())
}
