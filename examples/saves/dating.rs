//! The first rival is always chosen, and everyone sees it coming. The first round has a question, and the
//! second a ballotage.

use crate::steps::{Recorder, Step};
use rand::Rng;
use rendez_vous::games::dating::*;
use rendez_vous::party::{Name, ids};
use rendez_vous::store::Data;
use serde_json::Value;

const NAMES: [&str; 11] = [
    "Maximilienne",
    "Dominique",
    "Lou",
    "Camille",
    "Marie-Ange",
    "Sacha",
    "Claude",
    "Eden",
    "Charlie",
    "Noa",
    "Alix",
];

type Table = Recorder<Game>;

pub fn play(data: Data, chance: &mut impl Rng) -> Vec<Step> {
    let mut table = Table::deal(data, chance, |_| Value::Null);
    while !table.session.game().is_over() {
        let action = keep_steps_and_answer(&mut table);
        table.act(action);
    }
    table.keep("podium");
    table.steps
}

fn keep_steps_and_answer(table: &mut Table) -> Action {
    let view = table.view();
    if let Some(speech) = &view.speech {
        return speak(table, speech);
    }
    let rivals = ids(&view.contenders);
    let (screen, action) = match &view.stage {
        Stage::Scanning => ("code", Action::Scanned),
        Stage::ChoosingSpeaker { waiting } => ("who-is-next", Action::Volunteer(waiting[0].id)),
        Stage::Lineup { may_call_ballotage: true } if view.round == 2 => {
            table.enter(|draft| rivals[..2].iter().for_each(|&id| draft.open.tap_chosen(id)));
            ("ballotage", Action::CallBallotage([rivals[0], rivals[1]]))
        }
        Stage::Lineup { .. } if view.may_draw_question && view.round == 1 => ("lineup", Action::DrawQuestion),
        Stage::Lineup { .. } if view.question.is_some() => ("question", Action::StartChoosing),
        Stage::Lineup { .. } => {
            (if view.is_ballotage { "finalists" } else { "lineup" }, Action::StartChoosing)
        }
        Stage::Guessing(_) => {
            table.enter(|draft| draft.covered.tap_guess(rivals[0]));
            ("guess", Action::Guess(rivals[0]))
        }
        Stage::Choosing { pointers } => {
            ("choosing", Action::Choose { winner: rivals[0], right: ids(pointers) })
        }
        Stage::BetweenRounds { .. } => ("match", Action::NextRound),
        stage => unreachable!("{stage:?} has a speaker, or is the end"),
    };
    table.keep(screen);
    action
}

fn speak(table: &mut Table, speech: &Speech) -> Action {
    let view = table.view();
    let is_suitor = speech.player == view.suitor;
    let (who, pile) = match &speech.still_talking {
        _ if is_suitor => ("suitor", Pile::Women),
        Some(speaker) if speaker.player != view.suitor => ("later-rival", Pile::Men),
        _ => ("rival", Pile::Men),
    };
    let face_up = speech.character.as_ref().map_or(0, |character| character.traits.len());
    let name = Name::new(NAMES[(view.characters.len() + 3 * view.round) % NAMES.len()]).ok();
    let action = match (&view.stage, table.session.game().hand_view()) {
        (Stage::Picking(_), Some(hand)) if view.variant.way == Way::Tablet => {
            let (mut picks, cards) =
                (HandPicks::default(), hand.cards.iter().filter(|card| card.pile == pile));
            for (at, card) in cards.take(TRAITS + 1).enumerate() {
                if at < TRAITS {
                    picks.tap_trait(card, &hand)
                } else {
                    picks.tap_discard(card, &hand)
                };
            }
            let action = picks.action().expect("three cards are picked");
            table.enter(|draft| draft.covered = CoveredEntry::Character(picks));
            action
        }
        (Stage::FourthCard(_), Some(hand)) if view.variant.way == Way::Tablet => {
            table.enter(|draft| draft.covered.tap_fourth_card(hand.cards[0].id));
            Action::AddFourthCard(hand.cards[0].id)
        }
        _ if speech.awaits_name() => {
            table.keep(&format!("{who}-naming"));
            return Action::Introduce(name.expect("it is short enough"));
        }
        _ => match speech.sources.iter().find(|source| source.pile() == pile) {
            Some(&from) => Action::Turn { from, name: name.filter(|_| face_up == 0) },
            None => speech.next_step().unwrap_or_else(|| Action::Volunteer(speech.may_follow[0].id)),
        },
    };
    let choosing = if matches!(view.stage, Stage::FourthCard(_)) { "-choosing" } else { "" };
    table.keep(&format!("{who}-{face_up}-cards{}{choosing}", if speech.confession { "-of-4" } else { "" }));
    action
}
