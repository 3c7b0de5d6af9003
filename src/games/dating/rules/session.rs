//! What a session needs from these rules.

use super::{Action, CoveredEntry, Draft, Game, OpenEntry, PublicView, Refusal, Setup, Stage, draft};
use crate::draft::OldDraft;
use crate::party::Player;
use crate::session::Rules;

impl Rules for Game {
    const SAVED_AS: &str = "Dating";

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
        self.round
    }

    fn is_over(&self) -> bool {
        Game::is_over(self)
    }

    /// Undoing these would reopen a hand or a guess, or take back a card that was shown.
    fn reveals(&self, action: &Action) -> bool {
        match action {
            Action::Pick { .. } | Action::AddFourthCard(_) | Action::Guess(_) | Action::LayTrait => true,
            Action::Turn { .. } | Action::Refuse | Action::Introduce(_) | Action::Surprise { .. } => true,
            Action::Choose { .. } => self.variant.guesses_in_secret(),
            _ => false,
        }
    }

    fn people<'a>(setup: &'a mut Setup, log: &'a mut [Action]) -> Vec<&'a mut Player> {
        let joined = log.iter_mut().filter_map(|action| match action {
            Action::Join(player) => Some(player),
            _ => None,
        });
        setup.players.iter_mut().chain(joined).collect()
    }

    fn gone(&self) -> Vec<Player> {
        self.seats.iter().filter(|seat| !seat.present).map(|seat| seat.player.clone()).collect()
    }

    fn interrupts(action: &Action) -> bool {
        matches!(action, Action::Join(_) | Action::Leave(_) | Action::ToggleDiscard(_))
    }

    fn is_at_same_step(&self, before: &Self) -> bool {
        match [self, before].map(|game| game.public_view().stage) {
            [Stage::Choosing { .. }, Stage::Choosing { .. }] => true,
            [now, before] => now == before,
        }
    }

    fn draft_of(action: &Action) -> Draft {
        draft::before(action)
    }

    fn fresh_draft(&self) -> Draft {
        draft::fresh(self)
    }

    fn fit(&self, draft: &Draft) -> Draft {
        draft::fit(draft, self)
    }

    fn upgrade_draft(&self, old: OldDraft) -> Option<Draft> {
        draft::upgrade(old, &self.public_view().stage)
    }
}
