//! What set-up says of a game before it is dealt.

use super::{cards, common, in_edition, party};
use crate::games::dating::{Edition, Library, Options, Remedy, SetupError, Way};
use crate::text::{I18n, t_string};

/// Its name, and a line about it.
pub fn way(i18n: I18n, edition: Edition, way: Way) -> (&'static str, &'static str) {
    match way {
        Way::Tablet => (t_string!(i18n, dating.on_this_tablet), t_string!(i18n, dating.on_this_tablet_hint)),
        Way::Phones => (t_string!(i18n, phones.on_our_phones), t_string!(i18n, phones.on_our_phones_hint)),
        Way::BlindDate => (in_edition!(i18n, edition, blind_date), t_string!(i18n, dating.blind_date_hint)),
    }
}

/// What the occasion of these options adds to the rulebook.
pub fn additions(i18n: I18n, options: &Options, players: usize) -> String {
    let rules = options.house_rules(players);
    let added = [
        rules.questions.then(|| t_string!(i18n, dating.adds_rival_questions)),
        rules.short_evening.then(|| t_string!(i18n, dating.adds_short_evening)),
    ];
    let added = common::list(i18n, added.into_iter().flatten());
    let added = (!added.is_empty()).then(|| t_string!(i18n, setup.it_adds, rules = added));
    match (rules.edition, added) {
        (Edition::Dating, None) => t_string!(i18n, setup.adds_nothing).into(),
        (Edition::Dating, Some(added)) => format!("{} {added}", t_string!(i18n, dating.for_grown_ups)),
        (Edition::Friends, added) => {
            format!("{} {}", t_string!(i18n, dating.for_a_family), added.unwrap_or_default())
        }
    }
}

/// The game that a deal would give and all else that is on, or why there can be none.
pub fn summary(i18n: I18n, options: &Options, players: usize, library: &Library) -> String {
    match options.piles(players, library) {
        Ok([women, men]) => {
            let game = t_string!(i18n, dating.dating_summary, players, women = women.len(), men = men.len());
            format!("{game} {}", also_on(i18n, options, library))
        }
        Err(cause) => error(i18n, cause),
    }
}

fn also_on(i18n: I18n, options: &Options, library: &Library) -> String {
    let variant = options.variant;
    let switches = [
        (options.wild_cards, t_string!(i18n, dating.on_wild_cards)),
        (options.has_cheeky_cards(), t_string!(i18n, dating.on_cheeky)),
        (options.own_cards_only, t_string!(i18n, dating.on_own_cards_only)),
        (variant.faster, t_string!(i18n, dating.on_faster)),
        (variant.lock_in && variant.can_lock_in(), t_string!(i18n, dating.on_lock_in)),
        (variant.guesses_in_secret(), t_string!(i18n, dating.on_secret_guesses)),
        (options.quiet_host, t_string!(i18n, dating.on_quiet_host)),
    ];
    let packs = match &library.packs_in_play(options.edition())[..] {
        [] => None,
        [pack] => Some(t_string!(i18n, dating.on_pack, name = cards::pack_name(i18n, pack))),
        packs => Some(t_string!(i18n, dating.on_packs, packs = packs.len())),
    };
    let timer = variant.pitch_seconds.map(|seconds| t_string!(i18n, dating.on_timer, seconds));
    let switched_on = switches.into_iter().filter(|&(is_on, _)| is_on).map(|(_, words)| words.to_owned());
    match common::list(i18n, packs.into_iter().chain(switched_on).chain(timer)) {
        options if options.is_empty() => options,
        options => t_string!(i18n, dating.also_on, options),
    }
}

pub fn error(i18n: I18n, error: SetupError) -> String {
    match error {
        SetupError::HeadCount(error) => party::head_count_error(i18n, error),
        SetupError::PileTooSmall { pile, has, needs, remedy } => {
            let advice = match remedy {
                Remedy::AllowCheeky => t_string!(i18n, dating.allow_cheeky),
                Remedy::SwitchOnPacks => t_string!(i18n, dating.switch_on_packs),
                Remedy::Unhide => t_string!(i18n, dating.unhide_some),
                Remedy::AllowBuiltIn => t_string!(i18n, dating.allow_built_in),
                Remedy::AddCards => t_string!(i18n, dating.add_or_unhide),
            };
            t_string!(i18n, dating.pile_too_small, pile = cards::pile(i18n, pile), has, needs, advice)
        }
        SetupError::Inconsistent => t_string!(i18n, common.cannot_deal).into(),
    }
}
