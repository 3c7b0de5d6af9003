//! The host's choices, and what follows from them for the people present.

use super::form::{MANSION_MAX, MANSION_MIN, TABLE_MAX, TABLE_MIN};
use super::{
    Deck, Form, Host, HouseRule, MAX_PEOPLE, OwnCard, Preset, Question, Role, Switches, Voting, deck,
};
use crate::party::{HeadCountError, Occasion, Player, PlayerId, check_head_count};
use serde::{Deserialize, Serialize};

/// The host's choices. One that does not suit the head count is kept for another evening.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    #[serde(default)]
    pub occasion: Occasion,
    #[serde(default)]
    pub switches: Switches,
    pub host: Host,
    pub butler: Option<PlayerId>,
    pub mansion_at_nine: bool,
    /// In the order that they were chosen. The last are left out if there are too few seats.
    pub specials: Vec<Role>,
    /// It is dealt while `specials` holds [`Role::Own`].
    pub own_card: Option<OwnCard>,
    pub voting: Voting,
    /// Goes up with each deal, so that the narrator moves on to other lines.
    #[serde(rename = "telling")]
    pub line_set: u8,
    /// The butler's questions that have been put, the latest last.
    #[serde(default)]
    pub asked: Vec<Question>,
    /// Who looks after a hosting tablet, in place of the latest to die.
    pub keeper: Option<PlayerId>,
}

impl Options {
    /// Drops whatever was switched by hand, so that the occasion is all that it says it is.
    pub fn choose(&mut self, occasion: Occasion) {
        (self.occasion, self.switches) = (occasion, Switches::default());
        if occasion != Occasion::Family {
            self.keeper = None;
        }
        if !occasion.has_house_rules() {
            self.set_copies(Role::Own, 0);
        }
    }

    /// Whether a game for this many people has a house rule.
    pub fn has(&self, rule: HouseRule, people: usize) -> bool {
        let form = self.nearest_form(people);
        let by_occasion = || rule.comes_with(self.occasion, form, cards_dealt(form, people));
        rule.plays_in(form) && self.switches.of(rule).unwrap_or_else(by_occasion)
    }

    pub fn house_rules(&self, people: usize) -> Vec<HouseRule> {
        HouseRule::ALL.into_iter().filter(|&rule| self.has(rule, people)).collect()
    }

    /// This one is read as a game goes, so that the butler can be quietened at any time.
    pub fn asks_questions(&self) -> bool {
        self.switches.questions.unwrap_or(self.occasion.has_house_rules())
    }

    /// The form that the head count gives, or the nearest while it gives none.
    pub fn nearest_form(&self, people: usize) -> Form {
        self.form(people).unwrap_or(if people > MAX_PEOPLE {
            Form::Mansion(Host::Butler)
        } else {
            Form::Table
        })
    }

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

    /// A family always has one: the first on the list, until another is chosen.
    pub fn keeper_among<'a>(&self, people: &'a [Player]) -> Option<&'a Player> {
        let chosen = people.iter().find(|person| Some(person.id) == self.keeper);
        chosen.or(people.first().filter(|_| self.occasion == Occasion::Family))
    }

    /// The deck, or why a deal would be refused.
    pub fn check(&self, people: &[Player]) -> Result<Deck, SetupError> {
        self.butler_among(people)?;
        Ok(self.deck(people.len())?)
    }

    pub fn deck(&self, people: usize) -> Result<Deck, HeadCountError> {
        Ok(Deck::of(&self.cards(people)?).with_own_card(self.own_card.as_ref()))
    }

    /// The special card that a rematch offers to add.
    pub fn next_special(&self, people: usize) -> Option<Role> {
        deck::next_special(self.form(people).ok()?, &self.deck(people).ok()?)
    }

    /// The special cards that were chosen, and that this group's game has no use or no seat for.
    pub fn left_out(&self, people: usize) -> Vec<Role> {
        let (chosen, Ok(dealt)) = (Deck::of(&self.specials), self.deck(people)) else { return Vec::new() };
        chosen
            .roles()
            .into_iter()
            .filter(|&role| dealt.count(role) < chosen.count(role).min(role.limit()))
            .collect()
    }

    fn assassins(&self, people: usize) -> usize {
        if self.has(HouseRule::OneAssassin, people) { 1 } else { 2 }
    }

    /// How many of the cards dealt to this group are not Assassins.
    fn room_for_specials(&self, form: Form, people: usize) -> usize {
        cards_dealt(form, people).saturating_sub(self.assassins(people))
    }

    /// The narrator has three tellings of each line.
    pub fn next_line_set(&mut self) {
        self.line_set = (self.line_set % 3 + 1) % 3;
    }

    pub fn set_copies(&mut self, role: Role, copies: usize) {
        self.specials.retain(|&other| other != role);
        self.specials.extend(std::iter::repeat_n(role, copies.min(role.limit())));
    }

    /// Takes the place of the preset before it, and leaves a card of one's own as it is.
    pub fn set_preset(&mut self, preset: Preset, people: usize) {
        self.specials.retain(|&role| role == Role::Own);
        self.specials.extend(self.preset(preset, people));
    }

    pub fn note_asked(&mut self, question: Question) {
        self.asked.retain(|&other| other != question);
        self.asked.push(question);
    }

    /// The cards for this many people, unshuffled.
    pub fn cards(&self, people: usize) -> Result<Vec<Role>, HeadCountError> {
        let form = self.form(people)?;
        let room = self.room_for_specials(form, people);
        let mut cards = Vec::new();
        for &role in &self.specials {
            let exists = Role::SPECIAL.contains(&role) || (role == Role::Own && self.own_card.is_some());
            if exists && role.plays_in(form) && Deck::of(&cards).count(role) < role.limit() {
                cards.push(role);
            }
        }
        cards.truncate(room);
        cards.sort_by_cached_key(|&role| role as usize);
        cards.resize(room, Role::Guest);
        cards.resize(room + self.assassins(people), Role::Assassin);
        Ok(cards)
    }
}

fn cards_dealt(form: Form, people: usize) -> usize {
    people.saturating_sub(usize::from(form.has_butler()))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error(transparent)]
    HeadCount(#[from] HeadCountError),
    #[error("no butler has been chosen among those present")]
    NoButler,
    /// No deal could have given this set-up.
    #[error("no deal could have given this set-up")]
    Inconsistent,
}
