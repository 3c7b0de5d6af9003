//! The question that a suitor may put to the rivals.

use super::action::require;
use super::{Edition, Game, Refusal};

/// A row of each language's `questions.tsv`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    edition: Edition,
    row: usize,
}

impl Question {
    pub fn all(edition: Edition) -> impl ExactSizeIterator<Item = Self> {
        let rows = match edition {
            Edition::Dating => 64,
            Edition::Friends => 36,
        };
        (0..rows).map(move |row| Self { edition, row })
    }

    pub fn id(self) -> String {
        format!("{}{:02}", if self.edition == Edition::Dating { 'q' } else { 'k' }, self.row + 1)
    }
}

impl Game {
    pub(super) fn has_drawn_question(&self) -> bool {
        self.questioned_in.contains(&self.round)
    }

    pub(super) fn may_draw_question(&self) -> bool {
        self.house_rules.questions && self.finalists.is_none() && !self.has_drawn_question()
    }

    pub(super) fn draw_question(&mut self) -> Result<(), Refusal> {
        require(self.may_draw_question(), Refusal::NotNow)?;
        self.questioned_in.push(self.round);
        Ok(())
    }

    /// Each round has its own, so that an undo cannot draw another and none comes back before the rest.
    pub(super) fn question(&self) -> Option<Question> {
        let mut all = Question::all(self.house_rules.edition);
        let question = all.nth(self.played.rounds_before(self.round) % all.len());
        question.filter(|_| self.has_drawn_question() && self.finalists.is_none())
    }
}
