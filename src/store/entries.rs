//! What both of the browser's stores hold: texts by key.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    #[error("the browser blocks storage")]
    Blocked,
    #[error("the browser's storage is full")]
    Full,
    #[error("the browser's storage has stopped working")]
    Broken,
}

/// The new text of each key, or `None` to remove it.
pub type Changes = Vec<(String, Option<String>)>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entries(pub Vec<(String, String)>);

impl Entries {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(other, _)| other == key).map(|(_, text)| text.as_str())
    }

    pub fn set(&mut self, key: &str, text: Option<String>) {
        self.0.retain(|(other, _)| other != key);
        self.0.extend(text.map(|text| (key.into(), text)));
    }

    pub fn apply(&mut self, changes: Changes) {
        changes.into_iter().for_each(|(key, text)| self.set(&key, text));
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(key, _)| key.as_str())
    }
}
