//! `#/hand/<version>/<length>/<data>`. The order of the fields below is the format.

use super::{Handout, PhoneHand};
use crate::games::dating::{
    Card, CardId, CardSource, Edition, HAND, HandView, MAX_CARD_CHARS, MAX_DISCARDS, MAX_PLAYERS, OwnCard,
    PackId, Pile, Regions, TRAITS, Tone, card_length,
};
use crate::party::{Name, Player, PlayerId, Portrait, all_different};
use crc::{CRC_32_ISO_HDLC, Crc};
use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};

pub const PREFIX: &str = "#/hand";
pub const VERSION: u32 = 2;
/// A code with more than this has squares too small to scan from across a table.
pub const MAX_BYTES: usize = 1100;

static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("the link is cut off")]
    CutOff,
    #[error("the link is damaged")]
    Damaged,
    #[error("the link comes from a newer version")]
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Packed {
    language: String,
    regions: Regions,
    round: usize,
    rounds: usize,
    may_discard: bool,
    suitor: Name,
    suitor_traits: Option<(Pile, PackedCards)>,
    hands: Vec<PackedHand>,
}

/// It follows the rest from version 2 on.
#[derive(Default, Serialize, Deserialize)]
struct PackedHouseRules {
    edition: Edition,
    /// A bit for each hand, the lowest for the first.
    resting: u16,
}

#[derive(Serialize, Deserialize)]
struct PackedHand {
    name: Name,
    portrait: Portrait,
    first_number: u8,
    /// A bit for each card, the lowest for the first.
    new: u16,
    cards: PackedCards,
}

#[derive(Serialize, Deserialize)]
struct PackedCards {
    /// A built-in card's number in its pile, or 0 for the next of `own`.
    numbers: Vec<u32>,
    own: Vec<String>,
}

impl Handout {
    /// `None` if it is too long to scan.
    pub fn write(&self) -> Option<String> {
        let resting = bits(self.hands.iter().map(|hand| hand.is_resting));
        let packed = (Packed::of(self), PackedHouseRules { edition: self.edition, resting });
        let bytes = postcard::to_allocvec_crc32(&packed, CHECKSUM.digest()).ok()?;
        // Use base 32: a QR code stores capitals and digits most densely.
        let data = BASE32_NOPAD.encode(&bytes);
        (bytes.len() <= MAX_BYTES).then(|| format!("{PREFIX}/{VERSION}/{}/{data}", data.len()))
    }

    /// Whether an address's fragment is meant as one of these.
    pub fn is_link(fragment: &str) -> bool {
        fragment.get(..PREFIX.len()).is_some_and(|start| start.eq_ignore_ascii_case(PREFIX))
    }

    /// The version is read first: a newer link may have any shape. Messaging apps change a link's case and
    /// add to its end, so neither matters.
    pub fn read(fragment: &str) -> Result<Self, LinkError> {
        require(Self::is_link(fragment))?;
        let rest = &fragment[PREFIX.len()..];
        let (version, rest) = number_in(rest)?;
        if version > VERSION as usize {
            return Err(LinkError::Newer);
        }
        let (length, rest) = number_in(rest)?;
        let data = rest[1..].split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        require(version >= 1 && length <= BASE32_NOPAD.encode_len(MAX_BYTES))?;
        let data = data.get(..length).ok_or(LinkError::CutOff)?.to_ascii_uppercase();
        let bytes = BASE32_NOPAD.decode(data.as_bytes()).or(Err(LinkError::Damaged))?;
        let read: postcard::Result<(Packed, PackedHouseRules)> = match version {
            1 => postcard::from_bytes_crc32(&bytes, CHECKSUM.digest())
                .map(|packed| (packed, Default::default())),
            _ => postcard::from_bytes_crc32(&bytes, CHECKSUM.digest()),
        };
        let (packed, house_rules) = read.or(Err(LinkError::Damaged))?;
        packed.unpack(house_rules)
    }
}

/// The lowest is for the first.
fn bits(flags: impl DoubleEndedIterator<Item = bool>) -> u16 {
    flags.rev().fold(0, |bits, flag| bits << 1 | u16::from(flag))
}

