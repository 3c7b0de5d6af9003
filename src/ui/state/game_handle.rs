use super::current_game::{CurrentGame, use_current_game};
use crate::conductor::Arrival;
use crate::party::PlayerId;
use crate::session::{DraftOf, Rules, Session};
use crate::text::t_string;
use crate::ui::components::Uncovered;
use leptos::prelude::*;

/// The current game's views, draft and actions, for its own screens.
pub struct GameHandle<G: Rules> {
    /// All that a public screen may depend on.
    pub view: Memo<G::View>,
    /// What has been entered in front of the room.
    pub draft: Memo<G::OpenEntry>,
    covered: Memo<G::CoveredEntry>,
    current: CurrentGame,
}

impl<G: Rules> Clone for GameHandle<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Rules> Copy for GameHandle<G> {}

fn read<G: Rules, R>(current: CurrentGame, read: impl FnOnce(&Session<G>) -> R) -> Option<R> {
    current.session.with(|session| session.as_deref()?.of().map(read))
}

impl<G: Rules> GameHandle<G> {
    /// `None` unless this is the current game.
    pub fn provide() -> Option<Self> {
        let current = use_current_game();
        let view = move || read(current, |session: &Session<G>| session.game().view());
        let draft = move || read(current, |session: &Session<G>| session.draft().clone()).unwrap_or_default();
        // Keep a view to fall back on: the screens are read once more after their game is put away.
        let first_view = untrack(view)?;
        let handle = Self {
            view: Memo::new(move |_| view().unwrap_or_else(|| first_view.clone())),
            draft: Memo::new(move |_| draft().open),
            covered: Memo::new(move |_| draft().covered),
            current,
        };
        provide_context(handle);
        Some(handle)
    }

    /// For a screen that spans several steps: the current one, as `read` gives it. Once the game has left
    /// them the last one stays, since the screen may be read once more. `None` if it is at none of them now.
    pub fn step<S: Clone + PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&G::View, &G::OpenEntry) -> Option<S> + Send + Sync + 'static,
    ) -> Option<Memo<S>> {
        let now = move || read(&self.view.read(), &self.draft.read());
        let first = untrack(&now)?;
        Some(Memo::new(move |last: Option<&S>| now().unwrap_or_else(|| last.unwrap_or(&first).clone())))
    }

    /// For a control that offers only what the rules allow. The room is told of a refusal, but not why.
    pub fn act(self, action: G::Action) {
        if self.try_act(action).is_err() {
            self.current.notices.say(|i18n| t_string!(i18n, common.refused).into());
        }
    }

    /// For a screen that words the refusal itself.
    pub fn try_act(self, action: G::Action) -> Result<(), G::Refusal> {
        let (mut action, mut outcome) = (Some(action), Ok(()));
        self.current.change_log(Arrival::Action, &mut |session| {
            session.of_mut::<G>()?.act(action.take()?).map_err(|refusal| outcome = Err(refusal)).ok()
        });
        outcome
    }

    pub fn enter(self, change: impl FnOnce(&mut G::OpenEntry)) {
        self.change_draft(|draft| change(&mut draft.open));
    }

    /// What has been entered behind the cover.
    pub fn covered(self, _: Uncovered) -> Memo<G::CoveredEntry> {
        self.covered
    }

    pub fn enter_covered(self, change: impl FnOnce(&mut G::CoveredEntry)) {
        self.change_draft(|draft| change(&mut draft.covered));
    }

    /// For a new holder, who must not find the last one's entries.
    pub fn erase_covered_entry(self) {
        self.current.erase_covered_entry();
    }

    /// Reads a view that only the holder may see. It is read once, and does not follow the game.
    pub fn secret<R>(self, _: Uncovered, view: impl FnOnce(&G) -> Option<R>) -> Option<R> {
        untrack(|| self.secret_without_cover(view)).flatten()
    }

    /// Only for secrets that the room has agreed to have on an open screen, in a form that nobody can read.
    pub fn secret_without_cover<R>(self, view: impl FnOnce(&G) -> R) -> Option<R> {
        read(self.current, |session| view(session.game()))
    }

    /// Marks on the board that a player has looked at their secret again.
    pub fn note_look(self, player: PlayerId) {
        self.current.change_draft(&mut |session| {
            session.of_mut::<G>().map(|session| session.note_look(player)).is_some()
        });
    }

    fn change_draft(self, change: impl FnOnce(&mut DraftOf<G>)) {
        let mut change = Some(change);
        self.current.change_draft(&mut |session| {
            session.of_mut::<G>().zip(change.take()).is_some_and(|(session, change)| session.enter(change))
        });
    }
}
