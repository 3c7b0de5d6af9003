//! What each step needs of the conductor.

use super::discussion::{self, TESTIMONY_SECONDS, WARNING_SECONDS};
use super::narration::{self, NightCount};
use super::{finale, names, soundtrack};
use crate::conductor::{Alarm, Countdown, Hosted, Soundtrack, StepCues, TimedAction};
use crate::cue::{Cue, Line, Script, spoken};
use crate::games::fatal::{
    Action, COUNT_SECONDS, Game, NarrationProgress, OpenEntry, PublicView, Stage, Time,
};
use crate::party::PlayerId;
use crate::store::Settings;
use rand::{Rng, RngExt};
use serde::Serialize;

/// The first plea also has the announcement of the tie.
const FIRST_PLEA_SECONDS: u32 = 15;
const PLEA_SECONDS: u32 = 12;

/// The ids of the countdowns. They are saved with the time left, so their shape is a stored format.
#[derive(Serialize)]
enum Timed {
    Discussion { turn: usize },
    SilentCount { turn: usize },
    Discovery { turn: usize },
    Plea { turn: usize, speaker: PlayerId },
}

impl Hosted for Game {
    fn cues(view: &PublicView, entry: &OpenEntry, settings: &Settings) -> StepCues<Action> {
        let cues = StepCues {
            announcement: names::added_to(narration::on_arrival(view), view),
            effects: soundtrack::on_arrival(view),
            rules: if narration::has_time_for_rules(view) {
                narration::rules(view, settings.night_count)
            } else {
                Script::new()
            },
            soundtrack: (!matches!(view.stage, Stage::Over(_)))
                .then_some(Soundtrack { sounds: soundtrack::SOUNDS, music: None }),
            ..StepCues::default()
        };
        let (turn, has_butler) = (view.turn, view.form.has_butler());
        match view.stage {
            Stage::Murder { again } if !has_butler => StepCues {
                // Start at once: the button under the last verdict has already asked for this night or day.
                starts_sequence: !again && turn > 1 && !view.record().has_new_host,
                is_paced_by_taps: view.time == Time::Night
                    && view.night_watcher().is_some()
                    && settings.night_count.in_game(view.form, &view.deck) == NightCount::Aloud,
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
                StepCues {
                    then: countdown.is_some().then_some(Action::Continue),
                    seconds_for_a_name: countdown.as_ref().map_or(0, |_| names::DISCOVERY_SECONDS),
                    countdown,
                    ..cues
                }
            }
            Stage::Testimony => {
                let at_seconds = vec![discussion::seconds(view, settings) - TESTIMONY_SECONDS];
                let timed = TimedAction { at_seconds, changes_screen: true, action: Action::Continue };
                // A human butler goes on once they have read it out.
                let cues = during_the_talk(view, settings, cues);
                let then = (!has_butler).then_some(Action::Continue);
                StepCues { timed: (!has_butler).then_some(timed), then, ..cues }
            }
            Stage::Discussion => {
                let is_in_view = entry.stepped_up().is_none();
                // Wait for a tap at zero if a human butler calls the vote, if someone is behind a cover, or if
                // going on would count the ballots.
                let leads_on = !has_butler && is_in_view && !view.has_every_ballot();
                let at_seconds = discussion::question_times(view, settings);
                let timed = TimedAction { at_seconds, changes_screen: false, action: Action::Ask };
                let mut cues = during_the_talk(view, settings, cues);
                cues.alarms.extend((!leads_on).then(|| alarm(0, Line::TimeIsUp)));
                StepCues {
                    // The opening goes on from the witness's scene.
                    keeps_playing: view.house_rules.witness,
                    remark: if has_butler {
                        Script::new()
                    } else {
                        discussion::question_script(view, settings)
                    },
                    timed: is_in_view.then_some(timed),
                    then: leads_on.then_some(Action::Continue),
                    ..cues
                }
            }
            Stage::Plea { ref poll, speaker } => {
                let seconds = if poll.candidates[0] == speaker { FIRST_PLEA_SECONDS } else { PLEA_SECONDS };
                let countdown =
                    Countdown { is_saved: false, ..Countdown::new(&Timed::Plea { turn, speaker }, seconds) };
                StepCues {
                    countdown: Some(countdown),
                    then: (!has_butler).then_some(Action::Continue),
                    ..cues
                }
            }
            Stage::Over(_) => StepCues { starts_sequence: true, ..cues },
            _ => cues,
        }
    }

    /// The finale, or a whole night or day at the chosen pace and with a walk of a fresh length.
    fn sequence(view: &PublicView, settings: &Settings, chance: &mut dyn Rng) -> Script {
        if let Stage::Over(_) = view.stage {
            return finale::script(view);
        }
        narration::murder(
            view,
            settings.night_count,
            settings.pace(),
            chance.random_range(narration::WALK_MS),
        )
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

/// One clock runs through the witness's scene and the discussion.
fn during_the_talk(view: &PublicView, settings: &Settings, cues: StepCues<Action>) -> StepCues<Action> {
    let countdown =
        Countdown::new(&Timed::Discussion { turn: view.turn }, discussion::seconds(view, settings));
    StepCues { countdown: Some(countdown), alarms: vec![alarm(WARNING_SECONDS, Line::TimeNearlyUp)], ..cues }
}

fn alarm(at_seconds: u32, line: Line) -> Alarm {
    Alarm { at_seconds, effects: Vec::new(), announcement: spoken(&[line]) }
}
