use super::{CardId, HAND, Pile};
use crate::party::{Name, Player, PlayerId};
use serde::{Deserialize, Serialize};

/// Something that happened in the room. These are saved, so their shape is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// The player holding the tablet builds a character, and marks discards for the round's end.
    Pick {
        cards: Vec<CardId>,
        name: Option<Name>,
        discards: Vec<CardId>,
        /// The first card turns too. Saves of version 2 have this.
        #[serde(default)]
        turn_first: bool,
    },
    /// The rules pick three cards for the player, unread.
    Surprise {
        discards: Vec<CardId>,
    },
    /// The speaker takes their cards back, before any is turned.
    PickAgain,
    /// The speaker names their character, and turns its first card.
    Introduce(Name),
    LayTrait,
    /// The phones have their hands.
    Scanned,
    /// A card goes straight onto the table. A name counts only with the first.
    Turn {
        from: CardSource,
        name: Option<Name>,
    },
    /// On a blind date, the card just turned gives way to the next.
    Refuse,
    /// The speaker marks or unmarks a discard, by its number on their phone.
    ToggleDiscard(usize),
    EndPitch,
    /// It also ends a pitch whose cards are all face up.
    Volunteer(PlayerId),
    DrawQuestion,
    CallBallotage([PlayerId; 2]),
    AddFourthCard(CardId),
    /// The suitor is ready to choose.
    StartChoosing,
    /// A secret guess by the player holding the tablet.
    Guess(PlayerId),
    /// `right` lists those who pointed at the winner. It is empty when nobody guesses by pointing.
    Choose {
        winner: PlayerId,
        right: Vec<PlayerId>,
    },
    NextRound,
    Join(Player),
    Leave(PlayerId),
}

/// Where a card that nobody picked on the tablet comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum CardSource {
    /// A place in the hand, from 1 to 12.
    Number(usize),
    /// The top of a pile.
    Pile(Pile),
}

impl CardSource {
    pub fn pile(self) -> Pile {
        match self {
            Self::Number(..=HAND) => Pile::Women,
            Self::Number(_) => Pile::Men,
            Self::Pile(pile) => pile,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is at another step")]
    NotNow,
    #[error("someone named is not on the list")]
    NotEligible,
    /// A character is three different cards of one pile, from one's own hand.
    #[error("these cards do not make a character")]
    NotACharacter,
    #[error("the suitor's character needs a name")]
    SuitorNeedsName,
    #[error("these cards cannot be discarded")]
    BadDiscards,
    #[error("someone of that name is already playing")]
    AlreadyPlaying,
    #[error("the table is full")]
    TableFull,
    #[error("the piles are too small for another hand")]
    NotEnoughCards,
}

pub(super) fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}
