//! The host's choices, and the cards that they put in play.

use super::setup::MIN_PLAYERS;
use super::{
    Card, CardId, Deck, Edition, HAND, HouseRules, Library, MAX_PLAYERS, Pile, RIVALS_ON_ROTA,
    SHORT_EVENING_FROM, SetupError, Tone, Variant, Way,
};
use crate::party::{Occasion, PlayerId, check_head_count, unicode};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    #[serde(default)]
    pub occasion: Occasion,
    pub variant: Variant,
    /// `None` follows the occasion.
    pub short_evening: Option<bool>,
    /// `None` follows the occasion.
    pub questions: Option<bool>,
    #[serde(default)]
    pub wild_cards: bool,
    /// A family never gets cheeky cards, whatever this says.
    pub cheeky: bool,
    pub own_cards_only: bool,
    /// The volunteer. If they are not present, it is a draw.
    pub first_suitor: Option<PlayerId>,
    /// This one is read as a game goes, so that the host can be quietened at any time.
    #[serde(default)]
    pub quiet_host: bool,
}

/// The least that would give a pile enough cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    AllowCheeky,
    SwitchOnPacks,
    Unhide,
    AllowBuiltIn,
    AddCards,
}

impl Options {
    /// As a tap on an occasion leaves them. Another occasion brings its own house rules.
    pub fn for_occasion(&self, occasion: Occasion) -> Self {
        if occasion == self.occasion {
            return self.clone();
        }
        let mut options = Self { occasion, short_evening: None, questions: None, ..self.clone() };
        if !occasion.has_house_rules() {
            options.wild_cards = false;
            if options.variant.way == Way::BlindDate {
                options.variant.way = Way::Tablet;
            }
        }
        options
    }

    pub fn edition(&self) -> Edition {
        if self.occasion == Occasion::Family { Edition::Friends } else { Edition::Dating }
    }

    pub fn house_rules(&self, players: usize) -> HouseRules {
        let is_hosted = self.occasion.has_house_rules();
        HouseRules {
            edition: self.edition(),
            short_evening: self.short_evening.unwrap_or(is_hosted && players >= SHORT_EVENING_FROM),
            questions: self.questions.unwrap_or(is_hosted),
        }
    }

    pub fn has_cheeky_cards(&self) -> bool {
        self.cheeky && self.edition() == Edition::Dating
    }

    /// Roughly how long a game takes. docs/rules.md has the assumptions. `None` if these cannot play.
    pub fn minutes(&self, players: usize) -> Option<usize> {
        const PITCH: usize = 40;
        const ANSWER: usize = 12;
        const CHOICE: usize = 30;
        check_head_count(players, MIN_PLAYERS, MAX_PLAYERS).ok()?;
        let rules = self.house_rules(players);
        let rivals = if rules.short_evening { RIVALS_ON_ROTA.min(players - 1) } else { players - 1 };
        let wait = match self.variant.way {
            Way::Tablet => 14,
            Way::Phones => 11,
            Way::BlindDate => 6,
        };
        let pitch = self.variant.pitch_seconds.map_or(PITCH, usize::from);
        let answers = if rules.questions { rivals * ANSWER } else { 0 };
        let seconds = players * ((1 + rivals) * (wait + pitch) + answers + CHOICE);
        Some((seconds / 60).next_multiple_of(5))
    }

    /// The Women and the Men that may be dealt to this many players, but for any wild cards.
    pub fn piles(&self, players: usize, library: &Library) -> Result<[Vec<CardId>; 2], SetupError> {
        use Remedy::*;
        check_head_count(players, MIN_PLAYERS, MAX_PLAYERS).map_err(SetupError::HeadCount)?;
        let (piles, needs) = (Pile::BOTH.map(|pile| self.playable(pile, library, None)), HAND * players);
        let Some(pile) = Pile::BOTH.into_iter().find(|&pile| piles[pile as usize].len() < needs) else {
            return Ok(piles);
        };
        let is_enough = |&remedy: &Remedy| self.playable(pile, library, Some(remedy)).len() >= needs;
        let remedy = [AllowCheeky, SwitchOnPacks, Unhide, AllowBuiltIn].into_iter().find(is_enough);
        let has = piles[pile as usize].len();
        Err(SetupError::PileTooSmall { pile, has, needs, remedy: remedy.unwrap_or(AddCards) })
    }

    fn playable(&self, pile: Pile, library: &Library, with: Option<Remedy>) -> Vec<CardId> {
        let is_family = self.edition() == Edition::Friends;
        let has_built_in = with == Some(Remedy::AllowBuiltIn) || !self.own_cards_only;
        let has_cheeky = !is_family && (with == Some(Remedy::AllowCheeky) || self.cheeky);
        let has_deck = |deck| match deck {
            Deck::Dating => has_built_in && !is_family,
            Deck::Family => has_built_in && is_family,
            Deck::Wild => false,
            Deck::Pack(id) => {
                with == Some(Remedy::SwitchOnPacks)
                    || library.pack(id).is_some_and(|pack| pack.plays_in(self.edition()))
            }
        };
        // Two packs can hold the same card.
        let mut texts = HashSet::new();
        let is_playable = |card: &Card| {
            (with == Some(Remedy::Unhide) || !library.is_hidden(card.id))
                && (has_cheeky || card.tone == Tone::Mild)
                && has_deck(card.deck)
                && card.own_text.as_ref().is_none_or(|text| texts.insert(unicode::folded(text)))
        };
        library.cards(pile).into_iter().filter(is_playable).map(|card| card.id).collect()
    }
}
