//! The state of a game, the order of its phases, and how it ends.

use super::action::check_listed;
use super::{
    Action, Deck, Form, Guess, Persona, Poll, QuestionDraw, Refusal, Role, Setup, SetupError, Side,
    StoryEvent, TieBreak, Totals, TurnRecord, Voting, WitnessDraw,
};
use crate::party::{Player, PlayerId};

pub const WEEKEND_TURNS: usize = 5;
/// From a strike to the shout, for anyone but a Cardiaque.
pub const COUNT_SECONDS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Time {
    Night,
    Day,
}

impl Time {
    pub fn of(form: Form, turn: usize) -> Self {
        if form != Form::Table && turn.is_multiple_of(2) { Self::Day } else { Self::Night }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fate {
    Free,
    Jailed,
    Murdered,
    Sacrificed,
    WentHome,
}

impl Fate {
    pub fn is_alive(self) -> bool {
        matches!(self, Self::Free | Self::Jailed)
    }
}

/// What the room learns of a turn's murder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Died(PlayerId),
    Revived(PlayerId),
    NobodyDied,
}

/// The last thing that happened in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Murder(PlayerId),
    Sacrifice(PlayerId),
    BothJailed,
    WeekendOver,
    Outnumbered,
    Departure(PlayerId),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Seat {
    pub player: Player,
    pub persona: Option<Persona>,
    pub dealt: Role,
    pub role: Role,
    pub fate: Fate,
    /// The room has seen this card: it was turned over, or its Alchimiste came back.
    pub shown: bool,
    pub charmed: bool,
    pub may_guess: bool,
    /// Dead during a night, even one that was then undone.
    pub has_watched: bool,
    /// Alive or dead, they have gone home.
    pub has_left: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Ballot {
    pub voter: PlayerId,
    pub picks: Vec<PlayerId>,
    pub kiss: Option<PlayerId>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Phase {
    Deal {
        seen: Vec<PlayerId>,
    },
    Murder {
        again: bool,
    },
    Naming,
    Confirming {
        victim: PlayerId,
    },
    /// An Assassin was confirmed as the victim, in public.
    Foul(PlayerId),
    Struck {
        striker: PlayerId,
        victim: PlayerId,
    },
    Discovery(Outcome),
    Testimony,
    Discussion {
        ballots: Vec<Ballot>,
    },
    /// `speaker` counts the candidates of the run-off to come.
    Plea {
        poll: Poll,
        totals: Totals,
        speaker: usize,
    },
    Vote {
        poll: Poll,
        ballots: Vec<Ballot>,
        totals: Totals,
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
    /// Nobody wins a mansion game that an Assassin has left.
    Over {
        winner: Option<Side>,
        ending: Ending,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(super) form: Form,
    pub(super) butler: Option<Player>,
    /// The butler at the deal, who has no seat.
    pub(super) dealt_butler: Option<Player>,
    pub(super) deck: Deck,
    pub(super) voting: Voting,
    pub(super) line_set: u8,
    pub(super) lots: Vec<Vec<PlayerId>>,
    pub(super) witness: Vec<WitnessDraw>,
    pub(super) has_ghosts: bool,
    pub(super) has_pleas: bool,
    pub(super) is_gentle: bool,
    pub(super) question_draw: QuestionDraw,
    pub(super) keeper: Option<PlayerId>,
    pub(super) seats: Vec<Seat>,
    pub(super) turn: usize,
    pub(super) phase: Phase,
    /// Who sat in prison during this turn's murder.
    pub(super) freed: Vec<PlayerId>,
    /// Who holds the card that struck last night, where that is known.
    pub(super) night_striker: Option<PlayerId>,
    /// The next secret ballot asks about today's kiss.
    pub(super) kiss_unasked: bool,
    pub(super) events: Vec<(usize, StoryEvent)>,
    /// One for each turn begun.
    pub(super) history: Vec<TurnRecord>,
    pub(super) guesses: Vec<Guess>,
}

impl Game {
    pub fn start(setup: &Setup) -> Result<Self, SetupError> {
        let deck = setup.check()?;
        let seats = setup.seats.iter().map(|seat| Seat {
            player: seat.player.clone(),
            persona: seat.persona.as_ref().and_then(|id| Persona::all().find(|persona| persona.id() == *id)),
            dealt: seat.role,
            role: seat.role,
            fate: Fate::Free,
            shown: false,
            charmed: false,
            may_guess: false,
            has_watched: false,
            has_left: false,
        });
        Ok(Self {
            form: setup.form,
            butler: setup.butler.clone(),
            dealt_butler: setup.butler.clone(),
            deck,
            voting: setup.voting,
            line_set: setup.line_set,
            lots: setup.lots.clone(),
            witness: setup.witness.clone(),
            has_ghosts: setup.ghosts,
            has_pleas: setup.pleas,
            is_gentle: setup.gentle,
            question_draw: setup.questions.clone(),
            keeper: setup.keeper,
            seats: seats.collect(),
            turn: 1,
            phase: Phase::Deal { seen: Vec::new() },
            freed: Vec::new(),
            night_striker: None,
            kiss_unasked: false,
            events: Vec::new(),
            history: vec![TurnRecord::default()],
            guesses: Vec::new(),
        })
    }

    /// Applies an action, or refuses it and changes nothing.
    pub fn apply(&mut self, action: &Action) -> Result<(), Refusal> {
        use {Action as A, Phase as P};
        let butler = self.form.has_butler();
        let night = self.time() == Time::Night;
        let pointing = self.voting == Voting::Pointing;
        match (self.phase.clone(), action) {
            (P::Over { .. }, _) => return Err(Refusal::NotNow),
            (_, &A::GoHome(player)) => self.go_home(player)?,
            (_, &A::HandOver(successor)) => self.hand_over(successor)?,
            (P::Deal { seen }, &A::CardSeen(player)) => {
                check_listed(&[player], &self.waiting(&seen))?;
                self.deal_on([seen, vec![player]].concat());
            }
            (P::Discussion { .. } | P::Verdict { .. }, A::Guess { ghost, suspects }) => {
                self.guess(*ghost, suspects)?
            }
            (P::Discussion { .. } | P::Verdict { .. }, A::Concede) if self.is_decided() => {
                self.phase = P::Over { winner: Some(Side::Assassins), ending: Ending::Outnumbered }
            }

            (P::Murder { .. }, A::ScriptEnded) if !butler => self.phase = P::Naming,
            (P::Naming | P::Foul(_), A::Replay) => self.phase = P::Murder { again: true },
            (P::Naming, &A::NameVictim(victim)) => self.name_victim(victim)?,
            (P::Confirming { victim }, &A::ConfirmDeath { swapped_with }) => {
                self.confirm_death(victim, swapped_with)?
            }
            (P::Confirming { .. }, A::DenyDeath) => self.phase = P::Naming,

            (P::Murder { .. }, &A::Strike { striker, victim }) if butler && night => {
                self.strike(striker, victim)?
            }
            (P::Murder { .. }, A::NameVictim(None)) if butler && night => self.name_victim(None)?,
            (P::Struck { striker, victim }, A::Wake) => self.wake(striker, victim),
            (P::Struck { striker, victim }, A::WakeWithoutSwap) => self.kill_by_night(Some(striker), victim),
            (P::Murder { .. }, &A::ReportDay { victim, kiss }) if butler && !night => {
                self.report_day(victim, kiss)?
            }

            (P::Discovery(_), A::Continue) if self.living().len() == 2 => self.open_vote(),
            (P::Discovery(_), A::Continue) => {
                self.this_turn().testimony = self.testimony();
                self.phase = P::Discussion { ballots: Vec::new() };
            }
            (P::Discovery(_), A::HearWitness) if !self.witness.is_empty() && self.living().len() > 2 => {
                self.this_turn().testimony = self.testimony();
                self.phase = P::Testimony;
            }
            (P::Testimony, A::Continue) => self.phase = P::Discussion { ballots: Vec::new() },
            (P::Discussion { .. }, A::Ask) => self.ask()?,
            (P::Discussion { .. }, A::CollectBallots) if pointing => self.voting = Voting::SecretBallots,
            (P::Discussion { ballots }, A::CastBallot { voter, picks, kiss }) if !pointing => {
                self.cast_early(ballots, Ballot { voter: *voter, picks: picks.clone(), kiss: *kiss })?
            }
            (P::Discussion { ballots }, A::Continue) => self.close_discussion(ballots),
            (P::Discussion { ballots }, &A::VoteBy(voting)) => {
                self.voting = voting;
                self.close_discussion(if voting == Voting::Pointing { Vec::new() } else { ballots });
            }
            (P::Plea { poll, totals, speaker }, A::Continue) => self.end_plea(poll, totals, speaker),
            (P::Vote { ballots, .. }, &A::VoteBy(voting)) if ballots.is_empty() => self.voting = voting,
            (P::Vote { poll, .. }, A::CountHands(hands)) if pointing => self.count_hands(&poll, hands)?,
            (P::Vote { poll, .. }, A::Declare { chosen, tied }) if pointing => {
                self.follow(poll.declare(chosen, tied)?, Totals::new())
            }
            (P::Vote { poll, ballots, totals }, A::CastBallot { voter, picks, kiss }) if !pointing => {
                let ballot = Ballot { voter: *voter, picks: picks.clone(), kiss: *kiss };
                self.cast(poll, ballots, totals, ballot)?;
            }
            (P::Youngest { poll, totals }, A::NameYoungest(youngest)) => {
                self.break_tie(&poll, TieBreak::Youngest(youngest.clone()), totals)?
            }
            (P::Youngest { poll, totals }, A::DrawLots) => {
                self.break_tie(&poll, TieBreak::Drawn(self.drawn(&poll)), totals)?
            }
            (P::Sentence { chosen, .. }, A::PassSentence) => self.pass_sentence(chosen),
            (P::Verdict { .. }, A::Continue) => self.begin_next_turn(),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    pub(super) fn deal_on(&mut self, seen: Vec<PlayerId>) {
        let is_done = self.waiting(&seen).is_empty();
        self.phase = if is_done { Phase::Murder { again: false } } else { Phase::Deal { seen } };
    }

    /// The living who have not had the tablet yet, going on round the room from the last who did.
    pub(super) fn waiting(&self, served: &[PlayerId]) -> Vec<PlayerId> {
        let (before, after) = self.seats.split_at(served.last().map_or(0, |&last| self.position(last)));
        let living = after.iter().chain(before).filter(|seat| seat.fate.is_alive());
        living.map(|seat| seat.player.id).filter(|id| !served.contains(id)).collect()
    }

    fn begin_next_turn(&mut self) {
        self.turn += 1;
        self.history.push(TurnRecord::default());
        self.phase = Phase::Murder { again: false };
        if self.time() == Time::Night {
            self.seats.iter_mut().for_each(|seat| seat.may_guess = false);
        }
    }

    /// The room can count this for itself: an Assassin only ever leaves with their card shown.
    pub(super) fn assassins_at_large(&self) -> usize {
        self.players_where(|seat| seat.fate.is_alive() && seat.role == Role::Assassin).len()
    }

    pub(super) fn is_decided(&self) -> bool {
        self.form == Form::Table && 2 * self.assassins_at_large() > self.living().len()
    }

    pub(super) fn end_if_a_side_is_gone(&mut self, ending: Ending) {
        let survives = |side| self.seats.iter().any(|seat| seat.fate.is_alive() && seat.role.side() == side);
        let winner = match (survives(Side::Guests), survives(Side::Assassins)) {
            (true, true) => return,
            (true, false) => Side::Guests,
            (false, _) => Side::Assassins,
        };
        self.phase = Phase::Over { winner: Some(winner), ending };
    }

    pub(super) fn time(&self) -> Time {
        Time::of(self.form, self.turn)
    }

    pub(super) fn record(&mut self, event: StoryEvent) {
        self.events.push((self.turn, event));
    }

    pub(super) fn this_turn(&mut self) -> &mut TurnRecord {
        &mut self.history[self.turn - 1]
    }

    pub(super) fn players_where(&self, test: impl Fn(&Seat) -> bool) -> Vec<PlayerId> {
        self.seats.iter().filter(|seat| test(seat)).map(|seat| seat.player.id).collect()
    }

    pub(super) fn living(&self) -> Vec<PlayerId> {
        self.players_where(|seat| seat.fate.is_alive())
    }

    pub(super) fn free(&self) -> Vec<PlayerId> {
        self.players_where(|seat| seat.fate == Fate::Free)
    }

    pub(super) fn seat(&self, id: PlayerId) -> &Seat {
        &self.seats[self.position(id)]
    }

    pub(super) fn seat_mut(&mut self, id: PlayerId) -> &mut Seat {
        let at = self.position(id);
        &mut self.seats[at]
    }

    fn position(&self, id: PlayerId) -> usize {
        let at = self.seats.iter().position(|seat| seat.player.id == id);
        at.expect("ids are checked against a list before they are used")
    }
}
