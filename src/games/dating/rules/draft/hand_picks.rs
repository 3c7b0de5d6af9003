use crate::draft::Picks;
use crate::games::dating::{Action, Card, CardId, HandView, Pile, TRAITS};
use crate::party::Name;
use serde::{Deserialize, Serialize};

/// What a player has tapped in a hand, behind the tablet's cover or on their phone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HandPicks {
    /// The character's traits, in the order they will be told.
    pub cards: Picks<CardId>,
    pub discards: Picks<CardId>,
    /// The character's first name, which versions 1 and 2 took behind the cover.
    pub name: String,
}

/// What must be said of a tap on a hand that did less, or more, than was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TapNotice {
    ThreePicked,
    ThreeDiscarded,
    /// A card from the other pile starts the character afresh.
    ChangedPile,
}

impl HandPicks {
    /// The pile of the cards picked so far.
    pub fn pile(&self, hand: &HandView) -> Option<Pile> {
        hand.cards.iter().find(|card| self.cards.contains(&card.id)).map(|card| card.pile)
    }

    /// How many more cards the character needs.
    pub fn missing(&self) -> usize {
        TRAITS.saturating_sub(self.cards.len())
    }

    /// The rest of the character's pile.
    pub fn fourth_cards(&self, hand: &HandView) -> Vec<CardId> {
        hand.ids_where(|card| Some(card.pile) == self.pile(hand) && !self.cards.contains(&card.id))
    }

    pub fn tap_trait(&mut self, card: &Card, hand: &HandView) -> Option<TapNotice> {
        let changes_pile = self.pile(hand).is_some_and(|pile| pile != card.pile);
        if changes_pile {
            self.cards = Picks::default();
        } else if self.missing() == 0 && !self.cards.contains(&card.id) {
            return Some(TapNotice::ThreePicked);
        }
        self.discards.remove(card.id);
        self.cards.toggle(card.id, TRAITS);
        changes_pile.then_some(TapNotice::ChangedPile)
    }

    pub fn tap_discard(&mut self, card: &Card, hand: &HandView) -> Option<TapNotice> {
        if self.discards.len() >= hand.discards_allowed && !self.discards.contains(&card.id) {
            return Some(TapNotice::ThreeDiscarded);
        }
        self.cards.remove(card.id);
        self.discards.toggle(card.id, hand.discards_allowed);
        None
    }

    /// What playing these cards would do, once there are three.
    pub fn action(&self) -> Option<Action> {
        let (cards, discards, name) =
            (self.cards.to_vec(), self.discards.to_vec(), Name::new(&self.name).ok());
        (self.missing() == 0).then_some(Action::Pick { cards, name, discards, turn_first: false })
    }

    /// The tap that picks a third card also plays the three, unless they could not be taken back.
    pub fn action_on_tap(&self, before: &Self, is_final: bool) -> Option<Action> {
        self.action().filter(|_| before.missing() > 0 && !is_final)
    }

    /// As much of this as could have been entered on a hand.
    pub fn fit(&self, hand: &HandView) -> Self {
        let pile = self.pile(hand);
        let cards = self.cards.among(&hand.ids_where(|card| Some(card.pile) == pile), TRAITS);
        let spare = hand.ids_where(|card| !cards.contains(&card.id));
        Self { cards, discards: self.discards.among(&spare, hand.discards_allowed), name: self.name.clone() }
    }

    pub(super) fn take_back(&mut self) -> bool {
        self.discards.take_back() || self.cards.take_back() || !std::mem::take(&mut self.name).is_empty()
    }
}
