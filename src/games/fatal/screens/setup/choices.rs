use crate::games::fatal::rules::forecast;
use crate::games::fatal::{Deck, Form, Host, HouseRules, MAX_PEOPLE, Options, SetupError, Topic};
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
    pub deck: Memo<Result<Deck, SetupError>>,
    settings: Saved<Settings>,
}

impl SetupChoices {
    pub fn new() -> Self {
        let (settings, roster) = (use_settings(), use_roster());
        let options = Memo::new(move |_| settings.with(|settings| settings.fatal.clone()));
        let people = Memo::new(move |_| roster.with(Roster::present));
        let form = Memo::new(move |_| {
            let count = people.read().len();
            let nearest = if count > MAX_PEOPLE { Form::Mansion(Host::Butler) } else { Form::Table };
            options.read().form(count).unwrap_or(nearest)
        });
        let deck =
            Memo::new(move |_| options.read().cards(people.read().len()).map(|cards| Deck::of(&cards)));
        Self { options, people, form, deck, settings }
    }

    pub fn head_count(self) -> usize {
        self.people.read().len()
    }

    pub fn deck_or_base(self) -> Deck {
        self.deck.get().unwrap_or(Deck::of(&[]))
    }

    pub fn minutes(self) -> Option<usize> {
        let discussion = self.settings.with(|settings| settings.discussion_minutes);
        Some(forecast::minutes(
            self.form.get(),
            self.deck.get().ok()?.size(),
            self.options.read().voting,
            discussion,
        ))
    }

    pub fn lesson(self) -> Vec<Topic> {
        let options = self.options.read();
        let house_rules = HouseRules { witness: options.witness, ghosts: options.ghosts };
        match options.form(self.head_count()) {
            Ok(form) => Topic::lesson(form, &self.deck_or_base(), house_rules),
            Err(_) => Topic::overview(),
        }
    }

    pub fn change(self, change: impl FnOnce(&mut Options)) {
        self.settings.change(|settings| change(&mut settings.fatal));
    }
}
