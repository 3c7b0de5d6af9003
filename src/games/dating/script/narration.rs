//! What is said and when. Only the public view comes in, so no cue can depend on a secret.

use crate::cue::{Cue, Line, Script, spoken};
use crate::games::dating::{PublicView, Stage, TRAITS, Topic};

/// What the tablet says by itself on reaching the current stage. It never speaks over a pitch.
pub fn on_arrival(view: &PublicView) -> Script {
    match view.stage {
        Stage::Scanning if view.round > 1 => spoken(&[Line::ScanTheCode]),
        Stage::FourthCard(_) if view.characters.iter().all(|rival| rival.traits.len() <= TRAITS) => {
            spoken(&[Line::Ballotage])
        }
        Stage::Choosing { .. } => call_to_point(),
        Stage::Over => spoken(&[Line::CountTheHearts]),
        _ => Script::new(),
    }
}

/// After the table bell.
pub fn time_is_up() -> Script {
    vec![Cue::say(Line::TimeIsUp, 600).after(700)]
}

pub fn call_to_point() -> Script {
    Cue::count_down(3, 1).chain([Cue::say(Line::Top, 600)]).collect()
}

/// The rules of this way to play, for the room to hear while the first cards are picked.
pub fn rules(view: &PublicView) -> Script {
    let topics = Topic::lesson(view.variant).into_iter().map(Topic::line);
    spoken(&[Line::BistroWelcome].into_iter().chain(topics).collect::<Vec<_>>())
}

/// Until the first card is turned over.
pub fn has_time_for_rules(view: &PublicView) -> bool {
    view.round == 1
        && view.characters.is_empty()
        && !matches!(view.stage, Stage::BetweenRounds { .. } | Stage::Over)
}
