//! Setting up Fatal Rendez Vous.

use super::Lang;
use crate::fatal::{Advice, Deck, Form, Host, Lean, Preset, SetupError};

phrases! {
    why_table(people: usize) => "{people} people: the table game, for 5 to 9. Everyone stays seated and the tablet hosts.", "{people} personnes : on joue à table, comme toujours de 5 à 9. Tout le monde reste assis et la tablette anime.";
    why_butler(people: usize) => "{people} people: the mansion game, for 10 and more. One of you is the butler and gets no card.", "{people} personnes : on joue au manoir, comme toujours à partir de 10. L’une d’elles fait le majordome, sans carte.";
    why_tablet(people: usize) => "{people} people: enough for the mansion game. The tablet is the butler, so everyone plays.", "{people} personnes : assez pour jouer au manoir. La tablette fait le majordome, tout le monde joue.";
    where_to_play => "Nine can play either way", "À neuf, les deux sont possibles";
    at_the_table => "At the table", "À table";
    in_the_mansion => "In the mansion", "Au manoir";
    who_hosts => "The butler", "Le majordome";
    human_butler => "One of us", "L’un de nous";
    tablet_butler => "The tablet", "La tablette";
    butler_is(name: &str) => "Butler: {name}", "Majordome : {name}";
    choose_butler => "Choose the butler", "Choisir le majordome";
    votes => "Votes", "Les votes";
    by_pointing => "By pointing", "Du doigt";
    secret_ballots => "Secret ballots", "À bulletin secret";
    personas => "Personas", "Personnages";
    personas_hint => "Everyone gets a public character to act. It says nothing about their card.", "Chacun reçoit un personnage public à jouer, sans lien avec sa carte.";

    the_deck => "The deck", "Le paquet";
    presets => "Ready-made decks", "Paquets tout prêts";
    one_assassin => "One Assassin only", "Un seul Assassin";
    one_assassin_hint => "A house rule, suggested for five or six players.", "Une règle maison, conseillée à cinq ou six.";
    needs_daytime => "Mansion only: the table has no daytime murder.", "Manoir seulement : pas de meurtre de jour à table.";
    one_fewer(role: &str) => "One {role} fewer", "Une carte {role} de moins";
    one_more(role: &str) => "One more {role}", "Une carte {role} de plus";
    too_many_specials(cards: &str) => "There are more special cards than seats: remove {cards}.", "Il y a plus de cartes spéciales que de places : retirez {cards}.";
    cannot_deal => "These cards cannot be dealt.", "Impossible de distribuer ces cartes.";
    leans_to_assassins(role: &str) => "This leans towards the Assassins. Add the {role} card to help the guests.", "Avantage aux Assassins. Ajoutez la carte {role} pour aider les invités.";
}

impl Lang {
    pub fn why_form(self, form: Form, people: usize) -> String {
        match form {
            Form::Table => self.why_table(people),
            Form::Mansion(Host::Butler) => self.why_butler(people),
            Form::Mansion(Host::Tablet) => self.why_tablet(people),
        }
    }

    pub fn preset(self, preset: Preset) -> &'static str {
        match preset {
            Preset::FirstGame => self.pick("First game", "Découverte"),
            Preset::Spicy => self.pick("Spicy", "Relevé"),
            Preset::Everything => self.pick("Everything", "La totale"),
        }
    }

    pub fn deck_summary(self, deck: &Deck) -> String {
        let counts = deck
            .roles()
            .into_iter()
            .map(|role| format!("{}\u{a0}×\u{a0}{}", deck.count(role), self.role(role)));
        counts.collect::<Vec<_>>().join(", ")
    }

    pub fn fatal_setup_error(self, error: SetupError) -> String {
        match error {
            SetupError::HeadCount(error) => self.head_count_error(error),
            SetupError::TooManySpecials { extra } => self.too_many_specials(&self.card_count(extra)),
            SetupError::Inconsistent => self.cannot_deal().into(),
        }
    }

    pub fn advice(self, advice: Advice) -> String {
        let lean = match advice.lean {
            Lean::Assassins(Some(role)) => self.leans_to_assassins(self.role(role)),
            Lean::AssassinsAtSmallTable => self
                .pick(
                    "This leans hard towards the Assassins. One Assassin only would balance it.",
                    "Net avantage aux Assassins. Un seul Assassin rétablirait l’équilibre.",
                )
                .into(),
            Lean::Assassins(None) => self
                .pick(
                    "This leans towards the Assassins, even with every helpful card.",
                    "Avantage aux Assassins, même avec toutes les cartes utiles.",
                )
                .into(),
            Lean::Even => {
                self.pick("This should be about even.", "La partie devrait être équilibrée.").into()
            }
            Lean::GuestsAgainstOne => self
                .pick(
                    "This leans towards the guests. A second Assassin would balance it.",
                    "Avantage aux invités. Un second Assassin rétablirait l’équilibre.",
                )
                .into(),
            Lean::Guests => self
                .pick(
                    "This leans towards the guests. Fewer helpful cards would balance it.",
                    "Avantage aux invités. Moins de cartes utiles rétablirait l’équilibre.",
                )
                .into(),
        };
        let split =
            self.pick(" Above 20, two groups play better.", " Au-delà de 20, mieux vaut faire deux groupes.");
        lean + if advice.split_in_two { split } else { "" }
    }
}
