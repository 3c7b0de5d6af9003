//! The house rules that an occasion chooses, and that a host can then switch one by one.

use super::Form;
use super::forecast::{POOR_CHANCE, blind_chance};
use crate::party::Occasion;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseRule {
    OneAssassin,
    Witness,
    Personas,
    Ghosts,
    Questions,
    Pleas,
}

impl HouseRule {
    pub const ALL: [Self; 6] =
        [Self::OneAssassin, Self::Witness, Self::Personas, Self::Ghosts, Self::Questions, Self::Pleas];

    pub fn plays_in(self, form: Form) -> bool {
        match self {
            Self::OneAssassin => form == Form::Table,
            Self::Witness => form != Form::Table,
            _ => true,
        }
    }

    /// Whether an occasion has it, in a game of this many cards.
    pub(super) fn comes_with(self, occasion: Occasion, form: Form, cards: usize) -> bool {
        let helps_the_guests = matches!(self, Self::OneAssassin | Self::Witness);
        occasion.has_house_rules() && (!helps_the_guests || blind_chance(form, cards, 2) < POOR_CHANCE)
    }
}

/// What a host has switched on or off. `None` follows the occasion. These are saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Switches {
    pub one_assassin: Option<bool>,
    pub witness: Option<bool>,
    pub personas: Option<bool>,
    pub ghosts: Option<bool>,
    pub questions: Option<bool>,
    pub pleas: Option<bool>,
}

impl Switches {
    pub fn of(mut self, rule: HouseRule) -> Option<bool> {
        *self.slot(rule)
    }

    pub fn set(&mut self, rule: HouseRule, is_on: bool) {
        *self.slot(rule) = Some(is_on);
    }

    fn slot(&mut self, rule: HouseRule) -> &mut Option<bool> {
        match rule {
            HouseRule::OneAssassin => &mut self.one_assassin,
            HouseRule::Witness => &mut self.witness,
            HouseRule::Personas => &mut self.personas,
            HouseRule::Ghosts => &mut self.ghosts,
            HouseRule::Questions => &mut self.questions,
            HouseRule::Pleas => &mut self.pleas,
        }
    }
}

/// Those of a dealt game that the room must be told of, beyond the deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HouseRules {
    pub witness: bool,
    pub ghosts: bool,
}
