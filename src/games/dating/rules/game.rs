//! The state of a game, and which action belongs to which phase.

use super::action::require;
use super::pile::DrawPile;
use super::seat::Seat;
use super::{
    Action, Card, CardId, Couple, HouseRules, OwnCard, Pile, Played, Refusal, Setup, SetupError, TRAITS,
    Variant, Way,
};
use crate::party::{Name, PlayerId};

/// A character, with the cards that are still face down.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct CharacterState {
    pub player: PlayerId,
    pub name: Option<Name>,
    pub pile: Pile,
    pub costume: usize,
    pub cards: Vec<CardId>,
    pub laid: usize,
    pub has_refused: bool,
}

impl CharacterState {
    /// Those still to be turned, whether or not they have been chosen.
    pub fn face_down(&self) -> usize {
        self.cards.len().max(TRAITS) - self.laid
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Phase {
    Scanning,
    Picking(PlayerId),
    Pitching(PlayerId),
    ChoosingSpeaker,
    Lineup,
    FourthCard(PlayerId),
    /// The secret guesses so far, in the order of the rivals.
    Guessing(Vec<PlayerId>),
    Choosing(Vec<PlayerId>),
    BetweenRounds {
        void: bool,
    },
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(super) variant: Variant,
    pub(super) house_rules: HouseRules,
    pub(super) played: Played,
    pub(super) own_cards: Vec<OwnCard>,
    pub(super) draw_piles: [DrawPile; 2],
    pub(super) seats: Vec<Seat>,
    pub(super) round: usize,
    pub(super) suitor: PlayerId,
    /// On a short evening, the rivals of this round.
    pub(super) rota: Vec<PlayerId>,
    /// In the order they spoke.
    pub(super) parts: Vec<CharacterState>,
    pub(super) finalists: Option<[PlayerId; 2]>,
    pub(super) phase: Phase,
    pub(super) couples: Vec<Couple>,
    /// The rounds in which a question was drawn.
    pub(super) questioned_in: Vec<usize>,
    pub(super) costumes_worn: Vec<usize>,
    pub(super) dealt: Vec<CardId>,
}

impl Game {
    pub fn start(setup: &Setup) -> Result<Self, SetupError> {
        setup.check()?;
        let draw_pile = |pile: Pile| {
            DrawPile::new(&setup.piles[pile as usize], u64::from(setup.reshuffle_key) << 1 | pile as u64)
        };
        let mut game = Self {
            variant: setup.variant,
            house_rules: setup.house_rules,
            played: setup.played,
            own_cards: setup.own_cards.clone(),
            draw_piles: Pile::BOTH.map(draw_pile),
            seats: Vec::new(),
            round: 0,
            suitor: setup.first_suitor,
            rota: Vec::new(),
            parts: Vec::new(),
            finalists: None,
            phase: Phase::ChoosingSpeaker,
            couples: Vec::new(),
            questioned_in: Vec::new(),
            costumes_worn: Vec::new(),
            dealt: Vec::new(),
        };
        setup.players.iter().for_each(|player| game.seat_player(player));
        game.begin_round(setup.first_suitor);
        Ok(game)
    }

    /// Applies an action, or refuses it and changes nothing.
    pub fn apply(&mut self, action: &Action) -> Result<(), Refusal> {
        use {Action as A, Phase as P};
        match (self.phase.clone(), action) {
            (P::Over, _) => return Err(Refusal::NotNow),
            (_, A::Join(player)) => self.join(player)?,
            (_, &A::Leave(player)) => self.leave(player)?,
            (P::Scanning, A::Scanned) => self.phase = P::Picking(self.suitor),
            (P::Picking(player), A::Pick { cards, name, discards, turn_first }) => {
                require(name.is_some() || !turn_first || player != self.suitor, Refusal::SuitorNeedsName)?;
                self.pick(player, cards, name.clone(), discards)?;
                if *turn_first && self.phase == P::Pitching(player) {
                    self.lay_trait(player)?;
                }
            }
            (P::Picking(player), A::Surprise { discards }) => self.pick_unread(player, discards)?,
            (P::Pitching(player), A::PickAgain) => self.pick_again(player)?,
            (P::Pitching(player), A::Introduce(name)) => self.introduce(player, name)?,
            (P::Pitching(player), A::LayTrait) => self.lay_trait(player)?,
            (P::Picking(player) | P::Pitching(player) | P::FourthCard(player), A::Turn { from, name }) => {
                self.turn(player, *from, name.clone())?
            }
            (P::Pitching(player), A::Refuse) => self.refuse(player)?,
            (P::Pitching(player), &A::ToggleDiscard(number)) => self.toggle_discard(player, number)?,
            (P::Pitching(speaker), &A::Volunteer(player)) if self.has_spoken(speaker) => {
                require(self.may_follow(speaker).contains(&player), Refusal::NotEligible)?;
                self.give_floor(player);
            }
            (P::Pitching(player), A::EndPitch) if self.has_spoken(player) => self.move_on(),
            (P::ChoosingSpeaker, &A::Volunteer(player)) => {
                require(self.yet_to_speak().contains(&player), Refusal::NotEligible)?;
                self.give_floor(player);
            }
            (P::Lineup, A::DrawQuestion) => self.draw_question()?,
            (P::Lineup, &A::CallBallotage(finalists)) if self.finalists.is_none() => {
                self.call_ballotage(finalists)?
            }
            (P::FourthCard(player), &A::AddFourthCard(card)) => self.add_fourth_card(player, card)?,
            (P::Lineup, A::StartChoosing) => self.start_choosing(),
            (P::Guessing(guesses), &A::Guess(guess)) => self.guess(guesses, guess)?,
            (P::Choosing(guesses), A::Choose { winner, right }) => self.choose(*winner, right, &guesses)?,
            (P::BetweenRounds { .. }, A::NextRound) => match self.next_suitor() {
                Some(suitor) => self.begin_round(suitor),
                None => self.phase = P::Over,
            },
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    /// Every card that has left a pile.
    pub fn dealt(&self) -> Vec<CardId> {
        self.dealt.clone()
    }

    pub(super) fn refill_hands(&mut self) {
        for seat in self.seats.iter_mut().filter(|seat| seat.present && self.variant.way != Way::BlindDate) {
            for (pile, draw_pile) in Pile::BOTH.into_iter().zip(&mut self.draw_piles) {
                self.dealt.extend(seat.refill(pile, draw_pile));
            }
        }
    }

    pub(super) fn cards(&self, ids: &[CardId]) -> Vec<Card> {
        ids.iter().filter_map(|&id| Card::find(id, &self.own_cards)).collect()
    }

    pub(super) fn present(&self) -> Vec<PlayerId> {
        self.seats.iter().filter(|seat| seat.present).map(|seat| seat.player.id).collect()
    }

    pub(super) fn seat(&self, id: PlayerId) -> &Seat {
        &self.seats[self.position(id)]
    }

    pub(super) fn seat_mut(&mut self, id: PlayerId) -> &mut Seat {
        let at = self.position(id);
        &mut self.seats[at]
    }

    pub(super) fn position(&self, id: PlayerId) -> usize {
        let at = self.seats.iter().position(|seat| seat.player.id == id);
        at.expect("ids are checked against a list before they are used")
    }

    pub(super) fn part(&self, player: PlayerId) -> Option<&CharacterState> {
        self.parts.iter().find(|part| part.player == player)
    }

    pub(super) fn add_character(
        &mut self,
        player: PlayerId,
        name: Option<Name>,
        pile: Pile,
        cards: Vec<CardId>,
    ) {
        let costume = self.free_costume(pile);
        self.parts.push(CharacterState { player, name, pile, costume, cards, laid: 0, has_refused: false });
    }

    pub(super) fn take_character(&mut self, player: PlayerId) -> Option<CharacterState> {
        let at = self.parts.iter().position(|part| part.player == player)?;
        Some(self.parts.remove(at))
    }

    pub(super) fn part_mut(&mut self, player: PlayerId) -> &mut CharacterState {
        let part = self.parts.iter_mut().find(|part| part.player == player);
        part.expect("a player picks before speaking")
    }
}

#[cfg(test)]
mod tests;
