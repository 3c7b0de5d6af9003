use crate::games::fatal::{Deck, Form, HouseRule, HouseRules, Options, Topic};
use crate::party::{Player, Roster};
use crate::store::Settings;
use crate::ui::state::{Saved, use_roster, use_settings};
use leptos::prelude::*;

/// The host's choices and those present, with what follows from the two.
#[derive(Clone, Copy)]
pub struct SetupChoices {
    pub options: Memo<Options>,
    pub people: Memo<Vec<Player>>,
    /// The form that the head count gives, or the nearest while it gives none.
    pub form: Memo<Form>,
    /// Empty while the head count suits no game.
    pub deck: Memo<Deck>,
    pub settings: Saved<Settings>,
}

impl SetupChoices {
    pub fn new() -> Self {
        let (settings, roster) = (use_settings(), use_roster());
        let options = Memo::new(move |_| settings.with(|settings| settings.fatal.clone()));
        let people = Memo::new(move |_| roster.with(Roster::present));
        let form = Memo::new(move |_| options.read().nearest_form(people.read().len()));
        let deck = Memo::new(move |_| options.read().deck(people.read().len()).unwrap_or(Deck::of(&[])));
        Self { options, people, form, deck, settings }
    }

    pub fn head_count(self) -> usize {
        self.people.read().len()
    }

    pub fn has(self, rule: HouseRule) -> bool {
        self.options.read().has(rule, self.head_count())
    }

    pub fn lesson(self) -> Vec<Topic> {
        let house_rules =
            HouseRules { witness: self.has(HouseRule::Witness), ghosts: self.has(HouseRule::Ghosts) };
        let count = self.settings.with(|settings| settings.night_count);
        match self.options.read().form(self.head_count()) {
            Ok(form) => Topic::lesson(form, &self.deck.read(), house_rules, count),
            Err(_) => Topic::overview(),
        }
    }

    pub fn change(self, change: impl FnOnce(&mut Options)) {
        self.settings.change(|settings| change(&mut settings.fatal));
    }
}
