use super::PackId;
use crate::games::dating::Edition;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::LazyLock;

static BUILT_IN: LazyLock<Vec<Card>> =
    LazyLock::new(|| include_str!("cards.tsv").lines().skip(1).filter_map(Card::from_row).collect());

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pile {
    Women,
    Men,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tone {
    Mild,
    Cheeky,
}

/// The set of cards that a card belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Deck {
    Dating,
    Family,
    /// Its holder invents the trait.
    Wild,
    Pack(PackId),
}

/// The decks that the library shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeckFilter {
    All,
    /// Every pack.
    Own,
    One(Deck),
}

impl DeckFilter {
    /// What it opens on. A family is not shown the other cards unasked.
    pub fn for_edition(edition: Edition) -> Self {
        if edition == Edition::Friends { Self::One(Deck::Family) } else { Self::All }
    }

    pub fn has(self, deck: Deck) -> bool {
        match self {
            Self::All => true,
            Self::Own => matches!(deck, Deck::Pack(_)),
            Self::One(shown) => shown == deck,
        }
    }
}

impl Pile {
    pub const BOTH: [Self; 2] = [Self::Women, Self::Men];

    /// The cards that come with the app.
    pub fn built_in(self) -> impl Iterator<Item = Card> {
        BUILT_IN.iter().filter(move |card| card.pile == self).cloned()
    }
}

/// `w001` and `m001` come with the app; `c001` is a group's own. An id never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct CardId {
    series: char,
    number: u32,
}

impl CardId {
    pub(in crate::games::dating) fn own(number: u32) -> Self {
        Self { series: 'c', number }
    }

    pub(in crate::games::dating) fn built_in(pile: Pile, number: u32) -> Self {
        Self { series: if pile == Pile::Women { 'w' } else { 'm' }, number }
    }

    pub(in crate::games::dating) fn number(self) -> u32 {
        self.number
    }

    pub fn parse(text: &str) -> Option<Self> {
        let series = text.chars().next().filter(|series| matches!(series, 'w' | 'm' | 'c'))?;
        Some(Self { series, number: text[1..].parse().ok()? })
    }

    pub fn own_number(self) -> Option<u32> {
        (self.series == 'c').then_some(self.number)
    }
}

impl fmt::Display for CardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{:03}", self.series, self.number)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("not a card id")]
pub struct NotACardId;

impl TryFrom<String> for CardId {
    type Error = NotACardId;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or(NotACardId)
    }
}

impl From<CardId> for String {
    fn from(id: CardId) -> Self {
        id.to_string()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    pub id: CardId,
    pub pile: Pile,
    pub tone: Tone,
    pub deck: Deck,
    /// The words of a group's own card. Those of a built-in one are in `locales/`, under its id.
    pub own_text: Option<String>,
    /// For a card whose French text names a French place: its like in Quebec, Switzerland and Belgium.
    pub elsewhere: Option<[&'static str; 3]>,
}

impl Card {
    fn from_row(row: &'static str) -> Option<Self> {
        let fields: Vec<&str> = row.split('\t').collect();
        let [id, kind, quebec, switzerland, belgium] = fields[..] else { return None };
        let id = CardId::parse(id)?;
        let pile = if id.series == 'w' { Pile::Women } else { Pile::Men };
        let (deck, tone) = match kind {
            "mild" => (Deck::Dating, Tone::Mild),
            "cheeky" => (Deck::Dating, Tone::Cheeky),
            "family" => (Deck::Family, Tone::Mild),
            "wild" => (Deck::Wild, Tone::Mild),
            _ => return None,
        };
        let elsewhere = (!quebec.is_empty()).then_some([quebec, switzerland, belgium]);
        Some(Self { id, pile, tone, deck, own_text: None, elsewhere })
    }

    pub(in crate::games::dating) fn find(id: CardId, own_cards: &[OwnCard]) -> Option<Self> {
        let built_in = BUILT_IN.iter().find(|card| card.id == id).cloned();
        built_in.or_else(|| own_cards.iter().find(|card| card.id == id).map(OwnCard::card))
    }
}

/// Which equivalents of a French place a card gives in small print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Regions {
    None,
    All,
    Quebec,
    Switzerland,
    Belgium,
}

/// A card written by the group. It reads the same in every language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnCard {
    pub id: CardId,
    pub pile: Pile,
    pub tone: Tone,
    pub text: String,
    #[serde(default)]
    pub pack: PackId,
}

impl OwnCard {
    pub fn card(&self) -> Card {
        Card {
            id: self.id,
            pile: self.pile,
            tone: self.tone,
            deck: Deck::Pack(self.pack),
            own_text: Some(self.text.clone()),
            elsewhere: None,
        }
    }
}
