//! Whatever happens to the tablet, and in whatever order, no step stalls and no cue is played twice.

use crate::play_outs::{any_action, any_setup};
use crate::scene::*;
use crate::tablet::Tablet;
use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};
use rendez_vous::conductor::*;
use rendez_vous::cue::{Cue, Line, Sound, cut_from};
use rendez_vous::games::{dating, fatal};
use rendez_vous::session::Session;

const TEN_MINUTES: u32 = 600_000;

fn any_game(seed: u64, chance: &mut StdRng) -> Tablet {
    if seed.is_multiple_of(4) {
        let variant =
            dating::Variant { way: dating::Way::BlindDate, pitch_seconds: Some(30), ..Default::default() };
        let options = dating::Options { variant, ..Default::default() };
        let setup = dating::Setup::deal(&people(5), &options, &Default::default(), chance).unwrap();
        return Tablet::with(Session::<dating::Game>::start(setup).unwrap(), Arrival::Deal);
    }
    Tablet::with(
        Session::<fatal::Game>::start(any_setup(6 + seed as usize % 6, chance)).unwrap(),
        Arrival::Deal,
    )
}

fn any_dating_action(view: dating::PublicView) -> dating::Action {
    match (view.speech, view.stage) {
        (Some(speech), _) => speech.next_step().unwrap_or_else(|| crate::bistro::turn(speech.sources[0])),
        (_, dating::Stage::ChoosingSpeaker { waiting }) => dating::Action::Volunteer(waiting[0].id),
        (_, dating::Stage::Lineup { .. }) => dating::Action::StartChoosing,
        (_, dating::Stage::Choosing { .. }) => {
            dating::Action::Choose { winner: view.contenders[0].id, right: vec![] }
        }
        _ => dating::Action::NextRound,
    }
}

fn play_on(tablet: &mut Tablet, is_departure: bool, chance: &mut StdRng) {
    let leaver = tablet.game.people().choose(chance).unwrap().id;
    if tablet.game.of::<fatal::Game>().is_some() {
        let action = any_action(&tablet.view::<fatal::Game>(), chance);
        tablet.try_act::<fatal::Game>(if is_departure { fatal::Action::GoHome(leaver) } else { action });
    } else {
        let action = any_dating_action(tablet.view::<dating::Game>());
        tablet.try_act::<dating::Game>(if is_departure { dating::Action::Leave(leaver) } else { action });
    }
}

fn has_sequence(tablet: &Tablet) -> bool {
    tablet.cues().then.is_some() && tablet.cues().countdown.is_none()
}

/// One thing that a room, a browser or a network might do. Returns whether someone asked to hear something again.
fn disturb(tablet: &mut Tablet, chance: &mut StdRng) -> bool {
    match chance.random_range(0..60) {
        0..=15 => play_on(tablet, false, chance),
        16 if chance.random_ratio(1, 3) => play_on(tablet, true, chance),
        17 | 18 => tablet.undo(),
        19 => tablet.reload(),
        20 => tablet.send(Event::Hidden),
        21..=23 => tablet.send(Event::Shown),
        24 | 25 => tablet.send(Event::GameOnScreen(chance.random_ratio(3, 4))),
        26..=28 => tablet.send(Event::DialogOpen(chance.random_ratio(1, 4))),
        29 | 30 => tablet.send(Event::PauseClock(chance.random_ratio(1, 3))),
        31 => tablet.send(Event::PauseSequence),
        32 => tablet.send(Event::Tapped),
        33 => {
            tablet.settings.muted = chance.random_ratio(1, 5);
            tablet.report_settings(["en", "fr"].choose(chance).unwrap());
        }
        34 => {
            tablet.missing =
                [Line::Top, Line::Discuss].choose(chance).copied().filter(|_| chance.random_ratio(1, 3))
        }
        35 => tablet.is_connection_slow = chance.random_ratio(1, 3),
        36 => tablet.is_audio_frozen = chance.random_ratio(1, 4),
        37 => {
            let playing = tablet.progress(Channel::Sequence).playing();
            let target =
                playing.and_then(|index| cut_from(tablet.conductor.script(Channel::Sequence), index));
            tablet.send(Event::SkipTo(target.unwrap_or_else(|| chance.random_range(0..40))));
        }
        38 => tablet.jump(chance.random_range(0..90_000)),
        asked @ 39..=45 => {
            match asked {
                // An alarm that is still sounding would be counted with the one that the added time allows.
                39 if tablet.progress(Channel::Announcement).playing().is_none() => {
                    tablet.send(Event::AddSeconds(30))
                }
                40 => tablet.send(Event::PlayRules),
                41 => tablet.repeat_line(),
                _ if has_sequence(tablet) => tablet.start_sequence(),
                _ => return false,
            }
            return true;
        }
        _ => {
            let (ms, steps) = (*[100, 1000, 5000, 40_000].choose(chance).unwrap(), tablet.game.steps());
            tablet.wait_until(ms, |tablet| tablet.game.steps() != steps);
        }
    }
    false
}

