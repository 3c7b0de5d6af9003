//! The end of Fatal Rendez Vous, and its story.

use super::fatal::{fate, in_character, names, turn_name};
use super::long_texts::LongTexts;
use super::phrases::{I18n, i18n::t_string};
use super::{party, roles};
use crate::fatal::{Ending, Event, FinalCard, PublicView, Role, Side, Story};
use crate::{party::PlayerId, session::Mark};

pub fn winner(i18n: I18n, winner: Option<Side>) -> &'static str {
    match winner {
        Some(Side::Guests) => t_string!(i18n, story.guests_win),
        Some(Side::Assassins) => t_string!(i18n, story.assassins_win),
        None => t_string!(i18n, story.nobody_wins),
    }
}

pub fn ending(i18n: I18n, view: &PublicView, story: &Story) -> String {
    match story.ending {
        Ending::Murder(id) => t_string!(i18n, story.last_victim, name = view.name(id)),
        Ending::Sacrifice(id) => {
            let role =
                view.seat(id).and_then(|seat| seat.shown_card).map_or("", |role| roles::name(i18n, role));
            t_string!(i18n, story.last_sacrifice, name = view.name(id), role)
        }
        Ending::BothJailed => t_string!(i18n, story.both_jailed).into(),
        Ending::WeekendOver => t_string!(i18n, story.weekend_over).into(),
        Ending::Departure(id) if story.winner.is_none() => {
            t_string!(i18n, story.assassin_left, name = view.name(id))
        }
        Ending::Departure(id) => t_string!(i18n, story.left, name = view.name(id)),
    }
}

pub fn final_note(i18n: I18n, card: &FinalCard) -> String {
    let swap = (card.dealt != card.role)
        .then(|| t_string!(i18n, story.began_as, role = roles::name(i18n, card.dealt)));
    let notes = [card.won.then(|| t_string!(i18n, story.wins)), Some(fate(i18n, card.fate)), swap.as_deref()];
    notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn first_assassins(i18n: I18n, story: &Story) -> String {
    let dealt = story.cards.iter().filter(|card| card.dealt == Role::Assassin);
    t_string!(i18n, story.dealt_assassins, names = party::names(i18n, dealt.map(|card| &card.player)))
}

pub fn event(i18n: I18n, texts: LongTexts, view: &PublicView, event: Event) -> String {
    let name = |id| view.name(id);
    let hand = |by: Option<PlayerId>| by.map_or(t_string!(i18n, story.unknown_hand), name);
    match event {
        Event::Murder { victim, by } => {
            t_string!(
                i18n,
                story.murdered_by,
                victim = in_character(i18n, texts, view, victim),
                by = hand(by)
            )
        }
        Event::Revived { victim, by } => t_string!(i18n, story.revived, victim = name(victim), by = hand(by)),
        Event::Swap { striker, vampire } => {
            t_string!(i18n, story.swapped, striker = name(striker), vampire = name(vampire))
        }
        Event::WinkUnseen { myope, by } => {
            t_string!(i18n, story.wink_unseen, myope = name(myope), by = hand(by))
        }
        Event::NobodyDied => t_string!(i18n, story.no_murder).into(),
        Event::Kiss { vamp, target, charmed: true } => {
            t_string!(i18n, story.charmed, vamp = name(vamp), target = name(target))
        }
        Event::Kiss { vamp, target, charmed: false } => {
            t_string!(i18n, story.kiss_unseen, vamp = name(vamp), target = name(target))
        }
        Event::Jailed { pair, guilty } => {
            let names = names(i18n, view, &pair);
            match guilty {
                [false, false] => t_string!(i18n, story.jailed_innocents, names),
                [true, true] => t_string!(i18n, story.jailed_both, names),
                [_, second] => {
                    t_string!(i18n, story.jailed_one, names, guilty = name(pair[usize::from(second)]))
                }
            }
        }
        Event::Sacrificed { player, role } => {
            t_string!(i18n, story.last_sacrifice, name = name(player), role = roles::name(i18n, role))
        }
        Event::WentHome(player) => t_string!(i18n, story.left, name = name(player)),
    }
}

pub fn mark(i18n: I18n, view: &PublicView, mark: Mark) -> String {
    let when = |turn| turn_name(i18n, view.form, turn);
    match mark {
        Mark::LookedAgain { player, turn } => {
            t_string!(i18n, story.looked_again, when = when(turn), name = view.name(player))
        }
        Mark::UndidReveal { turn } => t_string!(i18n, story.undid_reveal, when = when(turn)),
    }
}
