//! A rule of thumb for the deck builder, not a measured win rate.

use super::{Deck, Form, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lean {
    /// Towards the Assassins; the one-Assassin house rule would balance it.
    AssassinsAtSmallTable,
    /// Towards the Assassins; this card, if any is left, would help the guests.
    Assassins(Option<Role>),
    Even,
    /// Towards the guests; a second Assassin would balance it.
    GuestsAgainstOne,
    /// Towards the guests; fewer helpful cards would balance it.
    Guests,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub lean: Lean,
    pub split_in_two: bool,
}

const HELP_THE_GUESTS: [Role; 4] = [Role::Insomniaque, Role::Alchimiste, Role::Cardiaque, Role::Myope];

impl Advice {
    pub fn on(form: Form, deck: &Deck) -> Self {
        let players = deck.size();
        let alone = deck.count(Role::Assassin) == 1;
        // How many helpful cards would make the game about even.
        let needed = match form {
            Form::Table if alone => {
                if players <= 6 {
                    0
                } else {
                    -2
                }
            }
            Form::Table => {
                if players <= 6 {
                    3
                } else {
                    1
                }
            }
            Form::Mansion(_) => players as isize / 4 - 2,
        };
        let help: usize = HELP_THE_GUESTS.iter().map(|&role| deck.count(role)).sum();
        let lean = match needed + deck.count(Role::Vampire) as isize - help as isize {
            1.. if form == Form::Table && players <= 6 && !alone => Lean::AssassinsAtSmallTable,
            1.. => Lean::Assassins(
                HELP_THE_GUESTS
                    .into_iter()
                    .find(|&role| role.plays_in(form) && deck.count(role) < role.limit()),
            ),
            -1 | 0 => Lean::Even,
            _ if alone => Lean::GuestsAgainstOne,
            _ => Lean::Guests,
        };
        Self { lean, split_in_two: players > 20 }
    }
}
