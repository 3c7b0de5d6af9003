use super::{Card, Pile};
use crate::party::{Name, Player, PlayerId, Portrait};

/// The rows of each language's `epilogues.tsv`.
pub const EPILOGUES: usize = 72;

/// A character as the room knows it: face-up cards only.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Character {
    pub player: Player,
    pub name: Option<Name>,
    pub pile: Pile,
    pub portrait: Portrait,
    pub traits: Vec<Card>,
    pub face_down: usize,
}

impl Character {
    /// The player, in costume.
    pub fn as_player(&self) -> Player {
        self.player.clone().with_portrait(self.portrait)
    }
}

/// Neighbouring seats get neighbouring costumes, so that no two characters of a round look alike.
pub(super) fn costume(player: &Player, pile: Pile, seat: usize, suitor: PlayerId, round: usize) -> Portrait {
    let rail = Portrait::COSTUMES / Pile::BOTH.len();
    let hanger = (seat + 3 * (round + suitor.0 as usize % rail)) % rail;
    player.portrait().in_costume(pile as usize * rail + hanger)
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Couple {
    pub suitor: Character,
    pub chosen: Character,
    /// Those who guessed the choice.
    pub right: Vec<PlayerId>,
    epilogue: usize,
}

impl Couple {
    /// The epilogue follows from the cards on the table, so that an undo cannot draw another, and
    /// is one that the game has not had yet.
    pub(super) fn new(suitor: Character, chosen: Character, right: Vec<PlayerId>, earlier: &[Self]) -> Self {
        let cards = suitor.traits.iter().chain(&chosen.traits);
        let first = cards.fold(0, |sum, card| (7 * sum + card.id.number() as usize % EPILOGUES) % EPILOGUES);
        let mut onwards = (first..EPILOGUES).chain(0..first);
        let unused = onwards.find(|&epilogue| earlier.iter().all(|couple| couple.epilogue != epilogue));
        Self { suitor, chosen, right, epilogue: unused.unwrap_or(first) }
    }

    pub fn epilogue_id(&self) -> String {
        format!("e{:02}", self.epilogue + 1)
    }

    pub fn hearts_for(&self, player: PlayerId) -> usize {
        usize::from(self.chosen.player.id == player) + usize::from(self.right.contains(&player))
    }
}
