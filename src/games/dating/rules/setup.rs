use super::{Card, CardId, HAND, Library, OwnCard, Pile, Tone};
use crate::party::{HeadCountError, Player, PlayerId, all_different, check_head_count, ids};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

pub(super) const MIN_PLAYERS: usize = 3;
pub const MAX_PLAYERS: usize = 10;
/// A game takes no more than this from a pile, which keeps its save small.
const MAX_PILE: usize = 400;

/// Where the hands are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Way {
    #[default]
    Tablet,
    Phones,
    /// A house rule with no hands.
    BlindDate,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    #[serde(default)]
    pub way: Way,
    /// Nobody guesses: only the chosen player scores.
    pub faster: bool,
    /// Every rival picks before any of them speaks.
    pub lock_in: bool,
    pub secret_guesses: bool,
    pub pitch_seconds: Option<u16>,
}

impl Variant {
    pub fn guesses_by_pointing(self) -> bool {
        !self.faster && !self.secret_guesses
    }

    pub fn guesses_in_secret(self) -> bool {
        !self.faster && self.secret_guesses
    }

    /// Only the tablet can hold a rival to their pick.
    pub fn can_lock_in(self) -> bool {
        self.way == Way::Tablet
    }
}

/// The host's choices.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub variant: Variant,
    pub cheeky: bool,
    pub own_cards_only: bool,
    /// The volunteer. If they are not present, it is a draw.
    pub first_suitor: Option<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error(transparent)]
    HeadCount(HeadCountError),
    #[error("the {pile:?} pile has {has} cards and needs {needs}")]
    PileTooSmall { pile: Pile, has: usize, needs: usize, remedy: Remedy },
    /// No deal could have given this set-up.
    #[error("no deal could have given this set-up")]
    Inconsistent,
}

/// The least that would give a pile enough cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    AllowCheeky,
    Unhide,
    AllowBuiltIn,
    AddCards,
}

impl Options {
    /// The Women and the Men that may be dealt to this many players.
    pub fn piles(&self, players: usize, library: &Library) -> Result<[Vec<CardId>; 2], SetupError> {
        check_head_count(players, MIN_PLAYERS, MAX_PLAYERS).map_err(SetupError::HeadCount)?;
        let (piles, needs) = (Pile::BOTH.map(|pile| self.playable(pile, library, None)), HAND * players);
        let Some(pile) = Pile::BOTH.into_iter().find(|&pile| piles[pile as usize].len() < needs) else {
            return Ok(piles);
        };
        let is_enough = |&remedy: &Remedy| self.playable(pile, library, Some(remedy)).len() >= needs;
        let remedy = [Remedy::AllowCheeky, Remedy::Unhide, Remedy::AllowBuiltIn].into_iter().find(is_enough);
        let has = piles[pile as usize].len();
        Err(SetupError::PileTooSmall { pile, has, needs, remedy: remedy.unwrap_or(Remedy::AddCards) })
    }

    fn playable(&self, pile: Pile, library: &Library, with: Option<Remedy>) -> Vec<CardId> {
        let is_playable = |card: &Card| {
            (with == Some(Remedy::Unhide) || !library.is_hidden(card.id))
                && (with == Some(Remedy::AllowCheeky) || self.cheeky || card.tone == Tone::Mild)
                && (with == Some(Remedy::AllowBuiltIn)
                    || !self.own_cards_only
                    || card.id.own_number().is_some())
        };
        library.cards(pile).into_iter().filter(is_playable).map(|card| card.id).collect()
    }
}

/// All that was chosen or left to chance before the first hand shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub players: Vec<Player>,
    pub first_suitor: PlayerId,
    pub variant: Variant,
    /// The Women, then the Men, top card first.
    pub piles: [Vec<CardId>; 2],
    /// A copy, so that editing the library never alters this game.
    pub own_cards: Vec<OwnCard>,
    /// Settles every reshuffle, so that undo cannot shuffle again.
    pub reshuffle_key: u32,
}

impl Setup {
    pub fn deal(
        players: &[Player],
        options: &Options,
        library: &Library,
        chance: &mut impl Rng,
    ) -> Result<Self, SetupError> {
        let piles = options.piles(players.len(), library)?.map(|mut pile| {
            pile.shuffle(chance);
            let mut pile = library.sink_recent(pile);
            pile.truncate(MAX_PILE);
            pile
        });
        let volunteer = players.iter().find(|player| Some(player.id) == options.first_suitor);
        let first = volunteer.or_else(|| players.choose(chance)).ok_or(SetupError::Inconsistent)?;
        let in_play = |card: &&OwnCard| piles[card.pile as usize].contains(&card.id);
        Ok(Self {
            players: players.to_vec(),
            first_suitor: first.id,
            variant: Variant {
                lock_in: options.variant.lock_in && options.variant.can_lock_in(),
                ..options.variant
            },
            own_cards: library.own().iter().filter(in_play).cloned().collect(),
            piles,
            reshuffle_key: chance.next_u32(),
        })
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        check_head_count(self.players.len(), MIN_PLAYERS, MAX_PLAYERS).map_err(SetupError::HeadCount)?;
        let players = ids(&self.players);
        let sound_pile = |pile: Pile| {
            let cards = &self.piles[pile as usize];
            let own =
                self.own_cards.iter().filter(|card| card.pile == pile && card.id.own_number().is_some());
            let known: Vec<CardId> =
                pile.built_in().map(|card| card.id).chain(own.map(|card| card.id)).collect();
            (HAND * players.len()..=MAX_PILE).contains(&cards.len())
                && all_different(cards)
                && cards.iter().all(|id| known.contains(id))
        };
        let own: Vec<CardId> = self.own_cards.iter().map(|card| card.id).collect();
        let sound = all_different(&players)
            && players.contains(&self.first_suitor)
            && (self.variant.can_lock_in() || !self.variant.lock_in)
            && own.len() <= 2 * MAX_PILE
            && all_different(&own)
            && Pile::BOTH.into_iter().all(sound_pile);
        if sound { Ok(()) } else { Err(SetupError::Inconsistent) }
    }
}
