//! Every hand of a round, for the players' phones.

use super::{Game, HandView, PublicView, Stage, Way};
use crate::games::dating::Regions;
use crate::games::dating::link::{Code, Handout, PhoneHand};

impl Game {
    /// Every hand as it was dealt for this round, so that a late scan shows the same numbers.
    /// There are none unless the room chose to play on phones.
    pub fn codes(&self, language: &str, regions: Regions) -> Vec<Code> {
        let view = self.public_view();
        if !view.has_codes() {
            return Vec::new();
        }
        let hands = self.seats.iter().filter(|seat| seat.present).map(|seat| PhoneHand {
            player: seat.player.clone(),
            is_resting: seat.player.id != self.suitor && !view.rivals.contains(&seat.player.id),
            first_number: 1,
            view: HandView {
                cards: self.cards(&seat.places.concat()),
                new: seat.new_cards(),
                discards_allowed: self.discards_allowed(),
            },
        });
        let handout = Handout {
            language: language.into(),
            regions,
            edition: self.house_rules.edition,
            round: view.round,
            rounds: view.rounds,
            suitor_traits: view.character_of(self.suitor).map_or(Vec::new(), |suitor| suitor.traits),
            suitor: view.suitor.name,
            hands: hands.collect(),
        };
        handout.codes()
    }
}

impl PublicView {
    pub fn has_codes(&self) -> bool {
        self.variant.way == Way::Phones && !matches!(self.stage, Stage::BetweenRounds { .. } | Stage::Over)
    }
}
