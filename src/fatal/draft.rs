//! Entries that are not yet confirmed. These are saved, so their shape is a stored format.

use super::game::Phase;
use super::{Action, Game, PointedVote, Role, Stage, Tally, Voting};
use crate::draft::{self, Answer, Entry, Picks};
use crate::party::{PlayerId, ids};
use serde::{Deserialize, Serialize};

pub type Draft = draft::Draft<OpenEntry, CoveredEntry>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OpenEntry {
    pub cue: ButlerCue,
    pub vote: PointedVote,
    pub youngest: Picks,
    /// Who has stepped up for their card, their ballot or their guess.
    pub holder: Option<PlayerId>,
    /// The tablet has begun this night or day, so that a reload can say that it was cut short.
    pub has_begun: bool,
    /// It has got as far as the part that the dead may watch.
    pub has_closed_eyes: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CoveredEntry {
    /// Who struck, then who was touched.
    pub strike: Picks,
    pub winked_at: Option<Answer>,
    pub kissed: Option<Answer>,
    pub swapped_with: Option<Answer>,
    /// A secret ballot, first choice first, or a ghost's guess.
    pub suspects: Picks,
    /// The one grid of names is now asking who was kissed.
    pub is_on_kiss: bool,
}

/// How far a human butler has taken the turn. A night has only the first "Top!".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ButlerCue {
    #[default]
    SettingTheScene,
    FirstTop,
    SecondTop,
    TurnsOver,
}

impl Entry for OpenEntry {
    fn take_back(&mut self) -> bool {
        self.cue = match self.cue {
            ButlerCue::SettingTheScene => {
                return self.vote.take_back() || self.youngest.take_back() || self.holder.take().is_some();
            }
            ButlerCue::FirstTop => ButlerCue::SettingTheScene,
            ButlerCue::SecondTop => ButlerCue::FirstTop,
            ButlerCue::TurnsOver => ButlerCue::SecondTop,
        };
        true
    }
}

impl CoveredEntry {
    /// The first name is the striker, and a tap on it starts afresh. An Assassin's corrects it, and any
    /// other is the victim.
    pub fn tap_strike(&mut self, id: PlayerId, is_assassin: bool) {
        self.strike = match self.strike[..] {
            [] => vec![id],
            [striker, ..] if striker == id => Vec::new(),
            [_, ref victim @ ..] if is_assassin => [&[id], victim].concat(),
            [striker, ..] => vec![striker, id],
        }
        .into();
    }

    /// A tap on a ballot. The grid stays on its question, so that another tap corrects this one.
    pub fn tap_ballot(&mut self, answer: Answer, hands: usize) {
        match answer {
            _ if self.is_on_kiss => draft::toggle(&mut self.kissed, answer),
            Answer::Player(id) => self.suspects.toggle(id, hands),
            Answer::Nobody => {}
        }
    }

    /// The same, on the butler's report of a day.
    pub fn tap_day(&mut self, answer: Answer) {
        draft::toggle(if self.is_on_kiss { &mut self.kissed } else { &mut self.winked_at }, answer);
    }

    /// What the main button does, given whether the question before the kiss has its answer.
    pub fn next_step(&self, has_first_answer: bool, asks_kiss: bool) -> NextStep {
        match (has_first_answer, asks_kiss && self.kissed.is_none()) {
            (false, _) => NextStep::AwaitFirstAnswer,
            (true, true) if self.is_on_kiss => NextStep::AwaitKiss,
            (true, true) => NextStep::AskKiss,
            (true, false) => NextStep::Confirm,
        }
    }
}

/// On a screen that asks one question and then, with a Vamp in the deck, who was kissed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    AwaitFirstAnswer,
    AskKiss,
    AwaitKiss,
    Confirm,
}

impl Entry for CoveredEntry {
    fn take_back(&mut self) -> bool {
        self.is_on_kiss = self.kissed.is_some();
        let mut answers = [&mut self.kissed, &mut self.winked_at, &mut self.swapped_with];
        answers.iter_mut().any(|answer| answer.take().is_some())
            || self.suspects.take_back()
            || self.strike.take_back()
    }
}

