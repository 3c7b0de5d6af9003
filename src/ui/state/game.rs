//! The current game, whichever it is. What is particular to one is on its `Table`.

use super::documents::Documents;
use super::{game_view::GameView, notices::Notices, played::Played, saved::Saved, storage::Storage};
use crate::party::{Player, Roster};
use crate::session::{DraftOf, Mark, Move, Play, Session, TimeLeft, Timed, Undo};
use crate::text::t_string;
use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Fatal,
    Dating,
}

/// How the game came to its current step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Action,
    Undo,
    Deal,
    /// From storage or a backup.
    Opening,
}

#[derive(Clone, Copy)]
pub struct Game {
    pub kind: Memo<Option<Kind>>,
    pub is_running: Memo<bool>,
    pub next_undo: Memo<Undo>,
    pub marks: Memo<Vec<Mark>>,
    pub(super) play: Saved<Option<Play>>,
    roster: Saved<Roster>,
    notices: Notices,
    arrival: RwSignal<Arrival>,
    time_left: StoredValue<Option<TimeLeft>>,
    storage: Storage,
}

impl Game {
    pub(super) fn new(
        Documents { game: play, roster, .. }: Documents,
        time_left: Option<TimeLeft>,
        storage: Storage,
        notices: Notices,
    ) -> Self {
        let kind = |game: &Play| match game {
            Play::Fatal(_) => Kind::Fatal,
            Play::Dating(_) => Kind::Dating,
        };
        let game = play.value;
        Self {
            kind: Memo::new(move |_| game.read().as_ref().map(kind)),
            is_running: Memo::new(move |_| game.read().as_ref().is_some_and(|game| !game.is_over())),
            next_undo: Memo::new(move |_| game.read().as_ref().map_or(Undo::Nothing, Play::next_undo)),
            marks: Memo::new(move |_| game.read().as_ref().map_or(Vec::new(), |game| game.marks().to_vec())),
            play,
            roster,
            notices,
            arrival: RwSignal::new(Arrival::Opening),
            time_left: StoredValue::new(time_left),
            storage,
        }
    }

    /// Changes at each new step, even to the same value.
    pub fn arrival(self) -> Arrival {
        self.arrival.get()
    }

    pub fn view_untracked(self) -> Option<GameView> {
        self.play.value.read_untracked().as_ref().map(GameView::of)
    }

    /// Whether it has cards or personas.
    pub fn needs_long_texts(self) -> bool {
        match self.play.with(|game| game.as_ref().map(GameView::of)) {
            Some(GameView::Fatal(view)) => view.seats.iter().any(|seat| seat.persona.is_some()),
            game => game.is_some(),
        }
    }

    pub fn timed_untracked(self) -> Option<Timed> {
        self.play.value.read_untracked().as_ref().and_then(Timed::of)
    }

    /// Of the last stretch that was timed, which an undo may lead back to.
    pub fn time_left(self) -> Option<TimeLeft> {
        self.time_left.get_value()
    }

    pub fn keep_time(self, time_left: TimeLeft) {
        self.time_left.set_value(Some(time_left));
        self.save_drafts();
    }

    /// For a control that offers only what the rules allow. The room is told of a refusal, but not why.
    pub fn act<G: Played>(self, action: G::Action) {
        if self.try_act::<G>(action).is_err() {
            self.notices.say(|i18n| t_string!(i18n, common.refused).into());
        }
    }

    /// For a screen that words the refusal itself.
    pub(super) fn try_act<G: Played>(self, action: G::Action) -> Result<(), G::Refusal> {
        let gone_before = self.gone();
        if let Some(moved) = self.change::<G, _>(|session| session.act(action)).transpose()? {
            self.play.save();
            self.follow_departures(&gone_before);
            self.follow(moved, Arrival::Action);
        }
        Ok(())
    }

    /// Changes the draft, and saves it.
    pub fn enter<G: Played>(self, change: impl FnOnce(&mut DraftOf<G>)) {
        if self.change::<G, _>(|session| session.enter(change)) == Some(true) {
            self.play.save();
        }
        self.save_drafts();
    }

    /// Whether someone has stepped up to use the tablet by themselves.
    pub fn is_in_private_hands(self) -> bool {
        matches!(&*self.play.value.read_untracked(), Some(Play::Fatal(session)) if session.draft().open.holder.is_some())
    }

    /// Saves nothing.
    pub(super) fn change<G: Played, R>(self, change: impl FnOnce(&mut Session<G>) -> R) -> Option<R> {
        self.play.value.write().as_mut().and_then(G::session_mut).map(change)
    }

    pub fn undo(self) {
        let gone_before = self.gone();
        if let Some(moved) = self.play.change(|game| game.as_mut().map(Play::undo)) {
            self.follow_departures(&gone_before);
            self.follow(moved, Arrival::Undo);
        }
    }

    fn gone(self) -> Vec<Player> {
        self.play.value.read_untracked().as_ref().map(Play::gone).unwrap_or_default()
    }

    /// So that whoever went home is dealt into no later game, however that is started.
    fn follow_departures(self, gone_before: &[Player]) {
        let gone = self.gone();
        if gone != gone_before {
            self.roster.change(|roster| roster.follow_departures(gone_before, &gone));
        }
    }

    /// Returns `false` if nothing had been entered behind the cover.
    pub fn clear_covered(self) -> bool {
        let cleared = self.play.value.write().as_mut().is_some_and(Play::clear_covered);
        self.save_drafts();
        cleared
    }

    /// Call once another game has taken this one's place.
    pub(super) fn reopen(self, arrival: Arrival) {
        self.time_left.set_value(None);
        self.follow(Move::NewStep, arrival);
    }

    fn follow(self, moved: Move, arrival: Arrival) {
        self.save_drafts();
        self.notices.clear();
        if moved == Move::NewStep {
            self.arrival.set(arrival);
        }
    }

    pub(super) fn save_drafts(self) {
        self.storage.put_drafts(self.play.value.read_untracked().as_ref(), self.time_left());
    }
}

pub fn use_game() -> Game {
    expect_context()
}
