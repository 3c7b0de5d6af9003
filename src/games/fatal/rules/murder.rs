//! The first two phases of a turn: the murder, then the freeing of the prisoners.

use super::action::check_listed;
use super::game::Phase;
use super::{Ending, Fate, Form, Game, Host, Outcome, PrivateRefusal, Refusal, Role, StoryEvent, Time};
use crate::party::PlayerId;

impl Game {
    pub(super) fn name_victim(&mut self, victim: Option<PlayerId>) -> Result<(), Refusal> {
        check_listed(victim.as_slice(), &self.free())?;
        match victim {
            Some(victim) => self.phase = Phase::Confirming { victim },
            None if self.time() == Time::Day => self.wink(None),
            None if self.public_view().night_may_pass() => self.pass_the_night(),
            None => self.phase = Phase::Murder { again: true },
        }
        Ok(())
    }

    fn pass_the_night(&mut self) {
        self.night_striker = None;
        self.discover(StoryEvent::NobodyDied);
    }

    /// After a swap, the one who fell is the Assassin who struck.
    pub(super) fn confirm_death(
        &mut self,
        fallen: PlayerId,
        swapped_with: Option<PlayerId>,
    ) -> Result<(), Refusal> {
        let swap_choices = self.swap_choices(fallen);
        check_listed(swapped_with.as_slice(), swap_choices.as_deref().unwrap_or_default())?;
        match (self.seat(fallen).role, swapped_with) {
            (Role::Assassin, None) if swap_choices.is_none() => {
                self.this_turn().fouls.push(fallen);
                self.phase = Phase::Foul(fallen);
            }
            (Role::Assassin, None) => return Err(PrivateRefusal::AssassinCannotBeVictim.into()),
            (Role::Assassin, Some(other)) if self.seat(other).role == Role::Vampire => {
                self.swap(fallen, other)
            }
            (Role::Assassin, Some(_)) => return Err(PrivateRefusal::SwapNeedsVampire.into()),
            (_, Some(_)) => return Err(PrivateRefusal::OnlyAssassinsSwap.into()),
            // A Myope dies too: the room saw the fall, so sparing them would reveal their card.
            (_, None) if self.time() == Time::Day => {
                self.discover(StoryEvent::Murder { victim: fallen, by: self.winker() })
            }
            (_, None) => self.kill_by_night(only(&self.free_assassins()), fallen),
        }
        Ok(())
    }

    /// Whom a victim may say they swapped with, or `None` if this murder does not ask.
    pub(super) fn swap_choices(&self, fallen: PlayerId) -> Option<Vec<PlayerId>> {
        let asked = self.time() == Time::Night && self.deck.has(Role::Vampire);
        asked.then(|| self.players_where(|seat| seat.fate == Fate::Free && seat.player.id != fallen))
    }

    pub(super) fn strike(&mut self, striker: PlayerId, victim: PlayerId) -> Result<(), Refusal> {
        check_listed(&[striker, victim], &self.free())?;
        if self.seat(striker).role != Role::Assassin {
            return Err(PrivateRefusal::StrikerIsNoAssassin.into());
        }
        self.check_victim(victim)?;
        self.phase = Phase::Struck { striker, victim };
        Ok(())
    }

    pub(super) fn wake(&mut self, striker: PlayerId, victim: PlayerId) {
        match self.seat(victim).role {
            Role::Vampire => self.swap(striker, victim),
            _ => self.kill_by_night(Some(striker), victim),
        }
    }

    pub(super) fn report_day(
        &mut self,
        victim: Option<PlayerId>,
        kiss: Option<PlayerId>,
    ) -> Result<(), Refusal> {
        check_listed(&[victim.as_slice(), kiss.as_slice()].concat(), &self.free())?;
        if let Some(victim) = victim {
            self.check_victim(victim)?;
        }
        if let Some(target) = kiss {
            let vamp = self.living_vamp().filter(|_| self.kissable().contains(&target));
            self.kiss(vamp.ok_or(PrivateRefusal::VampCannotKiss)?, target);
        }
        self.wink(victim);
        Ok(())
    }

