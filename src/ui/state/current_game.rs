//! The game under way, whichever it is. What needs its type is on its `GameHandle`.

use super::{documents::Documents, notices::Notices, saved::Saved, storage::Storage};
use crate::conductor::{Arrival, StepCues, TimeLeft};
use crate::cue::{Cue, Script};
use crate::party::{Player, Portrait};
use crate::platform::{self, page};
use crate::session::{AnySession, Mark, StepChange, Undo};
use crate::text::I18n;
use crate::ui::game_ui::{GameUi, use_games};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct CurrentGame {
    /// `None` if there is no game, not even a finished one.
    pub ui: Memo<Option<&'static GameUi>>,
    pub is_running: Memo<bool>,
    pub next_undo: Memo<Undo>,
    pub marks: Memo<Vec<Mark>>,
    pub(super) session: Saved<Option<Box<dyn AnySession>>>,
    pub(super) notices: Notices,
    documents: Documents,
    arrival: RwSignal<(Arrival, usize)>,
    number: RwSignal<usize>,
    time_left: StoredValue<Option<TimeLeft>>,
    storage: Storage,
}

impl CurrentGame {
    pub(super) fn new(
        documents: Documents,
        time_left: Option<TimeLeft>,
        storage: Storage,
        notices: Notices,
    ) -> Self {
        let (games, game) = (use_games(), documents.game.value);
        Self {
            ui: Memo::new(move |_| games.ui_of(game.read().as_deref()?)),
            is_running: Memo::new(move |_| game.read().as_ref().is_some_and(|game| !game.is_over())),
            next_undo: Memo::new(move |_| {
                game.read().as_ref().map_or(Undo::Nothing, |game| game.next_undo())
            }),
            marks: Memo::new(move |_| game.read().as_ref().map_or(Vec::new(), |game| game.marks().to_vec())),
            session: documents.game,
            notices,
            documents,
            arrival: RwSignal::new((Arrival::Opening, 0)),
            number: RwSignal::new(0),
            time_left: StoredValue::new(time_left),
            storage,
        }
    }

    /// How the game came to its current step, and a number that goes up with each new one.
    pub fn arrival(self) -> (Arrival, usize) {
        self.arrival.get()
    }

    /// Goes up each time that another game takes this one's place.
    pub fn number(self) -> usize {
        self.number.get()
    }

    pub fn name(self, i18n: I18n) -> &'static str {
        let (ui, game) = (self.ui.get_untracked(), self.session.value.read_untracked());
        ui.zip(game.as_deref()).and_then(|(ui, game)| (ui.name)(i18n, game)).unwrap_or_default()
    }

    pub fn needs_long_texts(self) -> bool {
        self.ui
            .get()
            .zip(self.session.value.read().as_deref())
            .is_some_and(|(ui, game)| (ui.needs_long_texts)(game))
    }

    /// Of everyone in the game.
    pub fn portraits(self) -> Vec<Portrait> {
        let people = self.session.value.read_untracked().as_ref().map(|game| game.people());
        people.iter().flatten().map(Player::portrait).collect()
    }

    pub fn cues(self) -> StepCues {
        let settings = self.documents.settings.value.read();
        self.session.value.read().as_ref().map(|game| game.cues(&settings)).unwrap_or_default()
    }

    /// The step's long script, written afresh.
    pub fn sequence(self) -> Script {
        let (settings, game) =
            (self.documents.settings.value.read_untracked(), self.session.value.read_untracked());
        game.as_ref().map(|game| game.sequence(&settings, &mut platform::chance())).unwrap_or_default()
    }

    /// The time of the last countdown that was saved, which an undo may lead back to.
    pub fn time_left(self) -> Option<TimeLeft> {
        self.time_left.get_value()
    }

    pub fn save_time(self, time_left: TimeLeft) {
        self.time_left.set_value(Some(time_left));
        self.save_drafts();
    }

    pub fn lead_on(self) {
        let settings = self.documents.settings.value.get_untracked();
        self.change_log(Arrival::Action, &mut |game| game.lead_on(&settings));
    }

    pub fn take_timed_action(self) {
        let settings = self.documents.settings.value.get_untracked();
        self.change_log(Arrival::Action, &mut |game| game.take_timed_action(&settings));
    }

    pub fn undo(self) {
        self.change_log(Arrival::Undo, &mut |game| Some(game.undo()));
    }

    pub fn note_heard(self, cue: Cue) {
        self.change_draft(&mut |game| game.note_heard(cue));
    }

    /// Returns `false` if nothing had been entered behind the cover.
    pub fn erase_covered_entry(self) -> bool {
        let had_entries = self.session.value.write().as_mut().is_some_and(|game| game.erase_covered_entry());
        self.save_drafts();
        had_entries
    }

    /// Saves an action or an undo, with all that follows from it. `change` returns `None` if it changed nothing.
    pub(super) fn change_log(
        self,
        how: Arrival,
        change: &mut dyn FnMut(&mut dyn AnySession) -> Option<StepChange>,
    ) {
        let gone_before = self.gone();
        let Some(step_change) = self.session.value.write().as_deref_mut().and_then(change) else { return };
        self.session.save();
        let gone = self.gone();
        // Mark whoever went home as away, so that no later game deals them in.
        if gone != gone_before {
            self.documents.roster.change(|roster| roster.follow_departures(&gone_before, &gone));
        }
        self.follow(step_change, how);
    }

    /// Saves a change of the draft. `change` returns whether it also changed the game's record.
    pub(super) fn change_draft(self, change: &mut dyn FnMut(&mut dyn AnySession) -> bool) {
        let has_changed_record = self.session.value.write().as_deref_mut().is_some_and(change);
        if has_changed_record {
            self.session.save();
        }
        self.save_drafts();
    }

    /// Call once another game has taken this one's place.
    pub(super) fn reopen(self, how: Arrival) {
        self.time_left.set_value(None);
        self.number.update(|number| *number += 1);
        self.follow(StepChange::NewStep, how);
    }

    fn gone(self) -> Vec<Player> {
        self.session.value.read_untracked().as_ref().map(|game| game.gone()).unwrap_or_default()
    }

    fn follow(self, step_change: StepChange, how: Arrival) {
        self.save_drafts();
        self.notices.clear();
        if step_change == StepChange::NewStep {
            page::release_tapped_button();
            self.arrival.update(|arrival| *arrival = (how, arrival.1 + 1));
        }
    }

    fn save_drafts(self) {
        self.storage.put_drafts(self.session.value.read_untracked().as_deref(), self.time_left());
    }
}

pub fn use_current_game() -> CurrentGame {
    expect_context()
}
