//! Cards that go straight onto the table: by number from a hand on a phone, or off a pile on a blind date.

use super::action::require;
use super::game::Phase;
use super::{CardId, CardSource, Game, MAX_DISCARDS, Pile, Refusal, TRAITS, Way};
use crate::party::{Name, PlayerId};

impl Game {
    /// Where the next card of the player who has the floor may come from.
    pub(super) fn sources(&self, player: PlayerId) -> Vec<CardSource> {
        let (seat, part) = (self.seat(player), self.part(player));
        let is_due = match self.phase {
            Phase::Picking(_) => true,
            // After using the cover, a player must go on with it: the free numbers would show which cards
            // they picked.
            Phase::FourthCard(_) => !seat.used_cover,
            _ => part.is_some_and(|part| part.cards.len() < TRAITS),
        };
        let mut sources: Vec<CardSource> = match self.variant.way {
            Way::Tablet => Vec::new(),
            Way::Phones => seat.numbered().map(|(number, _)| CardSource::Number(number)).collect(),
            Way::BlindDate => Pile::BOTH.map(CardSource::Pile).into(),
        };
        sources.retain(|source| is_due && part.is_none_or(|part| part.pile == source.pile()));
        sources
    }

    pub(super) fn turn(
        &mut self,
        player: PlayerId,
        from: CardSource,
        name: Option<Name>,
    ) -> Result<(), Refusal> {
        require(self.sources(player).contains(&from), Refusal::NotACharacter)?;
        let is_first = self.part(player).is_none();
        require(name.is_some() || !is_first || player != self.suitor, Refusal::SuitorNeedsName)?;
        let card = match from {
            CardSource::Number(number) => self.card_numbered(player, number)?,
            CardSource::Pile(pile) => self.draw(pile)?,
        };
        let seat = self.seat_mut(player);
        seat.play(card);
        seat.used_cover = false;
        if is_first {
            self.add_character(player, name, from.pile(), Vec::new());
        }
        let part = self.part_mut(player);
        part.cards.push(card);
        part.laid += 1;
        self.phase = Phase::Pitching(player);
        Ok(())
    }

    pub(super) fn may_refuse(&self, player: PlayerId) -> bool {
        self.variant.way == Way::BlindDate
            && self.phase == Phase::Pitching(player)
            && self.part(player).is_some_and(|part| !part.has_refused)
    }

    pub(super) fn refuse(&mut self, player: PlayerId) -> Result<(), Refusal> {
        require(self.may_refuse(player), Refusal::NotNow)?;
        let pile = self.part_mut(player).pile;
        // Draw before discarding, so that a reshuffle cannot give the refused card back.
        let card = self.draw(pile)?;
        let part = self.part_mut(player);
        let refused = part.cards.pop();
        part.cards.push(card);
        part.has_refused = true;
        self.draw_piles[pile as usize].discards.extend(refused);
        Ok(())
    }

    /// The numbers that a speaker with a phone may discard, each with whether it is marked.
    pub(super) fn spare_numbers(&self, player: PlayerId) -> Vec<(usize, bool)> {
        let seat = self.seat(player);
        let may_discard = self.variant.way == Way::Phones
            && self.phase == Phase::Pitching(player)
            && !seat.used_cover
            && self.discards_allowed() > 0;
        let spare = seat.numbered().filter(|_| may_discard);
        spare.map(|(number, card)| (number, seat.marked.contains(&card))).collect()
    }

    pub(super) fn toggle_discard(&mut self, player: PlayerId, number: usize) -> Result<(), Refusal> {
        require(!self.spare_numbers(player).is_empty(), Refusal::NotNow)?;
        let card = self.card_numbered(player, number)?;
        let marked = &mut self.seat_mut(player).marked;
        if marked.contains(&card) {
            marked.retain(|&other| other != card);
        } else {
            require(marked.len() < MAX_DISCARDS, Refusal::BadDiscards)?;
            marked.push(card);
        }
        Ok(())
    }

    fn card_numbered(&self, player: PlayerId, wanted: usize) -> Result<CardId, Refusal> {
        let found = self.seat(player).numbered().find(|&(number, _)| number == wanted);
        found.map(|(_, card)| card).ok_or(Refusal::NotACharacter)
    }

    fn draw(&mut self, pile: Pile) -> Result<CardId, Refusal> {
        let card = self.draw_piles[pile as usize].take().ok_or(Refusal::NotEnoughCards)?;
        self.dealt.push(card);
        Ok(card)
    }
}
