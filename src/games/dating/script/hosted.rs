//! What each step needs of the conductor.

use super::{narration, soundtrack};
use crate::conductor::{Alarm, Countdown, Hosted, Soundtrack, StepCues};
use crate::cue::{Script, Sound};
use crate::games::dating::{Action, Game, OpenEntry, PublicView, Stage};
use crate::party::PlayerId;
use crate::store::Settings;
use serde::Serialize;

/// The id of a countdown. It is saved with the time left, so its shape is a stored format.
#[derive(Serialize)]
enum Timed {
    Pitch { round: usize, speaker: PlayerId, confession: bool, seconds: u16 },
}

impl Hosted for Game {
    fn cues(view: &PublicView, _: &OpenEntry, settings: &Settings) -> StepCues<Action> {
        let is_quiet = settings.dating.quiet_host;
        let tells_rules = narration::has_time_for_rules(view) && !is_quiet;
        StepCues {
            announcement: narration::on_arrival(view, is_quiet),
            effects: soundtrack::on_arrival(view),
            countdown: pitch_countdown(view),
            alarms: vec![Alarm {
                at_seconds: 0,
                effects: soundtrack::TIME_IS_UP.into(),
                announcement: narration::time_is_up(),
            }],
            rules: if tells_rules { narration::rules(view) } else { Script::new() },
            soundtrack: (view.stage != Stage::Over)
                .then_some(Soundtrack { sounds: soundtrack::SOUNDS, music: Some(Sound::Bistro) }),
            ..StepCues::default()
        }
    }
}

/// It starts with the speaker's first card, and only rings: the room decides when a pitch ends. It runs on
/// while the next player picks.
fn pitch_countdown(view: &PublicView) -> Option<Countdown> {
    let (speaker, confession) = match (&view.stage, &view.speech.as_ref()?.still_talking) {
        (_, Some(speaker)) => (speaker, false),
        (Stage::Pitching { speaker, confession }, None) => (speaker, *confession),
        _ => return None,
    };
    let seconds = view.variant.pitch_seconds.filter(|_| !speaker.traits.is_empty())?;
    let id = Timed::Pitch { round: view.round, speaker: speaker.player.id, confession, seconds };
    Some(Countdown::new(&id, seconds.into()))
}
