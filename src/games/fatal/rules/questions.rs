//! The butler's questions, a house rule. Who is asked what follows from the deal's own draw and who is alive.

use super::{Game, Refusal};
use crate::party::{PlayerId, all_different};
use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

/// One of the butler's questions, numbered from 1 as its line is in `narration.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Question(u8);

impl Question {
    const COUNT: u8 = 60;

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    /// The name of its line.
    pub fn id(self) -> String {
        format!("Question{:02}", self.0)
    }
}

/// A question that has been put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Asked {
    pub player: PlayerId,
    pub question: Question,
}

/// What chance decided for the questions. A game dealt without it has none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct QuestionDraw {
    /// Who goes first, among those who have been asked least.
    order: Vec<PlayerId>,
    questions: Vec<Question>,
}

impl QuestionDraw {
    /// Those in `asked` come last, the oldest first, so that none returns until all have been put.
    pub(super) fn new(players: &[PlayerId], asked: &[Question], chance: &mut impl Rng) -> Self {
        let (mut order, mut questions) = (players.to_vec(), Question::all().collect::<Vec<_>>());
        order.shuffle(chance);
        questions.shuffle(chance);
        questions.sort_by_cached_key(|question| {
            asked.iter().position(|other| other == question).map_or(0, |at| at + 1)
        });
        Self { order, questions }
    }

    pub(super) fn is_sound(&self, players: &[PlayerId]) -> bool {
        self.order.iter().all(|id| players.contains(id))
            && self.questions.iter().all(|question| (1..=Question::COUNT).contains(&question.0))
            && all_different(&self.questions)
    }
}

impl Game {
    pub fn asked(&self) -> impl Iterator<Item = Asked> {
        self.history.iter().flat_map(|record| record.questions.iter().copied())
    }

    pub(super) fn next_question(&self) -> Option<Asked> {
        let question = *self.question_draw.questions.get(self.asked().count())?;
        let living = self.question_draw.order.iter().copied().filter(|&id| self.seat(id).fate.is_alive());
        let player = living.min_by_key(|&id| self.asked().filter(|asked| asked.player == id).count())?;
        Some(Asked { player, question })
    }

    pub(super) fn ask(&mut self) -> Result<(), Refusal> {
        let asked = self.next_question().ok_or(Refusal::NotNow)?;
        self.this_turn().questions.push(asked);
        Ok(())
    }
}
