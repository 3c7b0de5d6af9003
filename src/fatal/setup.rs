//! From the people present and the host's choices to a recorded deal.

use super::form::{MANSION_MAX, MANSION_MIN, TABLE_MAX, TABLE_MIN};
use super::{Deck, Form, Host, MAX_PEOPLE, Persona, Preset, Role, Voting};
use crate::party::{HeadCountError, Player, PlayerId, all_different, check_head_count, ids};
use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

/// The host's choices. One that does not suit the head count is kept for another evening.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub host: Host,
    /// The first person present, unless this one is there.
    pub butler: Option<PlayerId>,
    pub mansion_at_nine: bool,
    pub specials: Vec<Role>,
    pub one_assassin: bool,
    pub voting: Voting,
    pub personas: bool,
    /// Goes up with each deal, so that the narrator moves on to other lines.
    pub telling: u8,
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

    pub fn butler_among<'a>(&self, people: &'a [Player]) -> Option<&'a Player> {
        people.iter().find(|person| Some(person.id) == self.butler).or(people.first())
    }

    fn assassins(&self, form: Form) -> usize {
        if self.one_assassin && form == Form::Table { 1 } else { 2 }
    }

    /// How many of the cards dealt to this group are not Assassins.
    fn room_for_specials(&self, form: Form, people: usize) -> usize {
        people.saturating_sub(usize::from(form.has_butler()) + self.assassins(form))
    }

    /// The narrator has three tellings of each line.
    pub fn next_telling(&mut self) {
        self.telling = (self.telling % 3 + 1) % 3;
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
    /// No deal could have given this set-up.
    #[error("no deal could have given this set-up")]
    Inconsistent,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealtSeat {
    pub player: Player,
    pub role: Role,
    pub persona: Option<String>,
}

/// All that was chosen or left to chance before the first card shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub form: Form,
    pub butler: Option<Player>,
    pub seats: Vec<DealtSeat>,
    pub voting: Voting,
    pub telling: u8,
    /// An order of the players for each turn, which settles that turn's draw.
    /// Drawing them now means that undo cannot draw again.
    pub lots: Vec<Vec<PlayerId>>,
}

impl Setup {
    pub fn deal(people: &[Player], options: &Options, chance: &mut impl Rng) -> Result<Self, SetupError> {
        let form = options.form(people.len())?;
        let mut cards = options.cards(people.len())?;
        cards.shuffle(chance);
        let mut personas: Vec<Persona> = Vec::new();
        if options.personas && form != Form::Table {
            personas.extend(Persona::all());
            personas.shuffle(chance);
        }
        let butler = options.butler_among(people).filter(|_| form.has_butler());
        let players: Vec<Player> = people.iter().filter(|&person| Some(person) != butler).cloned().collect();
        // Each turn at the table costs a player, so no game has more turns than this.
        let mut lots = vec![ids(&players); TABLE_MAX];
        lots.iter_mut().for_each(|order| order.shuffle(chance));
        let seats = players.into_iter().zip(cards).map(|(player, role)| DealtSeat {
            player,
            role,
            persona: personas.pop().map(Persona::id),
        });
        Ok(Self {
            form,
            butler: butler.cloned(),
            seats: seats.collect(),
            voting: options.voting,
            telling: options.telling,
            lots,
        })
    }

    /// The deck, if this is a set-up that the rules allow.
    pub(super) fn check(&self) -> Result<Deck, SetupError> {
        self.form.check_players(self.seats.len())?;
        let cards: Vec<Role> = self.seats.iter().map(|seat| seat.role).collect();
        let deck = Deck::of(&cards);
        let players: Vec<PlayerId> = self.seats.iter().map(|seat| seat.player.id).collect();
        let orders_everyone = |order: &Vec<PlayerId>| {
            order.len() == players.len() && players.iter().all(|id| order.contains(id))
        };
        let sound = all_different(&players)
            && cards.iter().all(|&role| role.plays_in(self.form) && deck.count(role) <= role.limit())
            && deck.count(Role::Assassin) >= self.form.seats()
            && self.butler.is_some() == self.form.has_butler()
            && self.butler.as_ref().is_none_or(|butler| !players.contains(&butler.id))
            && !self.lots.is_empty()
            && self.lots.iter().all(orders_everyone);
        if sound { Ok(deck) } else { Err(SetupError::Inconsistent) }
    }
}
