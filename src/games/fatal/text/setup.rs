//! Setting up Fatal Rendez Vous.

use super::roles;
use crate::games::fatal::{
    Deck, Form, Host, HouseRule, Options, OwnCard, OwnCardError, Preset, Role, SetupError,
};
use crate::party::{Occasion, Player};
use crate::text::{I18n, common, party, t_string};

pub fn why_form(i18n: I18n, form: Form, people: usize) -> String {
    match form {
        Form::Table => t_string!(i18n, setup.why_table, people),
        Form::Mansion(Host::Butler) => t_string!(i18n, setup.why_butler, people),
        Form::Mansion(Host::Tablet) => t_string!(i18n, setup.why_tablet, people),
    }
}

pub fn preset(i18n: I18n, preset: Preset) -> &'static str {
    match preset {
        Preset::FirstGame => t_string!(i18n, setup.first_game),
        Preset::Spicy => t_string!(i18n, setup.spicy),
        Preset::Everything => t_string!(i18n, setup.everything),
    }
}

pub fn deck(i18n: I18n, deck: &Deck) -> String {
    let copies = |role| {
        t_string!(i18n, setup.copies_of, copies = deck.count(role), role = roles::name(i18n, deck, role))
    };
    common::series(i18n, deck.roles().into_iter().map(copies).collect())
}

pub fn error(i18n: I18n, error: SetupError) -> String {
    match error {
        SetupError::HeadCount(error) => party::head_count_error(i18n, error),
        SetupError::NoButler => t_string!(i18n, setup.no_butler).into(),
        SetupError::Inconsistent => t_string!(i18n, common.cannot_deal).into(),
    }
}

pub fn own_card_error(i18n: I18n, error: OwnCardError) -> String {
    match error {
        OwnCardError::NoName => t_string!(i18n, setup.own_card_no_name).into(),
        OwnCardError::NoWords => t_string!(i18n, setup.own_card_no_words).into(),
        OwnCardError::LongName { chars } => {
            t_string!(i18n, setup.own_card_too_long, chars, most = OwnCard::MAX_NAME_CHARS)
        }
        OwnCardError::LongWords { chars } => {
            t_string!(i18n, setup.own_card_too_long, chars, most = OwnCard::MAX_WORDS_CHARS)
        }
    }
}

/// What these options add to the rulebook. `party` is what the line above says, which Family need not repeat.
pub fn additions(i18n: I18n, options: &Options, party: &Options, people: &[Player]) -> String {
    let rules = options.house_rules(people.len());
    let name = |&rule| match rule {
        HouseRule::OneAssassin => t_string!(i18n, setup.adds_one_assassin),
        HouseRule::Witness => t_string!(i18n, setup.adds_witness),
        HouseRule::Personas => t_string!(i18n, setup.adds_personas),
        HouseRule::Ghosts => t_string!(i18n, setup.adds_ghosts),
        HouseRule::Questions => t_string!(i18n, setup.adds_questions),
        HouseRule::Pleas => t_string!(i18n, setup.adds_pleas),
    };
    let is_family = options.occasion == Occasion::Family;
    let added = match rules.is_empty() {
        true => t_string!(i18n, setup.adds_nothing).into(),
        false if is_family && rules == party.house_rules(people.len()) => {
            t_string!(i18n, setup.adds_the_same).into()
        }
        false => t_string!(i18n, setup.it_adds, rules = common::list(i18n, rules.iter().map(name))),
    };
    let keeper = options.keeper_among(people).filter(|_| !options.nearest_form(people.len()).has_butler());
    let sentences = [
        Some(added),
        is_family.then(|| t_string!(i18n, setup.slow_and_gentle).into()),
        keeper.map(|keeper| t_string!(i18n, fatal.in_charge, name = &keeper.name)),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// A house rule's switch: its name, and what it does.
pub fn house_rule(i18n: I18n, rule: HouseRule) -> (&'static str, &'static str) {
    match rule {
        HouseRule::OneAssassin => {
            (t_string!(i18n, setup.one_assassin), t_string!(i18n, setup.one_assassin_hint))
        }
        HouseRule::Witness => (t_string!(i18n, setup.the_witness), t_string!(i18n, setup.witness_hint)),
        HouseRule::Personas => (t_string!(i18n, setup.personas), t_string!(i18n, setup.personas_hint)),
        HouseRule::Ghosts => (t_string!(i18n, setup.ghosts_guesses), t_string!(i18n, setup.ghosts_hint)),
        HouseRule::Questions => {
            (t_string!(i18n, setup.butlers_questions), t_string!(i18n, setup.questions_hint))
        }
        HouseRule::Pleas => (t_string!(i18n, setup.pleas), t_string!(i18n, setup.pleas_hint)),
    }
}

/// The special cards that are in the deck. Empty if there are none.
pub fn specials(i18n: I18n, deck: &Deck) -> String {
    let specials = deck.roles().into_iter().filter(|role| !matches!(role, Role::Guest | Role::Assassin));
    match common::list(i18n, specials.map(|role| roles::name(i18n, deck, role))) {
        cards if cards.is_empty() => cards,
        cards => t_string!(i18n, setup.with_cards, cards),
    }
}

/// Empty if every special card that was chosen is dealt.
pub fn left_out(i18n: I18n, options: &Options, people: usize) -> String {
    let chosen = Deck::of(&options.specials).with_own_card(options.own_card.as_ref());
    match common::list(
        i18n,
        options.left_out(people).into_iter().map(|role| roles::name(i18n, &chosen, role)),
    ) {
        cards if cards.is_empty() => cards,
        cards => t_string!(i18n, setup.left_out, cards),
    }
}

/// Why a rematch has stopped at set-up.
pub fn another_game(i18n: I18n, form: Form, options: &Options, people: usize) -> String {
    let (news, why) = (t_string!(i18n, setup.another_game), why_form(i18n, form, people));
    format!("{news} {why} {}", left_out(i18n, options, people)).trim_end().into()
}
