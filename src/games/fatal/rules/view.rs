//! What the room, one seat and the butler may each see.

use super::game::Phase;
use super::{
    Action, COUNT_SECONDS, Deck, Fate, Form, Game, HouseRules, Outcome, Persona, Poll, Role, Story,
    StoryEvent, Time, Totals, TurnRecord, Voting,
};
use crate::party::{Player, PlayerId, ids};

/// All that anything public may depend on.
#[derive(Clone, Debug, PartialEq)]
pub struct PublicView {
    pub form: Form,
    pub butler: Option<Player>,
    /// The butler at the deal, who may since have handed over or left.
    pub dealt_butler: Option<Player>,
    /// The dead who could take over as butler.
    pub possible_butlers: Vec<PlayerId>,
    pub deck: Deck,
    pub voting: Voting,
    pub line_set: u8,
    pub turn: usize,
    pub time: Time,
    pub seats: Vec<PublicSeat>,
    pub house_rules: HouseRules,
    pub has_pleas: bool,
    /// The story is told in words for children.
    pub is_gentle: bool,
    /// The butler has a question left to put.
    pub has_more_questions: bool,
    /// The ballot that can be cast now, during the discussion or after it.
    pub open_ballot: Option<OpenBallot>,
    /// One for each turn begun.
    pub history: Vec<TurnRecord>,
    /// Who runs the tablet: the butler, else whoever was put in charge, else the latest to die.
    pub keeper: Option<PlayerId>,
    /// The dead who may still name the Assassins.
    pub ghosts: Vec<PlayerId>,
    pub assassins_at_large: usize,
    /// The Assassins outnumber the guests at the table.
    pub is_decided: bool,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OpenBallot {
    pub poll: Poll,
    /// Who has not voted, going on round the room from the last who did.
    pub waiting: Vec<PlayerId>,
    /// `None` when the ballot does not ask about a kiss.
    pub kiss_choices: Option<Vec<PlayerId>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PublicSeat {
    pub player: Player,
    pub persona: Option<Persona>,
    pub fate: Fate,
    pub shown_card: Option<Role>,
    pub has_left: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// `player` is the next round the room, but any of those `waiting` may step up instead.
    Deal {
        player: Player,
        waiting: Vec<PlayerId>,
    },
    Murder {
        again: bool,
    },
    Naming,
    /// `swap_choices` is `None` when no swap is possible, and the victim confirms in public.
    Confirming {
        victim: Player,
        swap_choices: Option<Vec<PlayerId>>,
    },
    /// This player was confirmed as the victim in public, and cannot be.
    Foul(PlayerId),
    /// The butler has entered the night's strike.
    Struck,
    Discovery {
        outcome: Outcome,
        freed: Vec<PlayerId>,
    },
    /// The witness's scene, with which the discussion opens.
    Testimony,
    Discussion,
    /// One of the candidates of the run-off to come.
    Plea {
        poll: Poll,
        speaker: PlayerId,
    },
    /// `totals` are those of the round before, if it was counted.
    Pointing {
        poll: Poll,
        totals: Totals,
    },
    /// Any of those `waiting` may vote next. `kiss_choices` is `None` when the ballot does not ask about a kiss.
    Ballot {
        poll: Poll,
        totals: Totals,
        waiting: Vec<PlayerId>,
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
    pub seats: Vec<ButlerSeat>,
    /// Who must wink today; `None` if either may.
    pub winker: Option<Player>,
    /// After a strike, the seconds until the shout: none for a swap.
    pub count_seconds: Option<u32>,
    /// Whom the Vamp can kiss today: nobody, unless she is alive and free.
    pub kissable: Vec<PlayerId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ButlerSeat {
    pub id: PlayerId,
    pub role: Role,
    /// By a Vamp who is still alive.
    pub charmed: bool,
}

impl PublicView {
    /// Who may take the tablet into their own hands on this step.
    pub fn may_step_up(&self) -> Vec<PlayerId> {
        match &self.stage {
            Stage::Deal { waiting, .. } | Stage::Ballot { waiting, .. } => waiting.clone(),
            Stage::Discussion if self.open_ballot.is_some() => {
                [ids(&self.living()), self.ghosts.clone()].concat()
            }
            Stage::Discussion | Stage::Verdict { .. } => self.ghosts.clone(),
            _ => Vec::new(),
        }
    }

    /// Whether ending the discussion would count the ballots.
    pub fn has_every_ballot(&self) -> bool {
        self.open_ballot.as_ref().is_some_and(|ballot| ballot.waiting.is_empty())
    }

    /// What the room has seen of this turn.
    pub fn record(&self) -> &TurnRecord {
        &self.history[self.turn - 1]
    }

    /// The action that leads on from the finding of the body.
    pub fn after_discovery(&self) -> Action {
        if self.house_rules.witness && self.living().len() > 2 {
            Action::HearWitness
        } else {
            Action::Continue
        }
    }

    /// Who has the tablet, given who has stepped up. A card or a ballot does not wait for anyone to.
    pub fn holder(&self, stepped_up: Option<PlayerId>) -> Option<PlayerId> {
        match &self.stage {
            Stage::Deal { waiting, .. } | Stage::Ballot { waiting, .. } => {
                stepped_up.or(waiting.first().copied())
            }
            _ => stepped_up,
        }
    }

    /// Whether a player was condemned on the turn before, and is free again.
    pub fn was_freed(&self, seat: &PublicSeat) -> bool {
        let last_turn = self.history.iter().rev().nth(1);
        seat.fate == Fate::Free && last_turn.is_some_and(|record| record.condemned.contains(&seat.player.id))
    }

    /// How long the body is shown before the screen leads on by itself. It waits for a tap instead if
    /// the witness speaks next, since that tells a secret.
    pub fn discovery_seconds(&self) -> Option<u32> {
        (matches!(self.stage, Stage::Discovery { .. }) && !self.house_rules.witness).then_some(4)
    }

    /// Departures can leave so few free that all may be Assassins. Playing the night again only when
    /// they are not would tell the room, so it passes either way.
    pub fn night_may_pass(&self) -> bool {
        self.form != Form::Table && self.free().len() <= self.deck.count(Role::Assassin)
    }

    /// The keeper, if they are dead, and so may watch the night and pace it.
    pub fn night_watcher(&self) -> Option<&Player> {
        self.seat(self.keeper?).filter(|seat| !seat.fate.is_alive()).map(|seat| &seat.player)
    }

    /// Those dealt a card who are still in the room, alive or dead.
    pub fn present(&self) -> Vec<Player> {
        self.seats.iter().filter(|seat| !seat.has_left).map(|seat| seat.player.clone()).collect()
    }

    /// Those who could go home: the same, and a butler who has no seat.
    pub fn may_leave(&self) -> Vec<Player> {
        let has_left = |id| self.history.iter().any(|record| record.departures.contains(&id));
        self.dealt_butler
            .iter()
            .filter(|butler| !has_left(butler.id))
            .cloned()
            .chain(self.present())
            .collect()
    }

    pub fn seat(&self, id: PlayerId) -> Option<&PublicSeat> {
        self.seats.iter().find(|seat| seat.player.id == id)
    }

    /// As it goes in a sentence.
    pub fn name(&self, id: PlayerId) -> String {
        let player = self.seat(id).map(|seat| &seat.player).or(self.dealt_butler.as_ref());
        player.map_or(String::new(), |player| player.name.to_string())
    }

    pub fn players(&self, ids: &[PlayerId]) -> Vec<Player> {
        ids.iter().filter_map(|&id| Some(self.seat(id)?.player.clone())).collect()
    }

    /// There is a human butler, and the tablet is not going round.
    pub fn butler_may_look(&self) -> bool {
        self.butler.is_some() && !matches!(self.stage, Stage::Deal { .. }) && self.open_ballot.is_none()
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
            has_left: seat.has_left,
        });
        let latest_dead = self.events.iter().rev().filter_map(|&(_, event)| match event {
            StoryEvent::Murder { victim: dead, .. }
            | StoryEvent::Swap { striker: dead, .. }
            | StoryEvent::Sacrificed { player: dead, .. } => Some(dead),
            _ => None,
        });
        let keeper = self.keeper.into_iter().chain(latest_dead).find(|&id| !self.seat(id).has_left);
        PublicView {
            form: self.form,
            butler: self.butler.clone(),
            dealt_butler: self.dealt_butler.clone(),
            possible_butlers: self.possible_butlers(),
            deck: self.deck.clone(),
            voting: self.voting,
            line_set: self.line_set,
            turn: self.turn,
            time: self.time(),
            seats: seats.collect(),
            house_rules: HouseRules { witness: !self.witness.is_empty(), ghosts: self.has_ghosts },
            has_pleas: self.has_pleas,
            is_gentle: self.is_gentle,
            has_more_questions: self.next_question().is_some(),
            open_ballot: self.open_ballot(),
            history: self.history.clone(),
            ghosts: self.ghosts(),
            assassins_at_large: self.assassins_at_large(),
            is_decided: self.is_decided(),
            keeper: self.butler.as_ref().map(|butler| butler.id).or(keeper),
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
        let seats = self.seats.iter().map(|seat| ButlerSeat {
            id: seat.player.id,
            role: seat.role,
            charmed: seat.charmed && self.living_vamp().is_some(),
        });
        Some(ButlerView {
            seats: seats.collect(),
            winker: self.winker().map(|id| self.seat(id).player.clone()),
            count_seconds,
            kissable: self.kissable(),
        })
    }

    fn open_ballot(&self) -> Option<OpenBallot> {
        let (poll, ballots) = match &self.phase {
            _ if self.voting == Voting::Pointing => return None,
            Phase::Discussion { ballots } => (self.first_poll(), ballots),
            Phase::Vote { poll, ballots, .. } => (poll.clone(), ballots),
            _ => return None,
        };
        Some(OpenBallot { poll, waiting: self.yet_to_vote(ballots), kiss_choices: self.kiss_choices() })
    }

    pub(super) fn stage(&self) -> Stage {
        let player = |id| self.seat(id).player.clone();
        match self.phase.clone() {
            Phase::Deal { seen } => {
                let waiting = self.waiting(&seen);
                Stage::Deal { player: player(waiting[0]), waiting }
            }
            Phase::Murder { again } => Stage::Murder { again },
            Phase::Naming => Stage::Naming,
            Phase::Confirming { victim } => {
                Stage::Confirming { victim: player(victim), swap_choices: self.swap_choices(victim) }
            }
            Phase::Foul(named) => Stage::Foul(named),
            Phase::Struck { .. } => Stage::Struck,
            Phase::Discovery(outcome) => Stage::Discovery { outcome, freed: self.freed.clone() },
            Phase::Testimony => Stage::Testimony,
            Phase::Discussion { .. } => Stage::Discussion,
            Phase::Plea { poll, speaker, .. } => Stage::Plea { speaker: poll.candidates[speaker], poll },
            Phase::Vote { poll, totals, .. } if self.voting == Voting::Pointing => {
                Stage::Pointing { poll, totals }
            }
            Phase::Vote { poll, totals, ballots } => Stage::Ballot {
                poll,
                totals,
                waiting: self.yet_to_vote(&ballots),
                kiss_choices: self.kiss_choices(),
            },
            Phase::Youngest { poll, totals } => Stage::Youngest { poll, totals },
            Phase::Sentence { chosen, totals } => Stage::Sentence { chosen, totals },
            Phase::Verdict { chosen } => Stage::Verdict { chosen },
            Phase::Over { .. } => Stage::Over(self.story().expect("a finished game has a story")),
        }
    }
}
