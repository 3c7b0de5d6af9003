//! What each card is, and what it tells its holder.

use crate::games::fatal::{ButlerSeat, Deck, Form, Persona, Role};
use crate::party::Name;
use crate::text::{I18n, LongTexts, t_string};

pub fn name(i18n: I18n, role: Role) -> &'static str {
    match role {
        Role::Guest => t_string!(i18n, roles.guest.name),
        Role::Assassin => t_string!(i18n, roles.assassin.name),
        Role::Cardiaque => t_string!(i18n, roles.cardiaque.name),
        Role::Insomniaque => t_string!(i18n, roles.insomniaque.name),
        Role::Vampire => t_string!(i18n, roles.vampire.name),
        Role::Vamp => t_string!(i18n, roles.vamp.name),
        Role::Alchimiste => t_string!(i18n, roles.alchimiste.name),
        Role::Myope => t_string!(i18n, roles.myope.name),
    }
}

pub fn summary(i18n: I18n, role: Role) -> &'static str {
    match role {
        Role::Guest => t_string!(i18n, roles.guest.summary),
        Role::Assassin => t_string!(i18n, roles.assassin.summary),
        Role::Cardiaque => t_string!(i18n, roles.cardiaque.summary),
        Role::Insomniaque => t_string!(i18n, roles.insomniaque.summary),
        Role::Vampire => t_string!(i18n, roles.vampire.summary),
        Role::Vamp => t_string!(i18n, roles.vamp.summary),
        Role::Alchimiste => t_string!(i18n, roles.alchimiste.summary),
        Role::Myope => t_string!(i18n, roles.myope.summary),
    }
}

/// What a held card says.
pub fn in_brief(i18n: I18n, role: Role, form: Form) -> &'static str {
    match role {
        Role::Guest if form == Form::Table => t_string!(i18n, roles.guest.table_brief),
        Role::Guest => t_string!(i18n, roles.guest.mansion_brief),
        Role::Assassin if form == Form::Table => t_string!(i18n, roles.assassin.table_brief),
        Role::Assassin => t_string!(i18n, roles.assassin.mansion_brief),
        Role::Cardiaque => t_string!(i18n, roles.cardiaque.brief),
        Role::Insomniaque => t_string!(i18n, roles.insomniaque.brief),
        Role::Vampire => t_string!(i18n, roles.vampire.brief),
        Role::Vamp => t_string!(i18n, roles.vamp.brief),
        Role::Alchimiste => t_string!(i18n, roles.alchimiste.brief),
        Role::Myope => t_string!(i18n, roles.myope.brief),
    }
}

pub fn for_the_butler(i18n: I18n, seat: &ButlerSeat) -> String {
    let role = name(i18n, seat.role);
    if seat.charmed { t_string!(i18n, roles.under_the_charm, role) } else { role.into() }
}

pub fn instructions(i18n: I18n, role: Role, form: Form, deck: &Deck) -> String {
    let at_table = form == Form::Table;
    let card = match role {
        Role::Guest if at_table => t_string!(i18n, roles.guest.table_card),
        Role::Guest => t_string!(i18n, roles.guest.mansion_card),
        Role::Assassin if at_table => t_string!(i18n, roles.assassin.table_card),
        Role::Assassin => t_string!(i18n, roles.assassin.mansion_card),
        Role::Cardiaque => t_string!(i18n, roles.cardiaque.card),
        Role::Insomniaque => t_string!(i18n, roles.insomniaque.card),
        Role::Vampire => t_string!(i18n, roles.vampire.card),
        Role::Vamp => t_string!(i18n, roles.vamp.card),
        Role::Alchimiste => t_string!(i18n, roles.alchimiste.card),
        Role::Myope => t_string!(i18n, roles.myope.card),
    };
    let warning = match role {
        Role::Assassin if deck.has(Role::Vampire) => t_string!(i18n, roles.beware_fangs),
        _ if at_table || matches!(role, Role::Assassin | Role::Myope) => t_string!(i18n, roles.never_tell),
        _ => t_string!(i18n, roles.beware_wink),
    };
    format!("{card} {warning}")
}

pub fn persona(i18n: I18n, texts: LongTexts, name: &Name, persona: Persona) -> String {
    let (title, quirk) = title_and_quirk(texts, persona);
    t_string!(i18n, roles.persona, name, title, quirk)
}

pub fn your_persona(i18n: I18n, texts: LongTexts, persona: Persona) -> String {
    let (title, quirk) = title_and_quirk(texts, persona);
    t_string!(i18n, roles.you_play, title, quirk)
}

pub(super) fn title_and_quirk(texts: LongTexts, persona: Persona) -> (String, String) {
    let row = texts.row(super::PERSONAS_FILE, &persona.id());
    let (title, quirk) = row.split_once('\t').unwrap_or_default();
    (title.into(), quirk.into())
}
