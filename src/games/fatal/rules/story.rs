//! What really happened, told once the game is over.

use super::game::Phase;
use super::{Ending, Fate, Game, Guess, Role, Side, StoryEvent, Time};
use crate::party::Player;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chapter {
    pub turn: usize,
    pub time: Time,
    pub events: Vec<StoryEvent>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FinalCard {
    pub player: Player,
    pub dealt: Role,
    pub role: Role,
    pub fate: Fate,
    pub won: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Story {
    /// `None` if an Assassin left the mansion.
    pub winner: Option<Side>,
    pub ending: Ending,
    pub cards: Vec<FinalCard>,
    pub chapters: Vec<Chapter>,
    pub guesses: Vec<Guess>,
}

impl Story {
    /// Those who held an Assassin's card at the end.
    pub fn assassins(&self) -> impl Iterator<Item = &FinalCard> {
        self.cards.iter().filter(|card| card.role == Role::Assassin)
    }
}

impl Game {
    /// Every secret, and so `None` until the game is over.
    pub fn story(&self) -> Option<Story> {
        let Phase::Over { winner, ending } = self.phase else { return None };
        let cards = self.seats.iter().map(|seat| FinalCard {
            player: seat.player.clone(),
            dealt: seat.dealt,
            role: seat.role,
            fate: seat.fate,
            won: winner == Some(seat.role.side()),
        });
        let chapters = self.events.chunk_by(|a, b| a.0 == b.0).map(|events| Chapter {
            turn: events[0].0,
            time: Time::of(self.form, events[0].0),
            events: events.iter().map(|&(_, event)| event).collect(),
        });
        Some(Story {
            winner,
            ending,
            cards: cards.collect(),
            chapters: chapters.collect(),
            guesses: self.guesses.clone(),
        })
    }
}