/// With the room back and the sound mended, a step that shows itself running must end with no tap.
/// One that shows itself stopped must end after the one tap that its screen offers. Returns whether it needed none.
fn assert_leads_on(mut tablet: Tablet) -> bool {
    (tablet.missing, tablet.is_connection_slow, tablet.is_audio_frozen) = (None, false, false);
    for event in [Event::Shown, Event::GameOnScreen(true), Event::DialogOpen(false)] {
        tablet.send(event);
    }
    let (arrivals, clock) = (tablet.arrivals, tablet.conductor.clock());
    let mut is_running = false;
    match tablet.progress(Channel::Sequence) {
        _ if !has_sequence(&tablet) && clock.is_paused => tablet.send(Event::PauseClock(false)),
        _ if !has_sequence(&tablet) => is_running = true,
        Progress::Starting(_) | Progress::Speaking(_) => is_running = true,
        Progress::Paused(_) => tablet.repeat_line(),
        Progress::Idle | Progress::Failed(_) => tablet.start_sequence(),
        Progress::Ended => panic!("the sequence ended and did not lead on"),
    }
    let leads_on = tablet.cues().then.is_some();
    let has_ended =
        |tablet: &Tablet| if leads_on { tablet.arrivals == arrivals + 1 } else { tablet.seconds() == 0 };
    assert!(tablet.wait_until(10 * TEN_MINUTES, has_ended), "stalled at {:?}", tablet.conductor);
    is_running
}

/// The lines and the effects that a step may play without being asked again.
fn allowance(tablet: &Tablet) -> (Vec<Line>, Vec<Sound>) {
    let StepCues { announcement, mut effects, alarms, rules, .. } = tablet.cues();
    effects.extend(alarms.iter().flat_map(|alarm| alarm.effects.clone()));
    let sequence = if has_sequence(tablet) || tablet.game.is_over() {
        tablet.game.sequence(&tablet.settings, &mut seeded(1))
    } else {
        vec![]
    };
    let scripts =
        [announcement, alarms.into_iter().flat_map(|alarm| alarm.announcement).collect(), rules, sequence];
    (
        scripts.concat().iter().map(|cue: &Cue| cue.line).collect(),
        effects.into_iter().map(|(sound, _)| sound).collect(),
    )
}

#[track_caller]
fn use_up<T: PartialEq + std::fmt::Debug>(allowed: &mut Vec<T>, played: Vec<T>, seed: u64) -> usize {
    for cue in &played {
        let at = allowed.iter().position(|other| other == cue);
        allowed.remove(at.unwrap_or_else(|| panic!("{cue:?} was played once too often, seed {seed}")));
    }
    played.len()
}

#[test]
fn no_sequence_of_events_stalls_a_step_or_plays_a_cue_twice() {
    let (mut cues_played, mut running_steps, mut stopped_steps) = (0, 0, 0);
    for seed in 0..200 {
        let chance = &mut seeded(seed);
        let mut tablet = any_game(seed, chance);
        let (mut lines, mut effects) = allowance(&tablet);
        for _ in 0..400 {
            tablet.commands.clear();
            let (arrivals, before) = (tablet.arrivals, tablet.cues());
            let was_asked_again = disturb(&mut tablet, chance);
            // Lines sound as time passes, and so before any new step. Effects sound as they are asked for.
            cues_played += use_up(&mut lines, std::mem::take(&mut tablet.heard), seed);
            if was_asked_again || tablet.arrivals != arrivals {
                // A line that is on its way goes on through the same step, and into one that keeps it playing.
                let goes_on =
                    tablet.is_speaking() && (tablet.arrivals == arrivals || tablet.cues().keeps_playing);
                let carried_over = if goes_on || tablet.is_connection_slow { lines } else { Vec::new() };
                (lines, effects) = allowance(&tablet);
                lines.extend(carried_over);
            } else if tablet.cues() != before {
                // A new question is said once, and an alarm can come with a ballot or a guess.
                let now = tablet.cues();
                let alarms = now.alarms.into_iter().filter(|alarm| !before.alarms.contains(alarm));
                let remark = if now.remark == before.remark { Vec::new() } else { now.remark };
                lines.extend(alarms.flat_map(|alarm| alarm.announcement).chain(remark).map(|cue| cue.line));
            }
            cues_played += use_up(&mut effects, std::mem::take(&mut tablet.effects), seed);

            let clock = tablet.conductor.clock();
            // At zero the screen says that the time is up, and has its own button.
            if (has_sequence(&tablet) || clock.has_countdown && clock.seconds > 0)
                && chance.random_ratio(1, 4)
            {
                *if assert_leads_on(tablet.clone()) { &mut running_steps } else { &mut stopped_steps } += 1;
            }
        }
    }
    assert!(
        cues_played > 3000 && running_steps > 500 && stopped_steps > 500,
        "{cues_played} {running_steps} {stopped_steps}"
    );
}