impl Action {
    /// What stood on the screen when this was confirmed.
    pub fn draft(&self) -> Draft {
        let Draft { mut open, mut covered } = Draft::default();
        match self.clone() {
            Self::ConfirmDeath { swapped_with } => covered.swapped_with = Some(swapped_with.into()),
            Self::CardSeen(player) => open.holder = Some(player),
            Self::ScriptEnded => open.has_begun = true,
            Self::Guess { ghost, suspects } => {
                open.holder = Some(ghost);
                covered.suspects = suspects.into();
            }
            Self::NameVictim(None) => open.cue = ButlerCue::FirstTop,
            Self::Strike { striker, victim } => {
                open.cue = ButlerCue::FirstTop;
                covered.strike = vec![striker, victim].into();
            }
            Self::ReportDay { victim, kiss } => {
                open.cue = ButlerCue::TurnsOver;
                covered.winked_at = Some(victim.into());
                covered.kissed = Some(kiss.into());
            }
            Self::CountHands(hands) => open.vote = PointedVote { tally: Tally::Hand, hands, ..open.vote },
            Self::Declare { chosen, tied } => {
                let tally = if tied.is_empty() { Tally::MostVotes } else { Tally::Tied };
                open.vote = PointedVote { tally, chosen: chosen.into(), tied: tied.into(), ..open.vote };
            }
            Self::CastBallot { voter, picks, kiss } => {
                open.holder = Some(voter);
                covered.suspects = picks.into();
                covered.kissed = Some(kiss.into());
            }
            Self::NameYoungest(youngest) => open.youngest = youngest.into(),
            _ => {}
        }
        Draft { open, covered }
    }

    /// Whether this can happen in the middle of a step.
    pub fn interrupts(&self) -> bool {
        matches!(self, Self::GoHome(_) | Self::Guess { .. })
    }
}

impl Game {
    pub fn is_at_same_step(&self, other: &Self) -> bool {
        self.turn() == other.turn() && self.public_view().stage == other.public_view().stage
    }

    /// What a new step begins with: a run-off is entered in the way that the round before was.
    pub fn fresh_draft(&self) -> Draft {
        let mut draft = Draft::default();
        if matches!(&self.phase, Phase::Vote { totals, .. } if !totals.is_empty() && self.voting == Voting::Pointing)
        {
            draft.open.vote.tally = Tally::Hand;
        }
        draft
    }

    /// As much of a draft as could have been entered on this step.
    pub fn fit(&self, draft: &Draft) -> Draft {
        let view = self.public_view();
        let listed = |answer: Option<Answer>, list: Option<&[PlayerId]>| {
            answer.filter(|answer| list.is_some_and(|list| answer.is_among(list)))
        };
        let Draft { mut open, mut covered } = Draft::default();
        let stepped_up = draft.open.holder.filter(|id| view.may_step_up().contains(id));
        // Undo would have nothing to show for taking back whoever was next anyway.
        open.holder = stepped_up.filter(|_| stepped_up != view.holder(None));
        match &view.stage {
            Stage::Murder { .. } if view.form.has_butler() => {
                open.cue = draft.open.cue;
                // Starting over leaves none of the notes.
                let free =
                    if open.cue == ButlerCue::SettingTheScene { None } else { Some(ids(&view.free())) };
                let kissable = free.as_deref().filter(|_| view.deck.has(Role::Vamp));
                // Without its striker, the victim would take that part.
                if let Some(free) = &free
                    && draft.covered.strike.first().is_some_and(|striker| free.contains(striker))
                {
                    covered.strike = draft.covered.strike.among(free, 2);
                }
                covered.winked_at = listed(draft.covered.winked_at, free.as_deref());
                covered.kissed = listed(draft.covered.kissed, kissable);
                covered.is_on_kiss = draft.covered.is_on_kiss && kissable.is_some();
            }
            Stage::Murder { .. } => {
                open.has_begun = draft.open.has_begun;
                open.has_closed_eyes = draft.open.has_closed_eyes;
            }
            Stage::Discussion | Stage::Verdict { .. } if stepped_up.is_some() => {
                covered.suspects =
                    draft.covered.suspects.among(&ids(&view.living()), view.assassins_at_large);
            }
            Stage::Confirming { swap_choices, .. } => {
                covered.swapped_with = listed(draft.covered.swapped_with, swap_choices.as_deref());
            }
            Stage::Pointing { poll, .. } => open.vote = draft.open.vote.among(poll),
            Stage::Ballot { poll, waiting, kiss_choices, .. } if stepped_up == draft.open.holder => {
                let voter = stepped_up.unwrap_or(waiting[0]);
                covered.suspects = draft.covered.suspects.among(&poll.choices_for(voter), poll.open_seats);
                let kissed = listed(draft.covered.kissed, kiss_choices.as_deref());
                covered.kissed = kissed.filter(|&kissed| kissed != Answer::Player(voter));
                covered.is_on_kiss = draft.covered.is_on_kiss && kiss_choices.is_some();
            }
            Stage::Youngest { poll, .. } => {
                open.youngest = draft.open.youngest.among(&poll.candidates, poll.open_seats);
            }
            _ => {}
        }
        Draft { open, covered }
    }
}
