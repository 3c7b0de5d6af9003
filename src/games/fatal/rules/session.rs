//! What a session needs from these rules.

use super::game::Phase;
use super::{Action, CoveredEntry, Draft, Game, OpenEntry, PublicView, Refusal, Setup, Voting, draft};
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
            WakeWithoutSwap | Concede | HandOver(Some(_)) => true,
            // With every ballot in, ending the discussion shows the totals.
            Continue | VoteBy(Voting::SecretBallots) => {
                matches!(&self.phase, Phase::Discussion { ballots } if ballots.len() == self.living().len())
            }
            // Undoing a ballot or a guess puts its names back behind a cover that anyone can open.
            CastBallot { .. } | Guess { .. } => true,
            _ => false,
        }
    }

    fn people<'a>(setup: &'a mut Setup, _: &'a mut [Action]) -> Vec<&'a mut Player> {
        setup.seats.iter_mut().map(|seat| &mut seat.player).chain(&mut setup.butler).collect()
    }

    fn gone(&self) -> Vec<Player> {
        let has_left = |id| self.history.iter().any(|record| record.departures.contains(&id));
        let people = self.seats.iter().map(|seat| &seat.player).chain(&self.dealt_butler);
        people.filter(|player| has_left(player.id)).cloned().collect()
    }

    fn interrupts(action: &Action) -> bool {
        use Action::*;
        matches!(action, GoHome(_) | Guess { .. } | Ask | CollectBallots | CastBallot { .. } | HandOver(_))
    }

    fn is_aside(action: &Action) -> bool {
        *action == Action::Ask
    }

    fn is_at_same_step(&self, before: &Self) -> bool {
        (self.turn, self.form, self.stage()) == (before.turn, before.form, before.stage())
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
