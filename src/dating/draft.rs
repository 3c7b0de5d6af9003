//! Entries that are not yet confirmed. These are saved, so their shape is a stored format.

use super::{Action, Card, CardId, Game, HandView, Pile, Stage, TRAITS, Way};
use crate::draft::{self, Entry, Picks};
use crate::party::{PlayerId, ids};
use serde::{Deserialize, Serialize};

pub type Draft = draft::Draft<OpenEntry, CoveredEntry>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OpenEntry {
    pub finalists: Picks,
    pub winner: Option<PlayerId>,
    /// Those who pointed at the winner.
    pub right: Picks,
    /// The first name of a character who has no cover to be named behind.
    pub name: String,
    /// In a game on phones, whether the speaker asked for the cover or for the numbers.
    pub on_cover: Option<bool>,
}

/// What must be said of a tap on a hand that did less, or more, than was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    ThreePicked,
    ThreeDiscarded,
    /// A card from the other pile starts the character afresh.
    ChangedPile,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CoveredEntry {
    /// A character's traits in the order they will be told, or its fourth card.
    pub cards: Picks<CardId>,
    pub discards: Picks<CardId>,
    /// The character's first name, as typed.
    pub name: String,
    pub guess: Option<PlayerId>,
}

impl Entry for OpenEntry {
    fn take_back(&mut self) -> bool {
        self.right.take_back()
            || self.winner.take().is_some()
            || self.finalists.take_back()
            || !std::mem::take(&mut self.name).is_empty()
            || self.on_cover.take().is_some()
    }
}

impl CoveredEntry {
    /// The pile of the cards picked so far.
    pub fn pile(&self, hand: &HandView) -> Option<Pile> {
        hand.cards.iter().find(|card| self.cards.contains(&card.id)).map(|card| card.pile)
    }

    pub fn tap_trait(&mut self, card: &Card, hand: &HandView) -> Option<Remark> {
        let changes_pile = self.pile(hand).is_some_and(|pile| pile != card.pile);
        if changes_pile {
            self.cards = Picks::default();
        } else if self.cards.len() == TRAITS && !self.cards.contains(&card.id) {
            return Some(Remark::ThreePicked);
        }
        self.discards.remove(card.id);
        self.cards.toggle(card.id, TRAITS);
        changes_pile.then_some(Remark::ChangedPile)
    }

    pub fn tap_discard(&mut self, card: &Card, hand: &HandView) -> Option<Remark> {
        if self.discards.len() >= hand.discards_allowed && !self.discards.contains(&card.id) {
            return Some(Remark::ThreeDiscarded);
        }
        self.cards.remove(card.id);
        self.discards.toggle(card.id, hand.discards_allowed);
        None
    }

    /// As much of this as could have been entered on a hand.
    pub fn fit(&self, hand: &HandView) -> Self {
        let pile = self.pile(hand);
        let cards = self.cards.among(&hand.ids_where(|card| Some(card.pile) == pile), TRAITS);
        let spare = hand.ids_where(|card| !cards.contains(&card.id));
        let discards = self.discards.among(&spare, hand.discards_allowed);
        Self { cards, discards, name: self.name.clone(), guess: None }
    }
}

impl Entry for CoveredEntry {
    fn take_back(&mut self) -> bool {
        self.guess.take().is_some()
            || self.discards.take_back()
            || self.cards.take_back()
            || !std::mem::take(&mut self.name).is_empty()
    }
}

impl Action {
    /// What stood on the screen when this was confirmed.
    pub fn draft(&self) -> Draft {
        let Draft { mut open, mut covered } = Draft::default();
        match self.clone() {
            Self::Pick { cards, name, discards, .. } => {
                open.on_cover = Some(true);
                covered.cards = cards.into();
                covered.discards = discards.into();
                covered.name = name.map(|name| name.as_str().into()).unwrap_or_default();
            }
            Self::AddFourthCard(card) => {
                open.on_cover = Some(true);
                covered.cards = vec![card].into();
            }
            Self::Turn { name: Some(name), .. } => open.name = name.as_str().into(),
            Self::Guess(guess) => covered.guess = Some(guess),
            Self::CallBallotage(finalists) => open.finalists = finalists.to_vec().into(),
            Self::Choose { winner, right } => {
                open.winner = Some(winner);
                open.right = right.into();
            }
            _ => {}
        }
        Draft { open, covered }
    }

    /// Whether this can happen in the middle of a step.
    pub fn interrupts(&self) -> bool {
        matches!(self, Self::Join(_) | Self::Leave(_) | Self::ToggleDiscard(_))
    }
}

impl Game {
    pub fn is_at_same_step(&self, other: &Self) -> bool {
        match [self, other].map(|game| game.public_view().stage) {
            [Stage::Choosing { .. }, Stage::Choosing { .. }] => true,
            [ours, theirs] => ours == theirs,
        }
    }

    /// As much of a draft as could have been entered on this step.
    pub fn fit(&self, draft: &Draft) -> Draft {
        let view = self.public_view();
        let contenders = ids(&view.contenders);
        let Draft { mut open, mut covered } = Draft::default();
        if view.variant.way != Way::Tablet && matches!(view.stage, Stage::Picking(_)) {
            open.name = draft.open.name.clone();
        }
        if view.variant.way == Way::Phones && matches!(view.stage, Stage::Picking(_) | Stage::FourthCard(_)) {
            open.on_cover = draft.open.on_cover;
        }
        match (&view.stage, self.hand_view()) {
            (Stage::Picking(_), Some(hand)) => covered = draft.covered.fit(&hand),
            (Stage::FourthCard(_), Some(hand)) => {
                covered.cards = draft.covered.cards.among(&hand.ids_where(|_| true), 1);
            }
            (Stage::Lineup { may_call_ballotage: true }, _) => {
                open.finalists = draft.open.finalists.among(&contenders, 2);
            }
            (Stage::Guessing(_), _) => {
                covered.guess = draft.covered.guess.filter(|id| contenders.contains(id))
            }
            (Stage::Choosing { pointers }, _) => {
                open.winner = draft.open.winner.filter(|id| contenders.contains(id));
                open.right = draft.open.right.among(&ids(pointers), usize::MAX);
            }
            _ => {}
        }
        Draft { open, covered }
    }
}
