use super::rules::{DraftOf, Rules};
use crate::draft::{Draft, Entry};
use crate::party::{Name, NameError, Player, PlayerId, Portrait};
use serde::{Deserialize, Serialize};

/// Something that the room is told and that no undo erases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    LookedAgain { player: PlayerId, turn: usize },
    UndidReveal { turn: usize },
}

impl Mark {
    pub fn turn(self) -> usize {
        let (Self::LookedAgain { turn, .. } | Self::UndidReveal { turn }) = self;
        turn
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undo {
    Nothing,
    Free,
    /// Ask first; it leaves a mark.
    PastReveal,
}

/// Where an action or an undo has left the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepChange {
    /// What was being entered, timed or said goes on.
    SameStep,
    NewStep,
}

/// What is stored of a session.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record<Setup, Action> {
    setup: Setup,
    log: Vec<Action>,
    marks: Vec<Mark>,
    /// How many of the first actions were played by the rulings of versions 1 and 2.
    #[serde(default)]
    version_2_steps: usize,
    /// See [`Rules::watchers`]. Like the marks, they outlast an undo.
    #[serde(default)]
    watchers: Vec<PlayerId>,
}

impl<Setup, Action> Record<Setup, Action> {
    pub(super) fn played_in_version_2(self) -> Self {
        Self { version_2_steps: self.log.len(), ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Session<G: Rules> {
    record: Record<G::Setup, G::Action>,
    game: G,
    /// Of the last action.
    undo: Undo,
    draft: DraftOf<G>,
}

impl<G: Rules> Session<G> {
    /// `None` if the rules do not allow the set-up.
    pub fn start(setup: G::Setup) -> Option<Self> {
        let (log, marks, watchers) = Default::default();
        Self::replay(Record { setup, log, marks, version_2_steps: 0, watchers })
    }

    /// `None` if the rules refuse any of it, so a bad save never becomes a game.
    pub(super) fn replay(mut record: Record<G::Setup, G::Action>) -> Option<Self> {
        let (game, log) = (G::start(&record.setup)?, std::mem::take(&mut record.log));
        record.version_2_steps = record.version_2_steps.min(log.len());
        let mut session = Self { record, game, undo: Undo::Nothing, draft: Draft::default() };
        for action in log {
            session.apply(action).ok()?;
        }
        session.fit_draft();
        Some(session)
    }

    pub(super) fn record(&self) -> &Record<G::Setup, G::Action> {
        &self.record
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn marks(&self) -> &[Mark] {
        &self.record.marks
    }

    /// How many actions stand.
    pub fn steps(&self) -> usize {
        self.record.log.len()
    }

    pub fn draft(&self) -> &DraftOf<G> {
        &self.draft
    }

    /// Changes the draft, and keeps of it what this step can take. Returns whether that also changed the
    /// record, which is stored apart.
    pub fn enter(&mut self, change: impl FnOnce(&mut DraftOf<G>)) -> bool {
        change(&mut self.draft);
        self.fit_draft()
    }

    /// Makes the draft one that this step can take. Returns whether it shows a new watcher.
    fn fit_draft(&mut self) -> bool {
        self.draft = self.game.fit(&self.draft);
        let mut new = self.game.watchers(&self.draft);
        new.retain(|id| !self.record.watchers.contains(id));
        self.record.watchers.extend(&new);
        self.game.set_watchers(&self.record.watchers);
        !new.is_empty()
    }

    /// Applies an action, or refuses it and changes nothing. A new step begins with nothing entered.
    pub fn act(&mut self, action: G::Action) -> Result<StepChange, G::Refusal> {
        let moved = self.apply(action)?;
        self.fit_draft();
        Ok(moved)
    }

    fn apply(&mut self, action: G::Action) -> Result<StepChange, G::Refusal> {
        let reveals = self.game.reveals(&action);
        let interrupted = G::interrupts(&action).then(|| self.game.clone());
        if self.steps() < self.record.version_2_steps {
            self.game.apply_as_in_version_2(&action)?;
        } else {
            self.game.apply(&action)?;
        }
        if !G::is_aside(&action) {
            self.undo = if reveals { Undo::PastReveal } else { Undo::Free };
        }
        let is_same_step = interrupted.is_some_and(|before| self.game.is_at_same_step(&before));
        // An action that was entered through the draft has used it up.
        if !is_same_step || G::draft_of(&action) != Draft::default() {
            self.draft = self.game.fresh_draft();
        }
        self.record.log.push(action);
        Ok(if is_same_step { StepChange::SameStep } else { StepChange::NewStep })
    }

    pub fn next_undo(&self) -> Undo {
        if self.draft.is_empty() { self.undo } else { Undo::Free }
    }

    /// Takes back the draft's last tap or, if it has none, the last action, whose entries return to
    /// the draft. What chance decided is in the set-up, so it stays.
    pub fn undo(&mut self) -> StepChange {
        if self.draft.take_back() {
            self.fit_draft();
            return StepChange::SameStep;
        }
        let mut record = self.record.clone();
        let asides = record
            .log
            .split_off(record.log.iter().rposition(|action| !G::is_aside(action)).map_or(0, |at| at + 1));
        let Some((undone, mut earlier)) = record.log.pop().zip(Self::replay(record)) else {
            return StepChange::SameStep;
        };
        if self.undo == Undo::PastReveal {
            earlier.record.marks.push(Mark::UndidReveal { turn: earlier.game.turn() });
        }
        // The room has heard them, so they stand wherever the rules still take them.
        asides.into_iter().for_each(|aside| _ = earlier.apply(aside));
        earlier.draft = G::draft_of(&undone);
        earlier.fit_draft();
        let is_same_step = G::interrupts(&undone) && earlier.game.is_at_same_step(&self.game);
        *self = earlier;
        if is_same_step { StepChange::SameStep } else { StepChange::NewStep }
    }

    /// The undo for a closed cover: all that is behind it goes at once, since the room could count
    /// the taps. Returns `false` if there was nothing.
    pub fn erase_covered_entry(&mut self) -> bool {
        let had_entries = !std::mem::take(&mut self.draft.covered).is_empty();
        self.fit_draft();
        had_entries
    }

    /// Everyone who has had a part in the game.
    pub fn people(&self) -> Vec<Player> {
        let Record { mut setup, mut log, .. } = self.record.clone();
        G::people(&mut setup, &mut log).into_iter().map(|player| player.clone()).collect()
    }

    /// Corrects a name from the first step on, unless another player has it. The draft stays.
    pub fn rename(&mut self, id: PlayerId, name: &Name) -> Result<(), NameError> {
        let mut record = self.record.clone();
        let (renamed, others): (Vec<_>, Vec<_>) =
            G::people(&mut record.setup, &mut record.log).into_iter().partition(|player| player.id == id);
        if renamed.is_empty() {
            return Ok(());
        }
        if let Some(namesake) = others.iter().find(|player| player.name.reads_as(name)) {
            return Err(NameError::Taken(namesake.name.clone()));
        }
        renamed.into_iter().for_each(|player| player.name = name.clone());
        self.rewrite(record).ok_or_else(|| NameError::Taken(name.clone()))
    }

    /// Changes a portrait from the first step on.
    pub fn repaint(&mut self, id: PlayerId, portrait: Portrait) {
        let mut record = self.record.clone();
        for player in
            G::people(&mut record.setup, &mut record.log).into_iter().filter(|player| player.id == id)
        {
            *player = player.clone().with_portrait(portrait);
        }
        self.rewrite(record);
    }

    /// Keeps the draft. `None` if the rules refuse the record, and then nothing has changed.
    fn rewrite(&mut self, record: Record<G::Setup, G::Action>) -> Option<()> {
        let session = Self::replay(record)?;
        *self = Self { draft: std::mem::take(&mut self.draft), ..session };
        Some(())
    }

    pub fn note_look(&mut self, player: PlayerId) {
        let mark = Mark::LookedAgain { player, turn: self.game.turn() };
        if !self.record.marks.contains(&mark) {
            self.record.marks.push(mark);
        }
    }
}
