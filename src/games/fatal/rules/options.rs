//! The host's choices, and what follows from them for the people present.

use super::form::{MANSION_MAX, MANSION_MIN, TABLE_MAX, TABLE_MIN};
use super::{Deck, Form, Host, MAX_PEOPLE, Preset, Role, Voting};
use crate::party::{HeadCountError, Player, PlayerId, check_head_count};
use serde::{Deserialize, Serialize};

/// The host's choices. One that does not suit the head count is kept for another evening.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub host: Host,
    pub butler: Option<PlayerId>,
    pub mansion_at_nine: bool,
    pub specials: Vec<Role>,
    pub one_assassin: bool,
    pub voting: Voting,
    pub personas: bool,
    /// Goes up with each deal, so that the narrator moves on to other lines.
    #[serde(rename = "telling")]
    pub line_set: u8,
    #[serde(default)]
    pub witness: bool,
    #[serde(default)]
    pub ghosts: bool,
    /// Who looks after a hosting tablet, in place of the latest to die.
    pub keeper: Option<PlayerId>,
}

/// The house rules that the room must be told of, beyond the deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HouseRules {
    pub witness: bool,
    pub ghosts: bool,
}

impl Options {
    pub fn form(&self, people: usize) -> Result<Form, HeadCountError> {
        check_head_count(people, TABLE_MIN, MAX_PEOPLE)?;
        Ok(match people {
            MANSION_MIN if self.mansion_at_nine => Form::Mansion(Host::Tablet),
            ..=TABLE_MAX => Form::Table,
            MAX_PEOPLE => Form::Mansion(Host::Butler),
            _ => Form::Mansion(self.host),
        })
    }

    /// The form that a rematch would have, if this head count makes it another than the last game's.
    pub fn changed_form(&self, people: usize, last: Form) -> Option<Form> {
        self.form(people).ok().filter(|&form| form != last)
    }

    /// Whether this head count suits both the table and the mansion.
    pub fn may_choose_form(people: usize) -> bool {
        people == MANSION_MIN
    }

    /// Nine leave nobody to spare for a butler, and 34 leave one without a card.
    pub fn may_choose_host(people: usize) -> bool {
        (MANSION_MIN + 1..MAX_PEOPLE).contains(&people)
    }

    /// A preset's cards for this group, or all of them while the head count suits no game.
    pub fn preset(&self, preset: Preset, people: usize) -> Vec<Role> {
        match self.form(people) {
            Ok(form) => preset.specials(form, self.room_for_specials(form, people)),
            Err(_) => preset.specials(Form::Mansion(self.host), MANSION_MAX),
        }
    }

    /// The human butler, if this group's game has one. Nobody becomes it without being chosen.
    pub fn butler_among<'a>(&self, people: &'a [Player]) -> Result<Option<&'a Player>, SetupError> {
        if !self.form(people.len())?.has_butler() {
            return Ok(None);
        }
        people.iter().find(|person| Some(person.id) == self.butler).map(Some).ok_or(SetupError::NoButler)
    }

    pub fn keeper_among<'a>(&self, people: &'a [Player]) -> Option<&'a Player> {
        people.iter().find(|person| Some(person.id) == self.keeper)
    }

    /// The deck, or why a deal would be refused.
    pub fn check(&self, people: &[Player]) -> Result<Deck, SetupError> {
        let cards = self.cards(people.len())?;
        self.butler_among(people).map(|_| Deck::of(&cards))
    }

    /// The special cards that were chosen, and that this form has no use for.
    pub fn left_out(&self, form: Form) -> Vec<Role> {
        Deck::of(&self.specials).roles().into_iter().filter(|role| !role.plays_in(form)).collect()
    }

    /// Whether the house rule that helps the guests in this form is on.
    pub fn is_balanced(&self, form: Form) -> bool {
        if form == Form::Table { self.one_assassin } else { self.witness }
    }

    pub fn set_balanced(&mut self, form: Form, on: bool) {
        if form == Form::Table { self.one_assassin = on } else { self.witness = on }
    }

    fn assassins(&self, form: Form) -> usize {
        if self.one_assassin && form == Form::Table { 1 } else { 2 }
    }

    /// How many of the cards dealt to this group are not Assassins.
    fn room_for_specials(&self, form: Form, people: usize) -> usize {
        people.saturating_sub(usize::from(form.has_butler()) + self.assassins(form))
    }

    /// The narrator has three tellings of each line.
    pub fn next_line_set(&mut self) {
        self.line_set = (self.line_set % 3 + 1) % 3;
    }

    pub fn set_copies(&mut self, role: Role, copies: usize) {
        self.specials.retain(|&other| other != role);
        self.specials.extend(std::iter::repeat_n(role, copies.min(role.limit())));
    }

    /// The cards for this many people, unshuffled.
    pub fn cards(&self, people: usize) -> Result<Vec<Role>, SetupError> {
        let form = self.form(people)?;
        let room = self.room_for_specials(form, people);
        let chosen = Deck::of(&self.specials);
        let mut cards = Vec::new();
        for role in Role::SPECIAL.into_iter().filter(|role| role.plays_in(form)) {
            cards.extend(std::iter::repeat_n(role, chosen.count(role).min(role.limit())));
        }
        if cards.len() > room {
            return Err(SetupError::TooManySpecials { extra: cards.len() - room });
        }
        cards.resize(room, Role::Guest);
        cards.resize(room + self.assassins(form), Role::Assassin);
        Ok(cards)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error(transparent)]
    HeadCount(#[from] HeadCountError),
    #[error("{extra} special cards have no seat")]
    TooManySpecials { extra: usize },
    #[error("no butler has been chosen among those present")]
    NoButler,
    /// No deal could have given this set-up.
    #[error("no deal could have given this set-up")]
    Inconsistent,
}
