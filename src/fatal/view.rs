//! What the room, one seat and the butler may each see.

use super::game::Phase;
use super::{
    COUNT_SECONDS, Deck, Event, Fate, Form, Game, Outcome, Persona, Poll, Role, Story, Time, Totals, Voting,
};
use crate::party::{Player, PlayerId};

/// All that anything public may depend on.
#[derive(Clone, Debug, PartialEq)]
pub struct PublicView {
    pub form: Form,
    pub butler: Option<Player>,
    pub deck: Deck,
    pub voting: Voting,
    pub telling: u8,
    pub turn: usize,
    pub time: Time,
    pub seats: Vec<PublicSeat>,
    /// The pair jailed on each turn so far.
    pub jailed: Vec<[PlayerId; 2]>,
    /// Who runs the tablet: the butler, else the latest to die, else anyone.
    pub keeper: Option<PlayerId>,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PublicSeat {
    pub player: Player,
    pub persona: Option<Persona>,
    pub fate: Fate,
    pub shown_card: Option<Role>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Deal {
        player: Player,
        position: usize,
    },
    Murder {
        again: bool,
    },
    Naming,
    /// `swap_choices` is `None` when the victim is not asked about a swap.
    Confirming {
        victim: Player,
        swap_choices: Option<Vec<PlayerId>>,
    },
    /// The butler has entered the night's strike.
    Struck,
    Discovery {
        outcome: Outcome,
        freed: Vec<PlayerId>,
    },
    Discussion,
    /// `totals` are those of the round before, if it was counted.
    Pointing {
        poll: Poll,
        totals: Totals,
    },
    /// `kiss_choices` is `None` when the ballot does not ask about a kiss.
    Ballot {
        poll: Poll,
        totals: Totals,
        voter: Player,
        cast: usize,
        kiss_choices: Option<Vec<PlayerId>>,
    },
    Youngest {
        poll: Poll,
        totals: Totals,
    },
    Sentence {
        chosen: Vec<PlayerId>,
        totals: Totals,
    },
    Verdict {
        chosen: Vec<PlayerId>,
    },
    Over(Story),
}

/// One player's own card.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatView {
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ButlerView {
    pub roles: Vec<(Player, Role)>,
    /// Who must wink today; `None` if either may.
    pub winker: Option<Player>,
    /// After a strike, the seconds until the shout: none for a swap.
    pub count_seconds: Option<u32>,
}

impl PublicView {
    pub fn seat(&self, id: PlayerId) -> Option<&PublicSeat> {
        self.seats.iter().find(|seat| seat.player.id == id)
    }

    pub fn name(&self, id: PlayerId) -> &str {
        let player = self.seat(id).map(|seat| &seat.player).or(self.butler.as_ref());
        player.map_or("", |player| player.name.as_str())
    }

    pub fn players(&self, ids: &[PlayerId]) -> Vec<Player> {
        ids.iter().filter_map(|&id| Some(self.seat(id)?.player.clone())).collect()
    }

    /// There is a human butler, and the tablet is not going round.
    pub fn butler_may_look(&self) -> bool {
        self.butler.is_some() && !matches!(self.stage, Stage::Deal { .. } | Stage::Ballot { .. })
    }

    pub fn living(&self) -> Vec<Player> {
        self.players_where(Fate::is_alive)
    }

    /// The list for naming a victim. The Assassins are on it like everyone else.
    pub fn free(&self) -> Vec<Player> {
        self.players_where(|fate| fate == Fate::Free)
    }

    pub fn players_where(&self, test: fn(Fate) -> bool) -> Vec<Player> {
        self.seats.iter().filter(|seat| test(seat.fate)).map(|seat| seat.player.clone()).collect()
    }
}

impl Game {
    pub fn public_view(&self) -> PublicView {
        let seats = self.seats.iter().map(|seat| PublicSeat {
            player: seat.player.clone(),
            persona: seat.persona,
            fate: seat.fate,
            shown_card: seat.shown.then_some(seat.role),
        });
        let jailed = self.events.iter().filter_map(|&(_, event)| match event {
            Event::Jailed { pair, .. } => Some(pair),
            _ => None,
        });
        let latest_dead = self.events.iter().rev().find_map(|&(_, event)| match event {
            Event::Murder { victim: dead, .. }
            | Event::Swap { striker: dead, .. }
            | Event::Sacrificed { player: dead, .. } => Some(dead),
            _ => None,
        });
        PublicView {
            form: self.form,
            butler: self.butler.clone(),
            deck: self.deck.clone(),
            voting: self.voting,
            telling: self.telling,
            turn: self.turn,
            time: self.time(),
            seats: seats.collect(),
            jailed: jailed.collect(),
            keeper: self.butler.as_ref().map(|butler| butler.id).or(latest_dead),
            stage: self.stage(),
        }
    }

    pub fn seat_view(&self, id: PlayerId) -> Option<SeatView> {
        self.seats.iter().find(|seat| seat.player.id == id).map(|seat| SeatView { role: seat.role })
    }

    /// `None` without a human butler, and while the tablet goes round.
    pub fn butler_view(&self) -> Option<ButlerView> {
        if !self.public_view().butler_may_look() {
            return None;
        }
        let count_seconds = match self.phase {
            Phase::Struck { victim, .. } => match self.seat(victim).role {
                Role::Vampire => None,
                Role::Cardiaque => Some(COUNT_SECONDS / 2),
                _ => Some(COUNT_SECONDS),
            },
            _ => None,
        };
        Some(ButlerView {
            roles: self.seats.iter().map(|seat| (seat.player.clone(), seat.role)).collect(),
            winker: self.winker().map(|id| self.seat(id).player.clone()),
            count_seconds,
        })
    }

    fn stage(&self) -> Stage {
        let player = |id| self.seat(id).player.clone();
        match self.phase.clone() {
            Phase::Deal { next } => {
                Stage::Deal { player: self.seats[next].player.clone(), position: next + 1 }
            }
            Phase::Murder { again } => Stage::Murder { again },
            Phase::Naming => Stage::Naming,
            Phase::Confirming { victim } => {
                Stage::Confirming { victim: player(victim), swap_choices: self.swap_choices(victim) }
            }
            Phase::Struck { .. } => Stage::Struck,
            Phase::Discovery(outcome) => Stage::Discovery { outcome, freed: self.freed.clone() },
            Phase::Discussion => Stage::Discussion,
            Phase::Vote { poll, totals, .. } if self.voting == Voting::Pointing => {
                Stage::Pointing { poll, totals }
            }
            Phase::Vote { poll, totals, ballots } => {
                let voter = self.living()[ballots.len()];
                Stage::Ballot {
                    poll,
                    totals,
                    voter: player(voter),
                    cast: ballots.len(),
                    kiss_choices: self.kiss_choices(voter),
                }
            }
            Phase::Youngest { poll, totals } => Stage::Youngest { poll, totals },
            Phase::Sentence { chosen, totals } => Stage::Sentence { chosen, totals },
            Phase::Verdict { chosen } => Stage::Verdict { chosen },
            Phase::Over { .. } => Stage::Over(self.story().expect("a finished game has a story")),
        }
    }
}
