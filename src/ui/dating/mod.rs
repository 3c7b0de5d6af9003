//! The screens of Speed Dating.

pub mod cards;
mod choosing;
mod hand;
mod menu;
mod pitch;
mod scores;
mod setup;

pub use menu::tools;
pub use scores::recap;
pub use setup::setup;

use super::prelude::*;
use crate::dating::{PublicView, Stage};

pub fn play(app: App, view: &PublicView) -> Html {
    match &view.stage {
        Stage::Picking(player) => hand::picking(app, view, player),
        Stage::FourthCard(player) => hand::fourth_card(app, view, player),
        Stage::Pitching { speaker, confession } => pitch::pitching(app, view, speaker, *confession),
        Stage::Floor { waiting } => pitch::floor(app, view, waiting),
        Stage::Lineup { may_call_ballotage } => choosing::lineup(app, view, *may_call_ballotage),
        Stage::Guessing(player) => choosing::guessing(app, view, player),
        Stage::Choosing { pointers } => choosing::choosing(app, view, pointers),
        Stage::BetweenRounds { couple, next_suitor } => {
            scores::between_rounds(app, view, couple.as_deref(), next_suitor.as_ref())
        }
        Stage::Over => scores::ending(app, view),
    }
}
