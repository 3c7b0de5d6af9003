use super::App;
use crate::{party::PlayerId, ui::widgets::Local};

/// An entry on the current step that is not yet confirmed: a text, a number or a list of words.
/// It outlives a cover, a reload and a change of language.
#[derive(Clone, Copy)]
pub struct Draft {
    app: App,
    slot: &'static str,
    value: Local<String>,
}

impl App {
    pub fn draft(self, slot: &'static str) -> Draft {
        let stored = self.drafts.peek().get(slot).unwrap_or_default().to_owned();
        Draft { app: self, slot, value: Local::new(stored) }
    }
}

impl Draft {
    pub fn text(self) -> String {
        self.value.get()
    }

    pub fn set(self, value: impl ToString) {
        self.store(value.to_string());
    }

    fn store(self, value: String) {
        let mut drafts = self.app.drafts.peek();
        drafts.set(self.slot, value.clone());
        self.app.drafts.set(drafts);
        self.app.save_drafts();
        self.value.set(value);
    }

    pub fn number(self) -> Option<usize> {
        self.text().parse().ok()
    }

    pub fn words(self) -> Vec<String> {
        self.text().split_whitespace().map(str::to_owned).collect()
    }

    pub fn players(self) -> Vec<PlayerId> {
        self.text().split(' ').filter_map(|word| Some(PlayerId(word.parse().ok()?))).collect()
    }

    pub fn player(self) -> Option<PlayerId> {
        self.players().pop()
    }

    pub fn has(self, word: impl ToString) -> bool {
        self.words().contains(&word.to_string())
    }

    /// "1" for the first word picked, and so on; empty for one that is not.
    pub fn rank(self, word: impl ToString) -> String {
        let at = self.words().iter().position(|other| *other == word.to_string());
        at.map_or(String::new(), |at| (at + 1).to_string())
    }

    pub fn push(self, word: impl ToString) {
        self.edit(&|words| words.push(word.to_string()));
    }

    pub fn pop(self) {
        self.edit(&|words| drop(words.pop()));
    }

    pub fn remove(self, word: impl ToString) {
        self.edit(&|words| words.retain(|other| *other != word.to_string()));
    }

    /// Adds or removes a word. Past `most`, the oldest makes way.
    pub fn toggle(self, word: impl ToString + Copy, most: usize) {
        if self.has(word) {
            return self.remove(word);
        }
        self.edit(&|words| {
            words.push(word.to_string());
            words.drain(..words.len().saturating_sub(most));
        });
    }

    fn edit(self, change: &dyn Fn(&mut Vec<String>)) {
        let mut words = self.words();
        change(&mut words);
        self.store(words.join(" "));
    }
}
