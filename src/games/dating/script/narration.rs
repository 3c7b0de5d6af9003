//! What is said and when. Only the public view comes in, so no cue can depend on a secret.

use super::host_lines;
use crate::cue::{Cue, Line, Said, Script, say, spoken};
use crate::games::dating::{PublicView, Stage, TRAITS, Topic, Way};

/// The flourish of a match is heard first.
const AFTER_THE_FLOURISH_MS: u32 = 900;

/// What the host says on reaching the current stage. He never speaks over a pitch, and a quiet one only counts.
pub fn on_arrival(view: &PublicView, is_quiet: bool) -> Script {
    let mut script = if is_quiet { Script::new() } else { remarks(view) };
    if matches!(view.stage, Stage::Choosing { .. }) {
        script.extend(call_to_point());
    }
    script
}

fn remarks(view: &PublicView) -> Script {
    let is_first_choice = view.couples.is_empty();
    let is_picking_again = view.speech.as_ref().is_some_and(|speech| speech.is_picking_again);
    let is_anyone_talking = view.speech.as_ref().is_some_and(|speech| speech.still_talking.is_some());
    match &view.stage {
        Stage::Scanning if view.round == 2 => [spoken(&[Line::ScanTheCode]), opening(view)].concat(),
        Stage::Scanning => opening(view),
        Stage::Picking(player)
            if *player == view.suitor && view.variant.way != Way::Phones && !is_picking_again =>
        {
            opening(view)
        }
        Stage::Picking(player) if *player != view.suitor && !is_picking_again && !is_anyone_talking => {
            vec![Cue::naming(Line::NameTurn, player.id)]
        }
        Stage::Lineup { .. } if view.question.is_some() && view.questions_drawn == 1 => {
            spoken(&[Line::AnswerInCharacter])
        }
        Stage::Lineup { .. } if view.question.is_none() || is_first_choice => {
            let unnamed = is_first_choice.then(|| say(Line::TimeToChoose).said(Said::UnlessTheLastWas));
            let lines = [Cue::naming(Line::NameChooses, view.suitor.id)].into_iter().chain(unnamed);
            lines.filter(|_| !view.is_ballotage).collect()
        }
        Stage::FourthCard(_) if view.characters.iter().all(|rival| rival.traits.len() <= TRAITS) => {
            spoken(&[Line::Ballotage])
        }
        Stage::Choosing { .. } if is_first_choice => spoken(&[Line::ReadyToPoint]),
        Stage::BetweenRounds { couple: Some(_), .. } => {
            vec![Cue::say(host_lines::match_made(view), 600).after(AFTER_THE_FLOURISH_MS)]
        }
        Stage::Over if !is_first_choice => spoken(&[host_lines::closing(view)]),
        _ => Script::new(),
    }
}

fn opening(view: &PublicView) -> Script {
    let welcome = (view.round == 1).then(|| say(host_lines::welcome(view)));
    let call = [Cue::naming(Line::NameRound, view.suitor.id), say(host_lines::call_to_suitor(view))];
    welcome.into_iter().chain(call).collect()
}

/// After the table bell.
pub fn time_is_up() -> Script {
    vec![Cue::say(Line::TimeIsUp, 600).after(700)]
}

pub fn call_to_point() -> Script {
    Cue::count_down(3, 1).chain([Cue::say(Line::PointNow, 600)]).collect()
}

/// The rules of this way to play, for the room to hear while the first cards are picked.
pub fn rules(view: &PublicView) -> Script {
    let topics = Topic::lesson(view.variant, view.house_rules).into_iter().filter_map(Topic::line);
    spoken(&[Line::BistroRules].into_iter().chain(topics).collect::<Vec<_>>())
}

/// Until the first card is turned over.
pub fn has_time_for_rules(view: &PublicView) -> bool {
    view.round == 1
        && view.characters.is_empty()
        && !matches!(view.stage, Stage::BetweenRounds { .. } | Stage::Over)
}
