//! What is said and when. Only the public view comes in, so no cue can depend on a secret.

use super::{discussion, line_sets, soundtrack};
use crate::cue::Line::{self, *};
use crate::cue::{Background, Captions, Cue, Script, Sound, Timeline, say, spoken};
use crate::games::fatal::{
    COUNT_SECONDS, Deck, Form, MANSION_MIN, Outcome, Poll, PublicView, Role, Stage, Time, Topic,
};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// After its last line, a walk lasts a time drawn afresh from this range.
pub const WALK_MS: Range<u32> = 4_000..13_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum NightCount {
    #[default]
    Aloud,
    /// The rulebook's way, which hides a Cardiaque's short count and a swap.
    OnFingers,
}

impl NightCount {
    /// The host's choice, unless the deck or a human butler rules it out.
    pub fn in_game(self, form: Form, deck: &Deck) -> Self {
        if deck.has_early_shout() || form.has_butler() { Self::OnFingers } else { self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    Brisk,
    Steady,
    Slow,
}

impl Pace {
    /// A line, then time for the room to act on it. Counts keep their second at any pace.
    fn allow(self, line: Line, seconds: u32) -> Cue {
        let ms_per_second = match self {
            Self::Brisk => 650,
            Self::Steady => 1000,
            Self::Slow => 1500,
        };
        Cue::say(line, seconds * ms_per_second)
    }
}

/// The lines that set the scene, up to the first "Top!". In the mansion the room hears them as it
/// walks, except a greeting or a replay.
pub fn scene_lines(view: &PublicView) -> Vec<Line> {
    let again = view.stage == Stage::Murder { again: true };
    let mut lines = match view.time {
        Time::Night if again => vec![NightAgain],
        Time::Night => vec![line_sets::night(view)],
        Time::Day => vec![line_sets::day(view), WhoWinks],
    };
    if view.time == Time::Day && view.deck.has(Role::Vamp) {
        lines.push(VampMayKiss);
    }
    if view.form != Form::Table {
        lines.insert(usize::from(view.time == Time::Night && (again || view.turn == 1)), Walk);
    }
    lines
}

/// Lines with music from the call to walk on, and for `walk_ms` after the last.
fn set_the_scene(lines: &[Line], walk_ms: u32) -> Script {
    let (before, walking) =
        lines.split_at(lines.iter().position(|&line| line == Walk).unwrap_or(lines.len()));
    let Some((&last, earlier)) = walking.split_last() else { return spoken(before) };
    let walk = spoken(earlier).into_iter().chain([Cue::say(last, walk_ms)]);
    spoken(before).into_iter().chain(walk.map(|cue| cue.over(Background::Music))).collect()
}

/// When each of a human butler's lines is due, in milliseconds, if they are read out in order.
pub fn prompt_times(lines: &[Line], captions: Captions) -> Vec<u32> {
    let timeline = Timeline::new(prompted(lines), |line| captions.reading_ms(line));
    (0..lines.len()).map(|index| timeline.start_of(index)).collect()
}

/// The lines that call the Assassins, the call itself last. They follow the deck, never the living.
fn waking_lines(deck: &Deck, count: NightCount) -> Vec<Line> {
    let pair = deck.count(Role::Assassin) > 1;
    let mut lines = Vec::new();
    lines.extend((count == NightCount::OnFingers).then_some(CountOnFingers));
    if deck.has(Role::Vampire) {
        lines.push(VampireFangs);
        lines.extend(pair.then_some(AssassinsWatch));
    }
    lines.push(if pair { AssassinsWake } else { LoneAssassinWakes });
    lines
}

/// What a human butler says after the night's "Top!": first to wake the Assassins, then to send one.
/// Where the shout can come early, all of it is said at once, so that nothing marks the strike.
pub fn butler_night_lines(deck: &Deck, striker_is_known: bool) -> Vec<Line> {
    let waking = [vec![CloseEyes], waking_lines(deck, NightCount::OnFingers)].concat();
    match striker_is_known {
        _ if deck.has_early_shout() => [waking, vec![StrikeUnannounced]].concat(),
        true => vec![Strike],
        false => waking,
    }
}

/// A whole night or day, with the tablet as host.
pub fn murder(view: &PublicView, count: NightCount, pace: Pace, walk_ms: u32) -> Script {
    let in_mansion = view.form != Form::Table;
    let mut script = set_the_scene(&scene_lines(view), walk_ms);
    if in_mansion {
        script.push(Cue::say(Top, 1200));
    }
    match view.time {
        Time::Night => {
            let dark = night(view, count.in_game(view.form, &view.deck), pace);
            script.extend(dark.into_iter().map(in_the_storm));
            script.push(say(OpenEyes));
        }
        Time::Day => {
            script.push(pace.allow(WaitForSecondTop, 2));
            script.push(say(Top));
            script.extend(
                three_turns(view).map(|line| pace.allow(line, if line == fall(view) { 2 } else { 6 })),
            );
        }
    }
    script
}

/// Thunder covers the moments when the Assassins stir, whether or not they do.
fn in_the_storm(cue: Cue) -> Cue {
    let cue = cue.over(Background::Ambience);
    let stirs = matches!(cue.line, AssassinsWake | LoneAssassinWakes | Approach);
    if stirs { cue.then(Sound::Thunder) } else { cue }
}

fn night(view: &PublicView, count: NightCount, pace: Pace) -> Script {
    let (deck, in_mansion) = (&view.deck, view.form != Form::Table);
    // Allow more time in a bigger room, which takes longer to look over and to cross.
    let crowd = deck.size().saturating_sub(MANSION_MIN) as u32;
    // On the first night the Assassins must find each other, and have never crossed the room in the dark.
    let learning = if view.turn == 1 && deck.count(Role::Assassin) > 1 { 6 } else { 0 };
    let (choosing, walking) = (7 + learning + crowd / 4, 9 + learning / 2 + crowd / 3);
    let mut script = Script::new();
    if in_mansion {
        script.push(pace.allow(CloseEyes, 2));
    } else {
        script.push(say(CloseEyesHandDown));
        script.extend(Cue::count_down(10, 1));
    }
    script.extend(waking_lines(deck, count).into_iter().map(|line| match line {
        // A silent count has no signal to strike, so a tap after the shout can cut the script from here on.
        AssassinsWake | LoneAssassinWakes if count == NightCount::OnFingers => {
            pace.allow(line, choosing).cuttable()
        }
        AssassinsWake | LoneAssassinWakes => pace.allow(line, choosing),
        _ => say(line),
    }));
    match count {
        NightCount::Aloud => {
            script.extend(in_mansion.then(|| pace.allow(Approach, walking)));
            script.push(pace.allow(if in_mansion { Strike } else { StrikeSeated }, 2));
            script.extend((view.turn == 1).then(|| Cue::say(VictimWaits, 200).cuttable()));
            script.extend(Cue::count_down(10, 0).map(Cue::cuttable));
        }
        NightCount::OnFingers => {
            let seconds = if in_mansion { 36 + walking } else { 30 };
            script.push(pace.allow(StrikeUnannounced, seconds).cuttable())
        }
    }
    script
}

/// Where a night goes from step `index` once a watcher has seen the strike land: to the count aloud.
/// A count on fingers has no such tap, since the room would hear when the strike was.
pub fn after_the_strike(script: &[Cue], index: usize) -> Option<usize> {
    let waking = script.iter().position(|cue| matches!(cue.line, AssassinsWake | LoneAssassinWakes))?;
    let count = script.iter().position(|cue| cue.can_be_cut)?;
    (waking..count).contains(&index).then_some(count)
}

/// Whether the living have their eyes closed during this step, so that the dead may watch.
pub fn is_in_the_dark(cue: &Cue) -> bool {
    cue.background == Background::Ambience
}

/// From the day's second "Top!" to the victim's fall.
pub fn three_turns(view: &PublicView) -> [Line; 4] {
    [FirstTurn, SecondTurn, ThirdTurn, fall(view)]
}

fn fall(view: &PublicView) -> Line {
    if view.is_gentle { VictimShouts } else { VictimFalls }
}

/// What is announced on reaching the current stage.
pub fn announcement(view: &PublicView) -> Vec<Line> {
    let hands = |open_seats| if open_seats == 1 { OneHand } else { TwoHands };
    let again = |poll: &Poll| {
        poll.is_run_off.then_some(if view.has_pleas && poll.has_pleas() { VoteAgain } else { Tie })
    };
    match &view.stage {
        Stage::Discovery { outcome, .. } => vec![match outcome {
            Outcome::Died(_) => line_sets::body(view),
            Outcome::Revived(_) => Revived,
            Outcome::NobodyDied => NobodyDied,
        }],
        Stage::Foul(_) => vec![Foul],
        Stage::Testimony => [vec![Witness], discussion::opening(view)].concat(),
        Stage::Discussion if view.house_rules.witness => Vec::new(),
        Stage::Discussion => discussion::opening(view),
        Stage::Plea { poll, speaker } => {
            vec![if poll.candidates[0] == *speaker { PleaFirst } else { PleaNext }]
        }
        Stage::Pointing { poll, .. } => again(poll).into_iter().chain([hands(poll.open_seats)]).collect(),
        Stage::Ballot { poll, waiting, .. } => {
            let cast_before = if poll.is_run_off { 0 } else { view.record().vote.early_ballots };
            let has_just_opened = waiting.len() + cast_before == view.living().len();
            again(poll).into_iter().chain([PassTheTablet]).filter(|_| has_just_opened).collect()
        }
        Stage::Verdict { .. } if view.form == Form::Table => vec![line_sets::sacrifice(view)],
        Stage::Verdict { .. } => vec![line_sets::wrong_pair(view)],
        _ => Vec::new(),
    }
}

/// What a hosting tablet says by itself on reaching the current stage.
pub fn on_arrival(view: &PublicView) -> Script {
    match view.stage {
        _ if view.form.has_butler() => Script::new(),
        Stage::Pointing { .. } => call_to_point(view),
        _ => {
            let mut script = spoken(&announcement(view));
            script.iter_mut().take(1).for_each(|first| first.pause_ms = soundtrack::pause_ms(view));
            script
        }
    }
}

/// The call to vote, a moment to choose, and the signal.
fn call_to_point(view: &PublicView) -> Script {
    announcement(view).into_iter().map(|line| Cue::say(line, 1000)).chain(count_to_point()).collect()
}

pub fn count_to_point() -> Script {
    Cue::count_down(3, 1).chain([Cue::say(Top, 1500)]).collect()
}

/// Lines spoken for a human butler. The music and the rain last until the butler moves on.
pub fn prompted(lines: &[Line]) -> Script {
    const LONG_ENOUGH_MS: u32 = 180_000;
    if lines.contains(&Walk) {
        return set_the_scene(lines, LONG_ENOUGH_MS);
    }
    let cue = |&line| match line {
        CloseEyes => Cue::say(line, 3000).over(Background::Ambience),
        CountOnFingers | VampireFangs | AssassinsWatch => say(line).over(Background::Ambience),
        AssassinsWake if lines.contains(&StrikeUnannounced) => in_the_storm(Pace::Steady.allow(line, 7)),
        AssassinsWake | Strike | StrikeUnannounced => in_the_storm(Cue::say(line, LONG_ENOUGH_MS)),
        FirstTurn | SecondTurn | ThirdTurn => Pace::Steady.allow(line, 6),
        _ => say(line),
    };
    lines.iter().map(cue).collect()
}

/// The rules of this form and this deck, for the room to hear while the cards go round.
pub fn rules(view: &PublicView, count: NightCount) -> Script {
    let topics =
        Topic::lesson(view.form, &view.deck, view.house_rules, count).into_iter().filter_map(Topic::line);
    spoken(&[RulesBegin].into_iter().chain(topics).chain([RulesEnd]).collect::<Vec<_>>())
}

/// Until the first night begins.
pub fn has_time_for_rules(view: &PublicView) -> bool {
    view.turn == 1 && matches!(view.stage, Stage::Deal { .. } | Stage::Murder { again: false })
}

/// A rehearsal with all eyes open, of the gestures that this deck needs.
pub fn practice(form: Form, deck: &Deck, count: NightCount, pace: Pace) -> Script {
    let mut script = vec![say(PracticeBegins)];
    if count.in_game(form, deck) == NightCount::OnFingers {
        let silent_count = Cue::say(CountOnFingers, (COUNT_SECONDS + 2) * 1000).over(Background::Ambience);
        script.extend([pace.allow(PracticeTapsOnly, 2), silent_count]);
    } else {
        script.push(pace.allow(PracticeTaps, 3));
        script.extend(Cue::count_down(10, 0).map(|cue| cue.over(Background::Ambience)));
    }
    script.extend(deck.has(Role::Vampire).then(|| pace.allow(PracticeFangs, 5)));
    if form != Form::Table {
        script.extend([pace.allow(PracticeWink, 1), Cue::say(Top, 5000)]);
    }
    script.extend(deck.has(Role::Vamp).then(|| pace.allow(PracticeKiss, 5)));
    script.push(say(PracticeEnds));
    script
}
