use super::{CardId, Deck, HAND, HouseRules, Library, Options, OwnCard, Pile, Played, Remedy};
use crate::party::{HeadCountError, Player, PlayerId, all_different, check_head_count, ids};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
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

/// All that was chosen or left to chance before the first hand shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub players: Vec<Player>,
    pub first_suitor: PlayerId,
    pub variant: Variant,
    #[serde(default)]
    pub house_rules: HouseRules,
    #[serde(default)]
    pub played: Played,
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
        let mut piles = options.piles(players.len(), library)?;
        for (pile, cards) in Pile::BOTH.into_iter().zip(&mut piles) {
            cards.shuffle(chance);
            library.sink_recent(cards);
            // Near the top, or most games would never meet one.
            for wild in pile.built_in().filter(|card| options.wild_cards && card.deck == Deck::Wild) {
                cards.insert(chance.random_range(0..HAND * players.len()), wild.id);
            }
            cards.truncate(MAX_PILE);
        }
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
            house_rules: options.house_rules(players.len()),
            played: library.played(),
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
