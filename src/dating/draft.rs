//! Entries that are not yet confirmed. These are saved, so their shape is a stored format.

use super::{Action, Card, CardId, Game, HandView, Pile, Stage, TRAITS};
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
        self.right.take_back() || self.winner.take().is_some() || self.finalists.take_back()
    }
}

impl CoveredEntry {
    /// The pile of the cards picked so far.
    pub fn pile(&self, hand: &HandView) -> Option<Pile> {
        hand.cards.iter().find(|card| self.cards.contains(&card.id)).map(|card| card.pile)
    }

    /// A card from the other pile starts the character afresh.
    pub fn tap_trait(&mut self, card: &Card, hand: &HandView) {
        if self.pile(hand) != Some(card.pile) {
            self.cards = Picks::default();
        }
        self.discards.remove(card.id);
        self.cards.toggle(card.id, TRAITS);
    }

    pub fn tap_discard(&mut self, card: &Card, hand: &HandView) {
        self.cards.remove(card.id);
        self.discards.toggle(card.id, hand.discards_allowed);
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
            Self::Pick { cards, name, discards } => {
                covered.cards = cards.into();
                covered.discards = discards.into();
                covered.name = name.map(|name| name.to_string()).unwrap_or_default();
            }
            Self::AddFourthCard(card) => covered.cards = vec![card].into(),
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
        matches!(self, Self::Join(_) | Self::Leave(_))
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
        match (&view.stage, self.hand_view()) {
            (Stage::Picking(_), Some(hand)) => {
                let pile = draft.covered.pile(&hand);
                let of_pile = hand.ids_where(|card| Some(card.pile) == pile);
                covered.cards = draft.covered.cards.among(&of_pile, TRAITS);
                let spare = hand.ids_where(|card| !covered.cards.contains(&card.id));
                covered.discards = draft.covered.discards.among(&spare, hand.discards_allowed);
                covered.name = draft.covered.name.clone();
            }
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
