//! Answers that are not yet confirmed. These are saved, so their shape is a stored format.

mod hand_picks;
mod old;

pub use hand_picks::{HandPicks, TapNotice};
pub(super) use old::upgrade;

use super::game::Phase;
use super::{Action, CardId, Game, Stage, Way};
use crate::draft::{self, Entry, Picks};
use crate::party::{PlayerId, ids};
use serde::{Deserialize, Serialize};

pub type Draft = draft::Draft<OpenEntry, CoveredEntry>;

/// What has been entered in front of the room.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum OpenEntry {
    #[default]
    Nothing,
    /// Before a speaker's first card, or their fourth.
    Speaker {
        /// The character's first name.
        name: String,
        /// In a game on phones, whether the speaker asked for the cover or for the numbers.
        on_cover: Option<bool>,
    },
    Finalists(Picks),
    /// `right` lists those who pointed at the winner.
    Choice {
        winner: Option<PlayerId>,
        right: Picks,
    },
}

/// What has been entered behind a cover.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum CoveredEntry {
    #[default]
    Nothing,
    Character(HandPicks),
    FourthCard(Option<CardId>),
    Guess(Option<PlayerId>),
}

impl OpenEntry {
    pub fn name(&self) -> &str {
        if let Self::Speaker { name, .. } = self { name } else { "" }
    }

    pub fn type_name(&mut self, typed: String) {
        *self = Self::Speaker { name: typed, on_cover: self.on_cover() };
    }

    pub fn on_cover(&self) -> Option<bool> {
        if let &Self::Speaker { on_cover, .. } = self { on_cover } else { None }
    }

    pub fn ask_for_cover(&mut self, is_wanted: bool) {
        *self = Self::Speaker { name: self.name().into(), on_cover: Some(is_wanted) };
    }

    /// The finalists of a ballotage, or the suitor's choice.
    pub fn chosen(&self) -> &[PlayerId] {
        match self {
            Self::Finalists(finalists) => finalists,
            Self::Choice { winner, .. } => winner.as_slice(),
            _ => &[],
        }
    }

    pub fn tap_chosen(&mut self, id: PlayerId) {
        match self {
            Self::Finalists(finalists) => finalists.toggle(id, 2),
            Self::Choice { winner, .. } => draft::toggle(winner, id),
            _ => {}
        }
    }

    pub fn guessed_right(&self, id: PlayerId) -> bool {
        matches!(self, Self::Choice { right, .. } if right.contains(&id))
    }

    pub fn tap_guessed_right(&mut self, id: PlayerId) {
        if let Self::Choice { right, .. } = self {
            right.toggle(id, usize::MAX);
        }
    }

    /// What confirming would do, once enough has been entered.
    pub fn action(&self) -> Option<Action> {
        match self {
            Self::Finalists(finalists) => finalists[..].try_into().ok().map(Action::CallBallotage),
            Self::Choice { winner, right } => {
                Some(Action::Choose { winner: (*winner)?, right: right.to_vec() })
            }
            _ => None,
        }
    }
}

impl CoveredEntry {
    /// Empty on any step but the picking of a character.
    pub fn picks(&self) -> HandPicks {
        if let Self::Character(picks) = self { picks.clone() } else { HandPicks::default() }
    }

    pub fn fourth_card(&self) -> Option<CardId> {
        if let &Self::FourthCard(card) = self { card } else { None }
    }

    pub fn tap_fourth_card(&mut self, tapped: CardId) {
        if let Self::FourthCard(card) = self {
            draft::toggle(card, tapped);
        }
    }

    pub fn guess(&self) -> Option<PlayerId> {
        if let &Self::Guess(guess) = self { guess } else { None }
    }

    pub fn tap_guess(&mut self, tapped: PlayerId) {
        if let Self::Guess(guess) = self {
            draft::toggle(guess, tapped);
        }
    }

    /// What confirming a fourth card or a guess would do.
    pub fn action(&self) -> Option<Action> {
        self.fourth_card().map(Action::AddFourthCard).or(self.guess().map(Action::Guess))
    }
}

impl Entry for OpenEntry {
    fn take_back(&mut self) -> bool {
        match self {
            Self::Nothing => false,
            Self::Speaker { name, on_cover } => !std::mem::take(name).is_empty() || on_cover.take().is_some(),
            Self::Finalists(finalists) => finalists.take_back(),
            Self::Choice { winner, right } => right.take_back() || winner.take().is_some(),
        }
    }
}

