//! From the people present and the host's choices to a recorded deal.

use super::form::TABLE_MAX;
use super::{
    Deck, Form, HouseRule, Options, OwnCard, Persona, QuestionDraw, Role, SetupError, Voting, WitnessDraw,
};
use crate::party::{Occasion, Player, PlayerId, all_different, ids};
use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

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
    #[serde(rename = "telling")]
    pub line_set: u8,
    /// An order of the players for each turn, which settles that turn's draw.
    /// Drawing them now means that undo cannot draw again.
    pub lots: Vec<Vec<PlayerId>>,
    /// One for each turn, or none without the witness.
    #[serde(default)]
    pub witness: Vec<WitnessDraw>,
    #[serde(default)]
    pub ghosts: bool,
    pub keeper: Option<PlayerId>,
    #[serde(default)]
    pub pleas: bool,
    /// The story is told in words for children.
    #[serde(default)]
    pub gentle: bool,
    /// Drawn whether or not the butler is quiet, since that can change during the game.
    #[serde(default)]
    pub questions: QuestionDraw,
    pub own_card: Option<OwnCard>,
}

impl Setup {
    pub fn deal(people: &[Player], options: &Options, chance: &mut impl Rng) -> Result<Self, SetupError> {
        let form = options.form(people.len())?;
        let mut cards = options.cards(people.len())?;
        cards.shuffle(chance);
        let has = |rule| options.has(rule, people.len());
        let mut personas: Vec<Persona> = Vec::new();
        if has(HouseRule::Personas) {
            personas.extend(Persona::all());
            personas.shuffle(chance);
        }
        let butler = options.butler_among(people)?;
        let players: Vec<Player> = people.iter().filter(|&person| Some(person) != butler).cloned().collect();
        // Draw lots for this many turns: each turn at the table removes a player, so no game has more.
        let mut lots = vec![ids(&players); TABLE_MAX];
        lots.iter_mut().for_each(|order| order.shuffle(chance));
        let mut witness = Vec::new();
        if has(HouseRule::Witness) {
            let sizes = WitnessDraw::sizes(WitnessDraw::names_for(players.len()));
            witness.extend(sizes.map(|size| WitnessDraw::new(&ids(&players), size, chance)));
        }
        let questions = QuestionDraw::new(&ids(&players), &options.asked, chance);
        let own_card = options.own_card.clone().filter(|_| cards.contains(&Role::Own));
        let keeper = options.keeper_among(people).filter(|_| butler.is_none());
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
            line_set: options.line_set,
            lots,
            witness,
            ghosts: has(HouseRule::Ghosts),
            keeper: keeper.map(|keeper| keeper.id),
            pleas: has(HouseRule::Pleas),
            gentle: options.occasion == Occasion::Family,
            questions,
            own_card,
        })
    }

    /// The deck, if this is a set-up that the rules allow.
    pub(super) fn check(&self) -> Result<Deck, SetupError> {
        self.form.check_players(self.seats.len())?;
        let cards: Vec<Role> = self.seats.iter().map(|seat| seat.role).collect();
        let deck = Deck::of(&cards).with_own_card(self.own_card.as_ref());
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
            && self.lots.iter().all(orders_everyone)
            && self.witness.iter().all(|draw| draw.size >= 2 && orders_everyone(&draw.order))
            && (self.witness.is_empty() || self.form != Form::Table)
            && self.questions.is_sound(&players)
            && (!deck.has(Role::Own) || deck.own_card().is_some_and(|card| card.check().is_ok()))
            && self.keeper.is_none_or(|keeper| players.contains(&keeper));
        if sound { Ok(deck) } else { Err(SetupError::Inconsistent) }
    }
}
