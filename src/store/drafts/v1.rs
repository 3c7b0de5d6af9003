//! Version 1 kept each entry as words in a named slot, and had no version field.

use crate::dating::{self, CardId};
use crate::draft::Answer;
use crate::fatal::{self, ButlerCue, PointedVote, Tally};
use crate::party::PlayerId;
use crate::session::{Play, TimeLeft, Timed};
use serde::Deserialize;

#[derive(Deserialize)]
struct Slots {
    step: usize,
    slots: Vec<(String, String)>,
}

pub(super) fn read(text: &str, game: &mut Play) -> Option<TimeLeft> {
    let slots = serde_json::from_str::<Slots>(text).ok().filter(|slots| slots.step == game.steps())?;
    _ = match game {
        Play::Fatal(session) => session.enter(|draft| *draft = slots.fatal()),
        Play::Dating(session) => session.enter(|draft| *draft = slots.dating()),
    };
    Some(TimeLeft { timed: Timed::of(game)?, seconds: slots.number("seconds")? })
}

impl Slots {
    fn fatal(&self) -> fatal::Draft {
        let cue = match self.number("tops") {
            None | Some(0) => ButlerCue::SettingTheScene,
            Some(1) => ButlerCue::FirstTop,
            Some(2) => ButlerCue::SecondTop,
            Some(_) => ButlerCue::TurnsOver,
        };
        let vote = PointedVote {
            tally: match self.number("mode") {
                Some(1) => Tally::Tied,
                Some(2) => Tally::Hand,
                _ => Tally::MostVotes,
            },
            chosen: self.players("chosen").into(),
            tied: self.players("tied").into(),
            hands: self.players("hands"),
            ..Default::default()
        };
        fatal::Draft {
            open: fatal::OpenEntry {
                cue,
                vote,
                youngest: self.players("youngest").into(),
                ..Default::default()
            },
            covered: fatal::CoveredEntry {
                strike: self.players("strike").into(),
                winked_at: self.answer("victim"),
                kissed: self.answer("kissed"),
                swapped_with: self.answer("swapped"),
                suspects: self.players("picks").into(),
                is_on_kiss: false,
            },
        }
    }

    fn dating(&self) -> dating::Draft {
        dating::Draft {
            open: dating::OpenEntry {
                finalists: self.players("finalists").into(),
                winner: self.players("winner").pop(),
                right: self.players("right").into(),
                ..Default::default()
            },
            covered: dating::CoveredEntry {
                cards: self.cards("picked").into(),
                discards: self.cards("discards").into(),
                name: self.text("name").to_owned(),
                guess: self.players("guess").pop(),
            },
        }
    }

    fn text(&self, slot: &str) -> &str {
        self.slots.iter().find(|(name, _)| name == slot).map_or("", |(_, words)| words)
    }

    fn number(&self, slot: &str) -> Option<u32> {
        self.text(slot).parse().ok()
    }

    fn players(&self, slot: &str) -> Vec<PlayerId> {
        self.text(slot).split(' ').filter_map(|word| word.parse().ok().map(PlayerId)).collect()
    }

    fn cards(&self, slot: &str) -> Vec<CardId> {
        self.text(slot).split(' ').filter_map(CardId::parse).collect()
    }

    fn answer(&self, slot: &str) -> Option<Answer> {
        match self.text(slot) {
            "nobody" => Some(Answer::Nobody),
            _ => self.players(slot).pop().map(Answer::Player),
        }
    }
}
