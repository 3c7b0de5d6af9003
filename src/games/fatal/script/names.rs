//! Where the butler says a player's recorded name. Only the public view comes in, and each name is one that
//! the screen shows.

use super::soundtrack;
use crate::cue::Line::*;
use crate::cue::{Cue, Said, Script};
use crate::games::fatal::{Outcome, PublicView, Stage};

/// How much longer the body is shown when its name is said.
pub const DISCOVERY_SECONDS: u32 = 4;

/// The announcement of the current stage, with the sentences that need a recording.
pub fn added_to(mut announcement: Script, view: &PublicView) -> Script {
    let named = match &view.stage {
        _ if view.form.has_butler() => Script::new(),
        Stage::Discovery { outcome: Outcome::Died(victim), .. } => {
            let lines = [NameLost, NameVictim, NameGoodbye];
            // The pause for the sting comes before whichever sentence is first.
            let pause_ms = announcement.first_mut().map_or(0, |first| std::mem::take(&mut first.pause_ms));
            vec![Cue::naming(lines[(view.turn - 1) % lines.len()], *victim).after(pause_ms)]
        }
        Stage::Plea { poll, speaker } => {
            announcement.iter_mut().for_each(|cue| cue.said = Said::UnlessTheLastWas);
            vec![Cue::naming(
                if poll.candidates[0] == *speaker { NamePleaFirst } else { NamePleaNext },
                *speaker,
            )]
        }
        Stage::Sentence { chosen, totals } => {
            let Some((&first, others)) = chosen.split_first() else { return announcement };
            let mut script = vec![Cue::naming(NameAccused, first).after(soundtrack::accusation_ms(totals))];
            for &other in others {
                script.push(Cue::naming(NameAlsoAccused, other).said(Said::IfTheLastWas));
                script.push(Cue::naming(NameAmongAccused, other).said(Said::UnlessTheLastWas));
            }
            script
        }
        _ => Script::new(),
    };
    [named, announcement].concat()
}
