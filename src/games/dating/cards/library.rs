//! The cards that a group plays with: ours and theirs, less those they have hidden.

use super::packs::Packs;
use super::{Card, CardId, Deck, OwnCard, PackId, Pile, Played, Tone};
use crate::party::{all_different, unicode};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

pub const MAX_CARD_CHARS: usize = 140;
pub const MAX_OWN_CARDS: usize = 2000;
const RECENT_GAMES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CardError {
    #[error("the card has no text")]
    Empty,
    #[error("the card has {chars} characters, which is too many")]
    TooLong { chars: usize },
    #[error("the card is already in its pile and pack")]
    Duplicate,
    #[error("the library is full")]
    LibraryFull,
    #[error("there are too many packs")]
    TooManyPacks,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Library {
    own: Vec<OwnCard>,
    last_number: u32,
    hidden: Vec<CardId>,
    /// The cards dealt in each of the last few games, oldest first.
    recent: Vec<Vec<CardId>>,
    #[serde(default)]
    pub(super) packs: Packs,
    #[serde(default)]
    played: Played,
}

impl OwnCard {
    /// No two of the group's cards have the same.
    fn key(&self) -> (PackId, Pile, String) {
        (self.pack, self.pile, unicode::folded(&self.text))
    }
}

/// In characters as a person sees them. Four bytes each is what a phone's link has room for.
pub fn card_length(text: &str) -> usize {
    unicode::length(text, MAX_CARD_CHARS, 4)
}

/// Tidy text, if it may go on a card.
pub(in crate::games::dating) fn card_text(typed: &str) -> Result<String, CardError> {
    let text = unicode::tidy(&unicode::visible(typed));
    match card_length(&text) {
        0 => Err(CardError::Empty),
        chars if chars > MAX_CARD_CHARS => Err(CardError::TooLong { chars }),
        _ => Ok(text),
    }
}

impl Library {
    pub fn own(&self) -> &[OwnCard] {
        &self.own
    }

    /// A whole pile, hidden cards included, with the group's newest first. It has no wild card.
    pub fn cards(&self, pile: Pile) -> Vec<Card> {
        let own = self.own.iter().rev().filter(|card| card.pile == pile).map(OwnCard::card);
        own.chain(pile.built_in().filter(|card| card.deck != Deck::Wild)).collect()
    }

    /// The cards of both piles that hold some words, `first`'s before the other's.
    pub fn search(&self, words: &str, first: Pile, text_of: impl Fn(&Card) -> String) -> Vec<Card> {
        let (wanted, mut cards) = (unicode::searchable(words.trim()), self.cards(first));
        if !wanted.is_empty() {
            cards.extend(
                Pile::BOTH.into_iter().filter(|&pile| pile != first).flat_map(|pile| self.cards(pile)),
            );
            cards.retain(|card| unicode::searchable(&text_of(card)).contains(&wanted));
        }
        cards
    }

    pub fn hidden_built_in(&self) -> Vec<Card> {
        self.hidden.iter().filter_map(|&id| Card::find(id, &[])).collect()
    }

    pub fn is_hidden(&self, id: CardId) -> bool {
        self.hidden.contains(&id)
    }

    pub fn set_hidden(&mut self, id: CardId, hidden: bool) {
        self.hidden.retain(|&other| other != id);
        self.hidden.extend(hidden.then_some(id));
    }

    /// Rewrites the group's card `id`, or adds a new one.
    pub fn write(
        &mut self,
        id: Option<CardId>,
        pack: PackId,
        pile: Pile,
        tone: Tone,
        typed: &str,
    ) -> Result<CardId, CardError> {
        let text = card_text(typed)?;
        let key = (pack, pile, unicode::folded(&text));
        if self.own.iter().any(|card| Some(card.id) != id && card.key() == key) {
            return Err(CardError::Duplicate);
        }
        match self.own.iter_mut().find(|card| Some(card.id) == id) {
            Some(card) => {
                *card = OwnCard { id: card.id, pile, tone, text, pack };
                Ok(card.id)
            }
            None => self.add(pack, pile, tone, text),
        }
    }

    /// Adds a card that has been checked.
    pub(in crate::games::dating) fn add(
        &mut self,
        pack: PackId,
        pile: Pile,
        tone: Tone,
        text: String,
    ) -> Result<CardId, CardError> {
        let number = self.last_number.checked_add(1).filter(|_| self.own.len() < MAX_OWN_CARDS);
        self.last_number = number.ok_or(CardError::LibraryFull)?;
        let id = CardId::own(self.last_number);
        self.own.push(OwnCard { id, pile, tone, text, pack });
        Ok(id)
    }

    pub fn delete(&mut self, ids: &[CardId]) {
        self.own.retain(|card| !ids.contains(&card.id));
        self.hidden.retain(|id| !ids.contains(id));
    }

    /// Undoes an import or a removal from `before` to `after`, and leaves what has been done since.
    pub fn take_back(&mut self, before: &Self, after: &Self) {
        self.delete(&after.own_beyond(before).map(|card| card.id).collect::<Vec<_>>());
        self.take_back_packs(before, after);
        let rewritten: HashSet<_> = self.own.iter().map(OwnCard::key).collect();
        let room = MAX_OWN_CARDS - self.own.len();
        for card in before.own_beyond(after).filter(|card| !rewritten.contains(&card.key())).take(room) {
            let pack = self.pack(card.pack).map_or(PackId::FIRST, |pack| pack.id);
            self.own.push(OwnCard { pack, ..card.clone() });
            self.set_hidden(card.id, before.is_hidden(card.id));
        }
        self.own.sort_by_cached_key(|card| card.id.number());
        self.hidden.retain(|&id| id.own_number().is_some() || before.is_hidden(id) || !after.is_hidden(id));
    }

    fn own_beyond<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a OwnCard> {
        self.own.iter().filter(|card| other.own.iter().all(|known| known.id != card.id))
    }

    /// Notes the cards that a game dealt, so that the next shuffles put them last.
    pub fn remember_game(&mut self, dealt: Vec<CardId>, rounds: usize) {
        self.recent.push(dealt);
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_GAMES));
        self.played.add_game(rounds);
    }

    pub fn played(&self) -> Played {
        self.played
    }

    /// Sorts a shuffled pile: unseen cards first, and those of the latest game last.
    pub(in crate::games::dating) fn sink_recent(&self, pile: &mut [CardId]) {
        let last_game = |id: &CardId| self.recent.iter().rposition(|dealt| dealt.contains(id));
        pile.sort_by_cached_key(|id| last_game(id).map_or(0, |at| at + 1));
    }

    /// Whether a stored library is one that these methods could have made.
    pub fn is_sound(&self) -> bool {
        let ids: Vec<CardId> = self.own.iter().map(|card| card.id).collect();
        ids.len() <= MAX_OWN_CARDS
            && self.packs.is_sound()
            && self.own.iter().all(|card| self.pack(card.pack).is_some())
            && all_different(&ids)
            && ids.iter().all(|id| id.own_number().is_some_and(|number| number <= self.last_number))
            && self.own.iter().all(|card| (1..=MAX_CARD_CHARS).contains(&card_length(&card.text)))
    }
}
