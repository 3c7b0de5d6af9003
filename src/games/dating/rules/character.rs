use super::{Card, Edition, Game, Pile, PublicView};
use crate::party::{Name, Player, PlayerId, Portrait};

/// A character as the room knows it: face-up cards only.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Character {
    pub player: Player,
    /// `None` until the first card is turned, and for a rival in a game saved by version 1 or 2.
    pub name: Option<Name>,
    pub pile: Pile,
    pub portrait: Portrait,
    pub traits: Vec<Card>,
    pub face_down: usize,
}

impl Character {
    /// Its name, or else the one of its pile's `names` that goes with its costume.
    pub fn name_or_one_of(&self, names: &[Name]) -> Name {
        let with_costume = names.iter().cycle().nth(self.portrait.look().into());
        self.name.as_ref().or(with_costume).unwrap_or(&self.player.name).clone()
    }
}

impl PublicView {
    /// A pile's `names` in the order to offer them to the speaker, less those of the players and of the
    /// characters that the room remembers. Each speaker starts further down the list.
    pub fn free_names(&self, mut names: Vec<Name>) -> Vec<Name> {
        let start = 7 * self.played.rounds_before(self.round) + 3 * self.characters.len();
        let start = start.checked_rem(names.len()).unwrap_or(0);
        names.rotate_left(start);
        let in_couples = self.couples.iter().flat_map(|couple| [&couple.suitor, &couple.chosen]);
        let characters = in_couples.chain(&self.characters).filter_map(|character| character.name.as_ref());
        let taken: Vec<&Name> =
            characters.chain(self.standings.iter().map(|standing| &standing.player.name)).collect();
        names.retain(|name| !taken.iter().any(|other| other.reads_as(name)));
        names
    }
}

impl Game {
    /// The least worn of a pile's costumes that nobody has on in this round.
    pub(super) fn free_costume(&self, pile: Pile) -> usize {
        let count = Portrait::COSTUMES / Pile::BOTH.len();
        let costumes =
            (0..count).map(|at| pile as usize * count + (at + usize::from(self.played.rounds)) % count);
        let wear = |costume: &usize| {
            let is_on = self.parts.iter().any(|part| part.costume == *costume);
            (is_on, self.costumes_worn.iter().filter(|&worn| worn == costume).count())
        };
        costumes.min_by_key(wear).unwrap_or_default()
    }
}

/// A row of each language's `epilogues.tsv`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Epilogue {
    edition: Edition,
    row: usize,
}

impl Epilogue {
    pub fn all(edition: Edition) -> Vec<Self> {
        let rows = match edition {
            Edition::Dating => 72,
            Edition::Friends => 36,
        };
        (0..rows).map(|row| Self { edition, row }).collect()
    }

    pub fn id(self) -> String {
        format!("{}{:02}", if self.edition == Edition::Dating { 'e' } else { 'f' }, self.row + 1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Couple {
    pub suitor: Character,
    pub chosen: Character,
    /// Those who guessed the choice.
    pub right: Vec<PlayerId>,
    pub epilogue: Epilogue,
}

impl Couple {
    /// The epilogue follows from the cards on the table, so that an undo cannot draw another, and
    /// is one that the game has not had yet.
    pub(super) fn new(
        suitor: Character,
        chosen: Character,
        right: Vec<PlayerId>,
        edition: Edition,
        earlier: &[Self],
    ) -> Self {
        let (mut epilogues, cards) = (Epilogue::all(edition), suitor.traits.iter().chain(&chosen.traits));
        let rows = epilogues.len();
        epilogues.rotate_left(cards.fold(0, |sum, card| (7 * sum + card.id.number() as usize % rows) % rows));
        let unused =
            epilogues.iter().find(|&&epilogue| earlier.iter().all(|couple| couple.epilogue != epilogue));
        Self { suitor, chosen, right, epilogue: *unused.unwrap_or(&epilogues[0]) }
    }

    pub fn points_for(&self, player: PlayerId) -> usize {
        usize::from(self.chosen.player.id == player) + usize::from(self.right.contains(&player))
    }
}
