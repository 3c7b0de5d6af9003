//! What is said and when. Only the public view comes in, so no cue can depend on a secret.

use super::{PublicView, Stage};
use crate::cue::{Line, Script, Step};

/// What the tablet says by itself on reaching the current stage.
pub fn on_arrival(view: &PublicView) -> Script {
    if matches!(view.stage, Stage::Choosing { .. }) { call_to_point() } else { Script::new() }
}

pub fn time_is_up() -> Script {
    vec![Step::say(Line::Top, 600)]
}

pub fn call_to_point() -> Script {
    Step::count_down(3, 1).chain([Step::say(Line::Top, 600)]).collect()
}
