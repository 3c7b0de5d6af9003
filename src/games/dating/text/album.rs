//! The words of the album.

use super::{cards, characters, in_edition, play};
use crate::games::dating::album::{Album, Page, Partner};
use crate::games::dating::{Character, Couple, PublicView};
use crate::text::{I18n, LongTexts};

pub fn album(i18n: I18n, texts: LongTexts, view: &PublicView) -> Album {
    let edition = view.house_rules.edition;
    let partner = |character: &Character| Partner {
        portrait: character.portrait,
        player: character.player.portrait(),
        name: characters::name(i18n, character).to_string(),
        played_by: characters::played_by(i18n, character),
        cards: character.traits.iter().map(|card| cards::words(texts, card)).collect(),
    };
    let page = |couple: &Couple| Page {
        partners: [&couple.suitor, &couple.chosen].map(partner),
        epilogue: play::epilogue(texts, couple),
    };
    Album {
        edition,
        title: in_edition!(i18n, edition, the_couples).into(),
        subtitle: format!("{} · {}", play::game_name(i18n, edition), play::winners(i18n, view)),
        pages: view.couples.iter().map(page).collect(),
    }
}
