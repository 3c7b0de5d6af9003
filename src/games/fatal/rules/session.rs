//! What a session needs from these rules.

use super::{Action, CoveredEntry, Draft, Game, OpenEntry, PublicView, Refusal, Setup, draft};
use crate::draft::OldDraft;
use crate::party::{Player, PlayerId};
use crate::session::Rules;

impl Rules for Game {
    const SAVED_AS: &str = "Fatal";

    type Setup = Setup;
    type Action = Action;
    type Refusal = Refusal;
    type View = PublicView;
    type OpenEntry = OpenEntry;
    type CoveredEntry = CoveredEntry;

    fn start(setup: &Setup) -> Option<Self> {
        Game::start(setup).ok()
    }

    fn apply(&mut self, action: &Action) -> Result<(), Refusal> {
        Game::apply(self, action)
    }

    fn view(&self) -> PublicView {
        self.public_view()
    }

    fn turn(&self) -> usize {
        self.turn
    }

    fn is_over(&self) -> bool {
        Game::is_over(self)
    }

    fn reveals(&self, action: &Action) -> bool {
        use Action::*;
        match action {
            CardSeen(_) | ConfirmDeath { .. } | Wake | ReportDay { .. } | PassSentence | GoHome(_) => true,
            WakeWithoutSwap | Concede => true,
            // Undoing a ballot or a guess puts its names back behind a cover that anyone can open.
            CastBallot { .. } | Guess { .. } => true,
            _ => false,
        }
    }

    fn people<'a>(setup: &'a mut Setup, _: &'a mut [Action]) -> Vec<&'a mut Player> {
        setup.seats.iter_mut().map(|seat| &mut seat.player).chain(&mut setup.butler).collect()
    }

    fn gone(&self) -> Vec<Player> {
        self.seats.iter().filter(|seat| seat.has_left).map(|seat| seat.player.clone()).collect()
    }

    fn interrupts(action: &Action) -> bool {
        matches!(action, Action::GoHome(_) | Action::Guess { .. })
    }

    fn is_at_same_step(&self, before: &Self) -> bool {
        self.turn == before.turn && self.public_view().stage == before.public_view().stage
    }

    fn draft_of(action: &Action) -> Draft {
        draft::before(action)
    }

    fn fresh_draft(&self) -> Draft {
        draft::fresh(self)
    }

    fn fit(&self, draft: &Draft) -> Draft {
        draft::fit(draft, &self.public_view())
    }

    fn watchers(&self, draft: &Draft) -> Vec<PlayerId> {
        self.watching_dead(&draft.open)
    }

    /// They know who the Assassins are, so no undo gives them a guess.
    fn set_watchers(&mut self, watchers: &[PlayerId]) {
        self.seats.iter_mut().for_each(|seat| seat.has_watched = watchers.contains(&seat.player.id));
    }

    fn apply_as_in_version_2(&mut self, action: &Action) -> Result<(), Refusal> {
        self.apply_by_old_rulings(action)
    }

    fn upgrade_draft(&self, old: OldDraft) -> Option<Draft> {
        draft::upgrade(old, &self.public_view())
    }
}