impl Entry for CoveredEntry {
    fn take_back(&mut self) -> bool {
        match self {
            Self::Nothing => false,
            Self::Character(picks) => picks.take_back(),
            Self::FourthCard(card) => card.take().is_some(),
            Self::Guess(guess) => guess.take().is_some(),
        }
    }
}

/// What stood on the screen when an action was confirmed.
pub(super) fn before(action: &Action) -> Draft {
    let open = |open| Draft { open, covered: CoveredEntry::Nothing };
    let covered =
        |covered| Draft { open: OpenEntry::Speaker { name: String::new(), on_cover: Some(true) }, covered };
    match action.clone() {
        Action::Pick { cards, name, discards, .. } => {
            let name = name.map(|name| name.as_str().into()).unwrap_or_default();
            covered(CoveredEntry::Character(HandPicks {
                cards: cards.into(),
                discards: discards.into(),
                name,
            }))
        }
        Action::Surprise { discards } => {
            covered(CoveredEntry::Character(HandPicks { discards: discards.into(), ..HandPicks::default() }))
        }
        Action::AddFourthCard(card) => covered(CoveredEntry::FourthCard(Some(card))),
        Action::Guess(guess) => covered(CoveredEntry::Guess(Some(guess))),
        Action::Turn { name: Some(name), .. } | Action::Introduce(name) => {
            open(OpenEntry::Speaker { name: name.as_str().into(), on_cover: None })
        }
        Action::CallBallotage(finalists) => open(OpenEntry::Finalists(finalists.to_vec().into())),
        Action::Choose { winner, right } => {
            open(OpenEntry::Choice { winner: Some(winner), right: right.into() })
        }
        _ => Draft::default(),
    }
}

/// Whoever picks again finds their cards as they left them.
pub(super) fn fresh(game: &Game) -> Draft {
    let Phase::Picking(player) = game.phase else { return Draft::default() };
    let seat = game.seat(player);
    let (cards, discards) = (seat.taken_back.clone().into(), seat.marked.clone().into());
    let picks = HandPicks { cards, discards, ..HandPicks::default() };
    Draft { open: OpenEntry::Nothing, covered: CoveredEntry::Character(picks) }
}

/// The draft that this step takes, with as much of the given one as could have been entered on it.
pub(super) fn fit(draft: &Draft, game: &Game) -> Draft {
    let view = game.public_view();
    let (way, contenders) = (view.variant.way, ids(&view.contenders));
    let chosen = |most| Picks::from(draft.open.chosen().to_vec()).among(&contenders, most);
    let open = match &view.stage {
        stage @ (Stage::Picking(_) | Stage::FourthCard(_)) if way != Way::Tablet => OpenEntry::Speaker {
            name: if matches!(stage, Stage::Picking(_)) { draft.open.name().into() } else { String::new() },
            on_cover: draft.open.on_cover().filter(|_| way == Way::Phones),
        },
        Stage::Pitching { speaker, .. } if speaker.traits.is_empty() => {
            OpenEntry::Speaker { name: draft.open.name().into(), on_cover: None }
        }
        Stage::Lineup { may_call_ballotage: true } => OpenEntry::Finalists(chosen(2)),
        Stage::Choosing { pointers } => {
            let right =
                if let OpenEntry::Choice { right, .. } = &draft.open { right } else { &Picks::default() };
            OpenEntry::Choice {
                winner: chosen(1).first().copied(),
                right: right.among(&ids(pointers), usize::MAX),
            }
        }
        _ => OpenEntry::Nothing,
    };
    let covered = match (&view.stage, game.hand_view()) {
        (Stage::Picking(_), Some(hand)) => CoveredEntry::Character(draft.covered.picks().fit(&hand)),
        (Stage::FourthCard(_), Some(hand)) => CoveredEntry::FourthCard(
            draft.covered.fourth_card().filter(|&id| hand.cards.iter().any(|card| card.id == id)),
        ),
        (Stage::Guessing(_), _) => {
            CoveredEntry::Guess(draft.covered.guess().filter(|id| contenders.contains(id)))
        }
        _ => CoveredEntry::Nothing,
    };
    Draft { open, covered }
}
