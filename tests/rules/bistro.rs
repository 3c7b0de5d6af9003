//! A game of Speed Dating, for the tests to play.

use crate::scene::{id, people, seeded, who};
use rendez_vous::games::dating::*;
use rendez_vous::party::{Name, Player};

/// A is the first suitor.
pub struct Bistro(pub Game);

impl Bistro {
    pub fn new(players: usize, variant: Variant) -> Self {
        Self::with_library(&people(players), Options { variant, ..Options::default() }, &Library::default())
    }

    pub fn with_library(players: &[Player], options: Options, library: &Library) -> Self {
        let options = Options { first_suitor: Some(id('A')), ..options };
        Self(Game::start(&Setup::deal(players, &options, library, &mut seeded(1)).unwrap()).unwrap())
    }

    pub fn with(players: usize, options: Options) -> Self {
        Self::with_library(&people(players), options, &Library::default())
    }

    pub fn view(&self) -> PublicView {
        self.0.public_view()
    }

    pub fn playing(way: Way, players: usize) -> Self {
        Self::new(players, Variant { way, ..Variant::default() })
    }

    pub fn speech(&self) -> Speech {
        self.0.public_view().speech.unwrap()
    }

    /// The speaker's cards that are face up.
    pub fn face_up(&self) -> Vec<CardId> {
        self.speech().character.unwrap().traits.iter().map(|card| card.id).collect()
    }

    pub fn of(players: usize) -> Self {
        Self::new(players, Variant::default())
    }

    #[track_caller]
    pub fn act(&mut self, action: Action) -> &mut Self {
        assert_eq!(self.0.apply(&action), Ok(()), "{action:?}");
        self
    }

    pub fn refusal(&self, action: Action) -> Refusal {
        self.0.clone().apply(&action).unwrap_err()
    }

    pub fn stage(&self) -> Stage {
        self.0.public_view().stage
    }

    /// The Women, then the Men.
    pub fn hand(&self) -> Vec<CardId> {
        self.0.hand_view().unwrap().cards.iter().map(|card| card.id).collect()
    }

    /// Plays on, with the first cards in each hand, until the line-up.
    pub fn speeches(&mut self) -> &mut Self {
        loop {
            let source = self.0.public_view().speech.and_then(|speech| speech.sources.first().copied());
            if let Some(source) = source {
                self.act(turn(source));
                continue;
            }
            let action = match self.stage() {
                Stage::Scanning => Action::Scanned,
                Stage::Picking(_) => pick(&self.hand()[..3], &[]),
                Stage::FourthCard(_) => Action::AddFourthCard(self.hand()[0]),
                Stage::Pitching { speaker, .. } if speaker.face_down > 0 => Action::LayTrait,
                Stage::Pitching { .. } => Action::EndPitch,
                Stage::ChoosingSpeaker { waiting } => Action::Volunteer(waiting.last().unwrap().id),
                _ => return self,
            };
            self.act(action);
        }
    }

    pub fn round(&mut self, winner: char, right: &str) -> &mut Self {
        self.speeches().act(Action::StartChoosing).act(choose(winner, right)).act(Action::NextRound)
    }

    /// The first who can be chosen is, and nobody guesses it.
    pub fn any_round(&mut self) -> &mut Self {
        let winner = self.speeches().view().contenders[0].id;
        self.act(Action::StartChoosing)
            .act(Action::Choose { winner, right: Vec::new() })
            .act(Action::NextRound)
    }

    /// The speaker picks the first cards in their hand, and turns all three.
    pub fn pitch(&mut self) -> &mut Self {
        self.act(pick(&self.hand()[..3], &[]))
            .act(Action::LayTrait)
            .act(Action::LayTrait)
            .act(Action::LayTrait)
    }

    pub fn scores(&self) -> Vec<usize> {
        let mut standings = self.0.public_view().standings;
        standings.sort_by_key(|standing| standing.player.id.0);
        standings.iter().map(|standing| standing.score).collect()
    }

    pub fn cards_laid(&self) -> Vec<usize> {
        self.0.public_view().characters.iter().map(|character| character.traits.len()).collect()
    }
}

pub fn pick(cards: &[CardId], discards: &[CardId]) -> Action {
    Action::Pick {
        cards: cards.into(),
        name: Name::new("Lou").ok(),
        discards: discards.into(),
        turn_first: false,
    }
}

pub fn choose(winner: char, right: &str) -> Action {
    Action::Choose { winner: id(winner), right: who(right) }
}

pub fn ballotage(first: char, second: char) -> Action {
    Action::CallBallotage([id(first), id(second)])
}

pub fn turn(from: CardSource) -> Action {
    Action::Turn { from, name: Name::new("Lou").ok() }
}

/// Enough of a group's own cards for a game, each made from its number.
pub fn own_library(players: usize, write: impl Fn(usize) -> String) -> Library {
    let mut library = Library::default();
    for (pile, number) in Pile::BOTH.into_iter().flat_map(|pile| (0..HAND * players).map(move |n| (pile, n)))
    {
        library.write(None, PackId::FIRST, pile, Tone::Mild, &write(number)).unwrap();
    }
    library
}
