//! Two rulings changed in version 3. Steps that were stored before it replay as they were played.

use super::game::Phase;
use super::{Action, Game, Refusal, Role, Time};

impl Game {
    pub(super) fn apply_by_old_rulings(&mut self, action: &Action) -> Result<(), Refusal> {
        let is_night = self.time() == Time::Night;
        let has_butler = self.form.has_butler();
        match (&self.phase, action) {
            // A Myope who was confirmed as the day's victim lived.
            (&Phase::Confirming { victim }, Action::ConfirmDeath { swapped_with: None })
                if !is_night && self.seat(victim).role == Role::Myope =>
            {
                self.wink(Some(victim))
            }
            // A night with no strike was played again whenever a guest was free.
            (phase, Action::NameVictim(None))
                if is_night
                    && (*phase == Phase::Naming || (has_butler && matches!(phase, Phase::Murder { .. })))
                    && self.free().len() > self.free_assassins().len() =>
            {
                self.phase = Phase::Murder { again: true }
            }
            _ => self.apply(action)?,
        }
        Ok(())
    }
}