/// Splits `/12/rest` into 12 and `/rest`.
fn number_in(text: &str) -> Result<(usize, &str), LinkError> {
    require(text.is_empty() || text.starts_with('/'))?;
    let text = text.get(1..).unwrap_or_default();
    let (number, rest) = text.split_at(text.find('/').ok_or(LinkError::CutOff)?);
    Ok((number.parse().or(Err(LinkError::Damaged))?, rest))
}

fn require(holds: bool) -> Result<(), LinkError> {
    if holds { Ok(()) } else { Err(LinkError::Damaged) }
}

impl Packed {
    fn of(handout: &Handout) -> Self {
        let traits = &handout.suitor_traits;
        Self {
            language: handout.language.clone(),
            regions: handout.regions,
            round: handout.round,
            rounds: handout.rounds,
            may_discard: handout.hands.iter().any(|hand| hand.view.discards_allowed > 0),
            suitor: handout.suitor.clone(),
            suitor_traits: traits.first().map(|card| (card.pile, PackedCards::of(traits))),
            hands: handout.hands.iter().map(PackedHand::of).collect(),
        }
    }

    fn unpack(self, PackedHouseRules { edition, resting }: PackedHouseRules) -> Result<Handout, LinkError> {
        require((1..=MAX_PLAYERS).contains(&self.hands.len()))?;
        let traits = self.suitor_traits.map(|(pile, cards)| cards.unpack(1, |_| pile));
        let suitor_traits = traits.transpose()?.unwrap_or_default();
        require(suitor_traits.len() <= TRAITS + 1)?;
        let hands = (0..)
            .zip(self.hands)
            .map(|(at, hand)| hand.unpack(PlayerId(at + 1), self.may_discard, resting >> at & 1 == 1));
        Ok(Handout {
            language: self.language,
            regions: self.regions,
            edition,
            round: self.round,
            rounds: self.rounds,
            suitor: self.suitor,
            suitor_traits,
            hands: hands.collect::<Result<_, _>>()?,
        })
    }
}

impl PackedHand {
    fn of(PhoneHand { player, first_number, view, .. }: &PhoneHand) -> Self {
        Self {
            name: player.name.clone(),
            portrait: player.portrait(),
            first_number: *first_number as u8,
            new: bits(view.cards.iter().map(|card| view.new.contains(&card.id))),
            cards: PackedCards::of(&view.cards),
        }
    }

    fn unpack(self, id: PlayerId, may_discard: bool, is_resting: bool) -> Result<PhoneHand, LinkError> {
        let (first_number, count) = (usize::from(self.first_number), self.cards.numbers.len());
        require(first_number >= 1 && count >= 1 && first_number + count - 1 <= 2 * HAND)?;
        let cards = self.cards.unpack(first_number, |number| CardSource::Number(number).pile())?;
        let new = cards.iter().enumerate().filter(|(at, _)| self.new >> at & 1 == 1);
        Ok(PhoneHand {
            player: Player::new(id, self.name).with_portrait(self.portrait),
            is_resting,
            first_number,
            view: HandView {
                new: new.map(|(_, card)| card.id).collect(),
                cards,
                discards_allowed: if may_discard { MAX_DISCARDS } else { 0 },
            },
        })
    }
}

impl PackedCards {
    fn of(cards: &[Card]) -> Self {
        let number = |card: &Card| if card.own_text.is_some() { 0 } else { card.id.number() };
        Self {
            numbers: cards.iter().map(number).collect(),
            own: cards.iter().filter_map(|card| card.own_text.clone()).collect(),
        }
    }

    /// A group's own card has its place for an id.
    fn unpack(self, first_place: usize, pile_at: impl Fn(usize) -> Pile) -> Result<Vec<Card>, LinkError> {
        let mut own = self.own.into_iter();
        let card = |(place, number)| {
            let pile = pile_at(place);
            if number > 0 {
                // The checksum was right, so an unknown card must come from a newer version.
                return Card::find(CardId::built_in(pile, number), &[]).ok_or(LinkError::Newer);
            }
            let text = own.next().unwrap_or_default();
            require((1..=MAX_CARD_CHARS).contains(&card_length(&text)))?;
            Ok(OwnCard { id: CardId::own(place as u32), pile, tone: Tone::Mild, text, pack: PackId::FIRST }
                .card())
        };
        let cards: Vec<Card> = (first_place..).zip(self.numbers).map(card).collect::<Result<_, _>>()?;
        require(all_different(&cards))?;
        Ok(cards)
    }
}
