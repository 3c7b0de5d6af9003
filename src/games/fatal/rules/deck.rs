use super::{Form, OwnCard};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Role {
    Guest,
    Assassin,
    Cardiaque,
    Insomniaque,
    Vampire,
    Vamp,
    Alchimiste,
    Myope,
    /// See [`OwnCard`].
    Own,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Guests,
    Assassins,
}

impl Role {
    pub const ALL: [Self; 9] = [
        Self::Guest,
        Self::Assassin,
        Self::Cardiaque,
        Self::Insomniaque,
        Self::Vampire,
        Self::Vamp,
        Self::Alchimiste,
        Self::Myope,
        Self::Own,
    ];
    /// Those in the box.
    pub const SPECIAL: [Self; 6] =
        [Self::Cardiaque, Self::Insomniaque, Self::Vampire, Self::Vamp, Self::Alchimiste, Self::Myope];

    /// The name of the card's drawing.
    pub fn id(self) -> &'static str {
        ["guest", "assassin", "cardiaque", "insomniaque", "vampire", "vamp", "alchimiste", "myope", "own"]
            [self as usize]
    }

    /// The name of the drawing of what its holder does.
    pub fn gesture(self, form: Form) -> String {
        let shows_taps =
            matches!(self, Self::Guest | Self::Assassin | Self::Cardiaque | Self::Vampire | Self::Own);
        format!("gesture-{}{}", self.id(), if shows_taps && form == Form::Table { "-table" } else { "" })
    }

    pub fn side(self) -> Side {
        if self == Self::Assassin { Side::Assassins } else { Side::Guests }
    }

    /// The most copies that a deck may hold.
    pub fn limit(self) -> usize {
        match self {
            Self::Guest => usize::MAX,
            Self::Assassin | Self::Cardiaque | Self::Vampire | Self::Alchimiste => 2,
            Self::Insomniaque | Self::Vamp | Self::Myope | Self::Own => 1,
        }
    }

    /// The table has no daytime murder, so no use for the daytime cards.
    pub fn plays_in(self, form: Form) -> bool {
        form != Form::Table || !matches!(self, Self::Vamp | Self::Myope)
    }
}

/// Which cards are in play. This is public; who holds them is not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    counts: [usize; Role::ALL.len()],
    own_card: Option<OwnCard>,
}

impl Deck {
    pub fn of(cards: &[Role]) -> Self {
        let mut counts = [0; Role::ALL.len()];
        for &role in cards {
            counts[role as usize] += 1;
        }
        Self { counts, own_card: None }
    }

    /// With the words of its own card, if it holds one.
    pub fn with_own_card(self, card: Option<&OwnCard>) -> Self {
        Self { own_card: card.filter(|_| self.has(Role::Own)).cloned(), ..self }
    }

    pub fn own_card(&self) -> Option<&OwnCard> {
        self.own_card.as_ref()
    }

    pub fn count(&self, role: Role) -> usize {
        self.counts[role as usize]
    }

    pub fn has(&self, role: Role) -> bool {
        self.count(role) > 0
    }

    /// A Cardiaque shouts after five seconds, and a Vampire's attacker at once. A room that could time the
    /// shout from the strike would learn the card.
    pub fn has_early_shout(&self) -> bool {
        self.has(Role::Cardiaque) || self.has(Role::Vampire)
    }

    pub fn size(&self) -> usize {
        self.counts.iter().sum()
    }

    /// Each kind of card in play, once.
    pub fn roles(&self) -> Vec<Role> {
        Role::ALL.into_iter().filter(|&role| self.has(role)).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    FirstGame,
    Spicy,
    Everything,
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::FirstGame, Self::Spicy, Self::Everything];

    /// As many of the preset's cards as suit the form and fit in `room` seats.
    pub fn specials(self, form: Form, room: usize) -> Vec<Role> {
        use Role::*;
        let wanted: &[Role] = match self {
            Self::FirstGame => &[],
            Self::Spicy => &[Alchimiste, Vampire, Myope, Cardiaque],
            Self::Everything => {
                &[Alchimiste, Vampire, Insomniaque, Cardiaque, Vamp, Myope, Alchimiste, Vampire, Cardiaque]
            }
        };
        wanted.iter().copied().filter(|role| role.plays_in(form)).take(room).collect()
    }
}

/// The special card to add to a deck at a rematch: the simplest that it lacks and is large enough for.
pub(super) fn next_special(form: Form, deck: &Deck) -> Option<Role> {
    use Role::*;
    let with_least_cards =
        [(Alchimiste, 5), (Myope, 9), (Insomniaque, 7), (Vamp, 12), (Cardiaque, 6), (Vampire, 7)];
    // Keep at least as many plain guests as special cards, or a small game would be all twists.
    let specials = deck.size() - deck.count(Guest) - deck.count(Assassin);
    let suits =
        |&(role, least): &(Role, usize)| role.plays_in(form) && !deck.has(role) && deck.size() >= least;
    let (role, _) = with_least_cards.into_iter().find(suits)?;
    (deck.count(Guest) > specials + 1).then_some(role)
}
