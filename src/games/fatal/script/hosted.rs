//! What each step needs of the conductor.

use super::narration::{self, NightCount};
use super::soundtrack;
use crate::conductor::{Alarm, Countdown, Hosted, Soundtrack, StepCues};
use crate::cue::{Cue, Line, Script, spoken};
use crate::games::fatal::{
    Action, COUNT_SECONDS, Game, NarrationProgress, OpenEntry, PublicView, Stage, Time,
};
use crate::store::Settings;
use rand::{Rng, RngExt};
use serde::Serialize;

/// When the narrator says that a discussion is nearly over.
pub const WARNING_SECONDS: u32 = 20;

/// The ids of the countdowns. They are saved with the time left, so their shape is a stored format.
#[derive(Serialize)]
enum Timed {
    Discussion { turn: usize },
    SilentCount { turn: usize },
    Discovery { turn: usize },
}

impl Hosted for Game {
    fn cues(view: &PublicView, entry: &OpenEntry, settings: &Settings) -> StepCues<Action> {
        let cues = StepCues {
            announcement: narration::on_arrival(view),
            effects: soundtrack::on_arrival(view),
            rules: if narration::has_time_for_rules(view) { narration::rules(view) } else { Script::new() },
            soundtrack: (!matches!(view.stage, Stage::Over(_)))
                .then_some(Soundtrack { sounds: soundtrack::SOUNDS, music: None }),
            ..StepCues::default()
        };
        let (turn, has_butler) = (view.turn, view.form.has_butler());
        match view.stage {
            Stage::Murder { again } if !has_butler => StepCues {
                // Start at once: the button under the last verdict has already asked for this night or day.
                starts_sequence: !again && turn > 1,
                is_paced_by_taps: view.time == Time::Night
                    && view.night_watcher().is_some()
                    && settings.night_count.with(&view.deck) == NightCount::Aloud,
                then: Some(Action::ScriptEnded),
                ..cues
            },
            Stage::Struck => {
                // Always run the longest count, since its true length would reveal the victim's card.
                let count = Countdown::new(&Timed::SilentCount { turn }, COUNT_SECONDS);
                // The victim counts on whatever happens to the tablet, and a stop in the rain would mark the strike.
                StepCues {
                    countdown: Some(Countdown { can_pause: false, ..count }),
                    keeps_playing: true,
                    ..cues
                }
            }
            Stage::Discovery { .. } => {
                // Do not save this countdown: it would replace the discussion's time, which an undo may lead
                // back to.
                let countdown = |seconds| Countdown {
                    is_saved: false,
                    ..Countdown::new(&Timed::Discovery { turn }, seconds)
                };
                let countdown = view.discovery_seconds().map(countdown);
                StepCues { then: countdown.is_some().then_some(Action::Continue), countdown, ..cues }
            }
            Stage::Discussion => {
                let announcement = spoken(&[Line::TimeNearlyUp]);
                let alarm = Some(Alarm { at_seconds: WARNING_SECONDS, effects: Vec::new(), announcement });
                let countdown =
                    Countdown::new(&Timed::Discussion { turn }, 60 * u32::from(settings.discussion_minutes));
                // Do not open the vote at zero if a human butler calls it, or while a ghost is guessing.
                let then = (!has_butler && entry.stepped_up().is_none()).then_some(Action::Continue);
                StepCues { countdown: Some(Countdown { alarm, ..countdown }), then, ..cues }
            }
            _ => cues,
        }
    }

    /// A whole night or day, at the chosen pace and with a walk of a fresh length.
    fn sequence(view: &PublicView, settings: &Settings, chance: &mut dyn Rng) -> Script {
        narration::murder(view, settings.night_count, settings.pace, chance.random_range(narration::WALK_MS))
    }

    fn note_heard(entry: &mut OpenEntry, cue: Cue) {
        let has_closed_eyes =
            narration::is_in_the_dark(&cue) || *entry == OpenEntry::Narration(NarrationProgress::EyesClosed);
        *entry = OpenEntry::Narration(if has_closed_eyes {
            NarrationProgress::EyesClosed
        } else {
            NarrationProgress::Begun
        });
    }
}
