//! What characters are called.

use super::in_edition;
use crate::games::dating::{Character, Edition, Pile, PublicView};
use crate::party::{Name, Player};
use crate::text::{I18n, t_string};

/// The first names that a pile's characters are offered.
pub fn names(i18n: I18n, pile: Pile) -> Vec<Name> {
    let names = match pile {
        Pile::Women => t_string!(i18n, dating.women_names),
        Pile::Men => t_string!(i18n, dating.men_names),
    };
    names.split(',').filter_map(|name| Name::new(name).ok()).collect()
}

pub fn name(i18n: I18n, character: &Character) -> Name {
    character.name.clone().unwrap_or_else(|| character.name_or_one_of(&names(i18n, character.pile)))
}

/// The player's own name, until their character is on the table.
pub fn suitor(i18n: I18n, view: &PublicView) -> Name {
    view.character_of(view.suitor.id).map_or(view.suitor.name.clone(), |character| name(i18n, &character))
}

/// "Margot and Gaston".
pub fn list<'a>(i18n: I18n, characters: impl IntoIterator<Item = &'a Character>) -> String {
    super::common::list(i18n, characters.into_iter().map(|character| name(i18n, character).to_string()))
}

/// For a tile: the character's name and portrait, under its player's id.
pub fn as_player(i18n: I18n, character: &Character) -> Player {
    Player::new(character.player.id, name(i18n, character)).with_portrait(character.portrait)
}

pub fn played_by(i18n: I18n, character: &Character) -> String {
    t_string!(i18n, dating.played_by, player = &character.player.name)
}

pub fn suitor_played_by(i18n: I18n, edition: Edition, character: &Character) -> String {
    in_edition!(i18n, edition, suitor_played_by, player = &character.player.name)
}
