//! What each card is, and what it tells its holder.

use crate::games::fatal::narration::NightCount;
use crate::games::fatal::{ButlerSeat, Deck, Form, Persona, Role};
use crate::party::{Name, unicode::isolated};
use crate::text::{I18n, LongTexts, t_string};

/// One phrase of a card's table in `roles.toml`. A phrase's key can only be passed to a macro.
macro_rules! of_card {
    ($i18n:ident, $role:ident, $key:ident, $own:expr) => {
        match $role {
            Role::Guest => t_string!($i18n, roles.guest.$key).into(),
            Role::Assassin => t_string!($i18n, roles.assassin.$key).into(),
            Role::Cardiaque => t_string!($i18n, roles.cardiaque.$key).into(),
            Role::Insomniaque => t_string!($i18n, roles.insomniaque.$key).into(),
            Role::Vampire => t_string!($i18n, roles.vampire.$key).into(),
            Role::Vamp => t_string!($i18n, roles.vamp.$key).into(),
            Role::Alchimiste => t_string!($i18n, roles.alchimiste.$key).into(),
            Role::Myope => t_string!($i18n, roles.myope.$key).into(),
            Role::Own => $own,
        }
    };
}

/// A card of one's own takes its name from the deck.
pub fn name(i18n: I18n, deck: &Deck, role: Role) -> String {
    let own = || deck.own_card().map_or(t_string!(i18n, roles.own.name).into(), |card| isolated(card.name()));
    of_card!(i18n, role, name, own())
}

/// Its name in the French box, where that is another.
pub fn box_name(i18n: I18n, deck: &Deck, role: Role) -> Option<String> {
    let boxed: String = of_card!(i18n, role, box_name, return None);
    (boxed != name(i18n, deck, role)).then_some(boxed)
}

pub fn both_names(i18n: I18n, deck: &Deck, role: Role) -> String {
    let name = name(i18n, deck, role);
    box_name(i18n, deck, role).map_or(name.clone(), |boxed| format!("{name} ({boxed})"))
}

pub fn summary(i18n: I18n, deck: &Deck, role: Role) -> String {
    let own =
        || deck.own_card().map_or(t_string!(i18n, roles.own.summary).into(), |card| isolated(card.words()));
    of_card!(i18n, role, summary, own())
}

pub fn for_the_butler(i18n: I18n, deck: &Deck, seat: &ButlerSeat) -> String {
    let role = name(i18n, deck, seat.role);
    if seat.charmed { t_string!(i18n, roles.under_the_charm, role) } else { role }
}

/// What a held card says: how its holder wins, what to do by night and by day, and their power.
pub fn instructions(i18n: I18n, role: Role, form: Form, deck: &Deck, count: NightCount) -> Vec<String> {
    let (at_table, is_assassin) = (form == Form::Table, role == Role::Assassin);
    let goal = match (is_assassin, at_table) {
        (true, true) => t_string!(i18n, roles.assassins_win_table),
        (true, false) => t_string!(i18n, roles.assassins_win_mansion),
        (false, true) => t_string!(i18n, roles.guests_win_table),
        (false, false) => t_string!(i18n, roles.guests_win_mansion),
    };
    let night = match role {
        Role::Assassin if at_table => t_string!(i18n, roles.strike_table),
        Role::Assassin => t_string!(i18n, roles.strike_mansion),
        Role::Vampire => t_string!(i18n, roles.show_fangs),
        Role::Cardiaque => t_string!(i18n, roles.count_is_short),
        _ if count == NightCount::Aloud => t_string!(i18n, roles.count_is_aloud),
        _ => t_string!(i18n, roles.count_is_silent),
    };
    let day = match role {
        Role::Assassin => t_string!(i18n, roles.give_the_wink),
        Role::Myope => t_string!(i18n, roles.ignore_the_wink),
        _ => t_string!(i18n, roles.if_winked_at),
    };
    let power = match is_assassin && deck.has(Role::Vampire) {
        true => t_string!(i18n, roles.beware_fangs).into(),
        false => of_card!(i18n, role, power, summary(i18n, deck, role)),
    };
    // With no special card in the deck there are no powers to tell of, so every card is a sentence shorter.
    let has_powers = deck.roles().len() > 2 || !deck.has(Role::Guest);
    [Some(goal.into()), Some(night.into()), (!at_table).then(|| day.into()), has_powers.then_some(power)]
        .into_iter()
        .flatten()
        .collect()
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
