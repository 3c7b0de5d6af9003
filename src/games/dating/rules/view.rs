//! What the room and the player holding the tablet may each see.

use super::game::Phase;
use super::seat::Seat;
use super::{
    Card, CardId, Character, Couple, Game, HouseRules, Played, Question, Speech, TRAITS, Variant, Way,
};
use crate::party::{Player, PlayerId};

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub player: Player,
    pub score: usize,
    /// Equal scores share a rank.
    pub rank: usize,
    pub present: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// The phones take their hands from the tablet.
    Scanning,
    Picking(Player),
    /// `confession` is the fourth card of a ballotage.
    Pitching {
        speaker: Character,
        confession: bool,
    },
    ChoosingSpeaker {
        waiting: Vec<Player>,
    },
    Lineup {
        may_call_ballotage: bool,
    },
    FourthCard(Player),
    Guessing(Player),
    /// `pointers` guess by pointing: nobody, in the faster variant or after secret guesses.
    Choosing {
        pointers: Vec<Player>,
    },
    /// `couple` is `None` after a void round.
    BetweenRounds {
        couple: Option<Box<Couple>>,
        next_suitor: Option<Player>,
    },
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PublicView {
    pub variant: Variant,
    pub house_rules: HouseRules,
    pub played: Played,
    pub round: usize,
    pub rounds: usize,
    pub suitor: Player,
    /// The suitor, then the rivals in the order they spoke.
    pub characters: Vec<Character>,
    /// Those who pitch to the suitor in this round.
    pub rivals: Vec<PlayerId>,
    /// Those who can be chosen or named.
    pub contenders: Vec<Player>,
    pub is_ballotage: bool,
    /// The one that the rivals are answering.
    pub question: Option<Question>,
    pub may_draw_question: bool,
    /// In this game.
    pub questions_drawn: usize,
    pub speech: Option<Speech>,
    /// Best first.
    pub standings: Vec<Standing>,
    pub couples: Vec<Couple>,
    pub may_join: bool,
    pub stage: Stage,
}

/// The hand of the player who is choosing cards.
#[derive(Clone, Debug, PartialEq)]
pub struct HandView {
    /// In their places. For a fourth card, only those of the character's pile.
    pub cards: Vec<Card>,
    /// Drawn since the player last played.
    pub new: Vec<CardId>,
    pub discards_allowed: usize,
}

impl PublicView {
    /// Those who are still here.
    pub fn present(&self) -> Vec<Player> {
        let present = self.standings.iter().filter(|standing| standing.present);
        present.map(|standing| standing.player.clone()).collect()
    }

    /// All those level at the top, or nobody if nobody scored.
    pub fn winners(&self) -> Vec<&Player> {
        let best = self.standings.iter().filter(|standing| standing.rank == 1 && standing.score > 0);
        best.map(|standing| &standing.player).collect()
    }

    pub fn character_of(&self, player: PlayerId) -> Option<Character> {
        self.characters.iter().find(|character| character.player.id == player).cloned()
    }

    /// The characters who can be chosen, in the order they spoke.
    pub fn contending(&self) -> Vec<Character> {
        self.characters.iter().filter(|rival| self.contenders.contains(&rival.player)).cloned().collect()
    }
}

impl HandView {
    pub(super) fn ids_where(&self, test: impl Fn(&Card) -> bool) -> Vec<CardId> {
        self.cards.iter().filter(|card| test(card)).map(|card| card.id).collect()
    }
}

impl Game {
    pub fn public_view(&self) -> PublicView {
        let standing = |seat: &Seat| Standing {
            player: seat.player.clone(),
            score: seat.score,
            rank: 1 + self.seats.iter().filter(|other| other.score > seat.score).count(),
            present: seat.present,
        };
        let mut standings: Vec<Standing> = self.seats.iter().map(standing).collect();
        standings.sort_by_cached_key(|standing| standing.rank);
        let on_table = self.parts.iter().filter(|part| part.laid > 0);
        PublicView {
            variant: self.variant,
            house_rules: self.house_rules,
            played: self.played,
            round: self.round,
            rounds: self.round + self.seats.iter().filter(|seat| seat.present && !seat.was_suitor).count(),
            suitor: self.player(self.suitor),
            characters: on_table.filter_map(|part| self.character(part.player)).collect(),
            rivals: self.rivals(),
            contenders: self.players(self.contenders()),
            is_ballotage: self.finalists.is_some(),
            question: self.question(),
            may_draw_question: self.may_draw_question(),
            questions_drawn: self.questioned_in.len(),
            speech: self.speech(),
            standings,
            couples: self.couples.clone(),
            may_join: self.is_between_rounds(),
            stage: self.stage(),
        }
    }

    /// `None` unless someone is choosing cards.
    pub fn hand_view(&self) -> Option<HandView> {
        let (Phase::Picking(player) | Phase::FourthCard(player)) = self.phase else { return None };
        let seat = self.seat(player);
        let mut cards = self.cards(&seat.numbered().map(|(_, card)| card).collect::<Vec<_>>());
        cards.retain(|card| self.part(player).is_none_or(|part| part.pile == card.pile));
        (self.variant.way != Way::BlindDate).then(|| HandView {
            cards,
            new: seat.new_cards(),
            discards_allowed: self.discards_allowed(),
        })
    }

    pub(super) fn character(&self, player: PlayerId) -> Option<Character> {
        self.part(player).map(|part| Character {
            player: self.player(player),
            name: part.name.clone(),
            pile: part.pile,
            portrait: self.player(player).portrait().in_costume(part.costume),
            traits: self.cards(&part.cards[..part.laid]),
            face_down: part.face_down(),
        })
    }

    pub(super) fn player(&self, id: PlayerId) -> Player {
        self.seat(id).player.clone()
    }

    pub(super) fn players(&self, ids: Vec<PlayerId>) -> Vec<Player> {
        ids.into_iter().map(|id| self.player(id)).collect()
    }

    fn stage(&self) -> Stage {
        match &self.phase {
            Phase::Scanning => Stage::Scanning,
            &Phase::Picking(player) => Stage::Picking(self.player(player)),
            &Phase::Pitching(player) => {
                let speaker = self.character(player).expect("a player picks before speaking");
                Stage::Pitching { confession: speaker.traits.len() + speaker.face_down > TRAITS, speaker }
            }
            Phase::ChoosingSpeaker => Stage::ChoosingSpeaker { waiting: self.players(self.yet_to_speak()) },
            Phase::Lineup => Stage::Lineup { may_call_ballotage: self.finalists.is_none() },
            &Phase::FourthCard(player) => Stage::FourthCard(self.player(player)),
            Phase::Guessing(guesses) => Stage::Guessing(self.player(self.guessers()[guesses.len()])),
            Phase::Choosing(_) if !self.variant.guesses_by_pointing() => {
                Stage::Choosing { pointers: Vec::new() }
            }
            Phase::Choosing(_) => Stage::Choosing { pointers: self.players(self.guessers()) },
            Phase::BetweenRounds { void } => Stage::BetweenRounds {
                couple: self.couples.last().filter(|_| !void).cloned().map(Box::new),
                next_suitor: self.next_suitor().map(|id| self.player(id)),
            },
            Phase::Over => Stage::Over,
        }
    }
}