    pub(super) fn kissable(&self) -> Vec<PlayerId> {
        let vamp = self.living_vamp().filter(|&vamp| self.seat(vamp).fate == Fate::Free);
        self.players_where(|seat| seat.fate == Fate::Free && vamp.is_some_and(|vamp| vamp != seat.player.id))
    }

    pub(super) fn kiss(&mut self, vamp: PlayerId, target: PlayerId) {
        let seat = self.seat_mut(target);
        let charmed = seat.role != Role::Myope;
        seat.charmed = charmed;
        self.record(StoryEvent::Kiss { vamp, target, charmed });
    }

    pub(super) fn living_vamp(&self) -> Option<PlayerId> {
        only(&self.players_where(|seat| seat.role == Role::Vamp && seat.fate.is_alive()))
    }

    /// Who must kill today, where the tablet can tell.
    pub(super) fn winker(&self) -> Option<PlayerId> {
        let mut assassins = self.free_assassins();
        if assassins.len() > 1 {
            assassins.retain(|&id| Some(id) != self.night_striker);
        }
        only(&assassins)
    }

    pub(super) fn free_assassins(&self) -> Vec<PlayerId> {
        self.players_where(|seat| seat.fate == Fate::Free && seat.role == Role::Assassin)
    }

    fn check_victim(&self, victim: PlayerId) -> Result<(), PrivateRefusal> {
        match self.seat(victim).role {
            Role::Assassin => Err(PrivateRefusal::AssassinCannotBeVictim),
            _ => Ok(()),
        }
    }

    pub(super) fn kill_by_night(&mut self, by: Option<PlayerId>, victim: PlayerId) {
        self.night_striker = by;
        let seat = self.seat_mut(victim);
        if seat.role == Role::Alchimiste && !seat.shown {
            seat.shown = true;
            self.discover(StoryEvent::Revived { victim, by });
        } else {
            self.discover(StoryEvent::Murder { victim, by });
        }
    }

    fn swap(&mut self, striker: PlayerId, vampire: PlayerId) {
        self.seat_mut(striker).role = Role::Vampire;
        self.seat_mut(vampire).role = Role::Assassin;
        self.night_striker = Some(vampire);
        self.discover(StoryEvent::Swap { striker, vampire });
    }

    pub(super) fn wink(&mut self, victim: Option<PlayerId>) {
        let by = self.winker();
        self.discover(match victim {
            None => StoryEvent::NobodyDied,
            Some(myope) if self.seat(myope).role == Role::Myope => StoryEvent::WinkUnseen { myope, by },
            Some(victim) => StoryEvent::Murder { victim, by },
        });
    }

    /// Every murder ends here, so that the room sees the same steps whatever lay behind it.
    fn discover(&mut self, event: StoryEvent) {
        let outcome = match event {
            StoryEvent::Murder { victim, .. } | StoryEvent::Swap { striker: victim, .. } => {
                Outcome::Died(victim)
            }
            StoryEvent::Revived { victim, .. } => Outcome::Revived(victim),
            _ => Outcome::NobodyDied,
        };
        self.record(event);
        self.freed = self.players_where(|seat| seat.fate == Fate::Jailed);
        for seat in self.seats.iter_mut().filter(|seat| seat.fate == Fate::Jailed) {
            seat.fate = Fate::Free;
        }
        self.kiss_unasked =
            self.time() == Time::Day && self.form == Form::Mansion(Host::Tablet) && self.deck.has(Role::Vamp);
        self.this_turn().outcome = Some(outcome);
        self.phase = Phase::Discovery(outcome);
        if let Outcome::Died(victim) = outcome {
            let seat = self.seat_mut(victim);
            (seat.fate, seat.may_guess) = (Fate::Murdered, true);
            self.end_if_a_side_is_gone(Ending::Murder(victim));
        }
    }
}

fn only(players: &[PlayerId]) -> Option<PlayerId> {
    if let [one] = players { Some(*one) } else { None }
}
