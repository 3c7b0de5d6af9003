//! The end of Fatal Rendez Vous, and its story.

use super::play::{in_character, names, turn_name};
use super::{board, roles};
use crate::games::fatal::{
    Chapter, Deck, Ending, FinalCard, Guess, PublicView, Role, Side, Story, StoryEvent,
};
use crate::party::PlayerId;
use crate::session::Mark;
use crate::text::{I18n, LongTexts, party, t_string};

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
            let role = view
                .seat(id)
                .and_then(|seat| seat.shown_card)
                .map_or(String::new(), |role| roles::name(i18n, &view.deck, role));
            t_string!(i18n, story.last_sacrifice, name = view.name(id), role)
        }
        Ending::BothJailed => t_string!(i18n, story.both_jailed).into(),
        Ending::WeekendOver => t_string!(i18n, story.weekend_over).into(),
        Ending::Outnumbered => t_string!(i18n, story.outnumbered).into(),
        Ending::Departure(id) if story.winner.is_none() => {
            t_string!(i18n, story.assassin_left, name = view.name(id))
        }
        Ending::Departure(id) => t_string!(i18n, story.left, name = view.name(id)),
    }
}

pub fn final_note(i18n: I18n, deck: &Deck, card: &FinalCard) -> String {
    let [first, last] = [card.dealt, card.role].map(|role| roles::name(i18n, deck, role));
    if card.dealt == card.role { last } else { t_string!(i18n, story.began_as, first, last) }
}

pub fn first_assassins(i18n: I18n, story: &Story) -> String {
    let dealt = || story.cards.iter().filter(|card| card.dealt == Role::Assassin).map(|card| &card.player);
    t_string!(i18n, story.dealt_assassins, count = dealt().count(), names = party::names(i18n, dealt()))
}

/// A turn's events, with any foul and testimony in their places.
pub fn chapter(i18n: I18n, texts: LongTexts, view: &PublicView, chapter: &Chapter) -> Vec<String> {
    let record = &view.history[chapter.turn - 1];
    let is_sentence =
        |event: &StoryEvent| matches!(event, StoryEvent::Jailed { .. } | StoryEvent::Sacrificed { .. });
    let (before, after) =
        chapter.events.split_at(chapter.events.iter().position(is_sentence).unwrap_or(chapter.events.len()));
    let tell = |&told: &StoryEvent| event(i18n, texts, view, told);
    let fouls = record.fouls.iter().map(|&named| board::foul(i18n, view, named));
    let testimony = (!record.testimony.is_empty()).then(|| board::testimony(i18n, view, &record.testimony));
    fouls.chain(before.iter().map(tell)).chain(testimony).chain(after.iter().map(tell)).collect()
}

pub fn guess(i18n: I18n, view: &PublicView, guess: &Guess) -> String {
    let (ghost, names) = (view.name(guess.ghost), names(i18n, view, &guess.suspects));
    match guess.right {
        Some(right) => t_string!(i18n, story.guessed, ghost, names, right),
        None => t_string!(i18n, story.guessed_knowing, ghost, names),
    }
}

pub fn event(i18n: I18n, texts: LongTexts, view: &PublicView, event: StoryEvent) -> String {
    let name = |id| view.name(id);
    let hand = |by: Option<PlayerId>| by.map_or(t_string!(i18n, story.unknown_hand).into(), name);
    match event {
        StoryEvent::Murder { victim, by } if view.is_gentle => {
            t_string!(i18n, story.caught_by, victim = in_character(i18n, texts, view, victim), by = hand(by))
        }
        StoryEvent::Murder { victim, by } => {
            t_string!(
                i18n,
                story.murdered_by,
                victim = in_character(i18n, texts, view, victim),
                by = hand(by)
            )
        }
        StoryEvent::Revived { victim, by } => {
            t_string!(i18n, story.revived, victim = name(victim), by = hand(by))
        }
        StoryEvent::Swap { striker, vampire } => {
            t_string!(i18n, story.swapped, striker = name(striker), vampire = name(vampire))
        }
        StoryEvent::WinkUnseen { myope, by } => {
            t_string!(i18n, story.wink_unseen, myope = name(myope), by = hand(by))
        }
        StoryEvent::NobodyDied => t_string!(i18n, story.no_murder).into(),
        StoryEvent::Kiss { vamp, target, charmed: true } => {
            t_string!(i18n, story.charmed, vamp = name(vamp), target = name(target))
        }
        StoryEvent::Kiss { vamp, target, charmed: false } => {
            t_string!(i18n, story.kiss_unseen, vamp = name(vamp), target = name(target))
        }
        StoryEvent::Jailed { pair, guilty } => {
            let names = names(i18n, view, &pair);
            match guilty {
                [false, false] => t_string!(i18n, story.jailed_innocents, names),
                [true, true] => t_string!(i18n, story.jailed_both, names),
                [_, second] => {
                    t_string!(i18n, story.jailed_one, names, guilty = name(pair[usize::from(second)]))
                }
            }
        }
        StoryEvent::Sacrificed { player, role } => {
            t_string!(
                i18n,
                story.last_sacrifice,
                name = name(player),
                role = roles::name(i18n, &view.deck, role)
            )
        }
        StoryEvent::WentHome(player) => t_string!(i18n, story.left, name = name(player)),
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
