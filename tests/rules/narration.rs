use crate::{locales::phrases, scene::*};
use rendez_vous::cue::{self, Bed, Line, Line::*, Script, Timeline, synth::Sound};
use rendez_vous::fatal::narration::{self, NightCount, Pace};
use rendez_vous::fatal::{Deck, Form, Role, Topic};
use rendez_vous::{dating, party::all_different};
use std::{fs, path::Path};

fn script(scene: &Scene, count: NightCount, pace: Pace) -> Script {
    narration::murder(&scene.view(), count, pace, 8000)
}

fn words(script: &Script) -> Vec<Line> {
    script.iter().map(|step| step.line).filter(|line| line.number().is_none()).collect()
}

#[test]
fn every_line_has_a_current_clip() {
    let english = phrases("en", "narration.toml");
    let manifest = fs::read_to_string("public/voice/en/clips.tsv").unwrap();
    let rows: Vec<Vec<&str>> = manifest.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), Line::ALL.len(), "run scripts/voice");
    for (&line, row) in Line::ALL.iter().zip(rows) {
        let bytes = fs::metadata(format!("public/voice/en/{}.mp3", line.id())).unwrap().len().to_string();
        assert_eq!([row[0], row[2], row[3]], [line.id(), &bytes, &english[line.id()]], "run scripts/voice");
        assert!(
            line.number().is_none() || row[1].parse::<u32>().unwrap() < 1000,
            "{line:?} outlasts its second"
        );
    }
}

#[test]
fn a_mansion_night_walks_stops_counts_strikes_and_wakes_under_steady_rain() {
    let night = script(&Scene::new(TABLET, "XX......."), NightCount::Aloud, Pace::Steady);
    assert_eq!(words(&night)[1..], [Walk, Top, CloseEyes, AssassinsWake, Approach, Strike, OpenEyes]);
    let at = |line| night.iter().position(|step| step.line == line).unwrap();
    let timeline = Timeline::new(night.clone(), |_| 2000);
    let start = |line| timeline.start_of(at(line));
    assert_eq!(start(AssassinsWake) - start(Ten), 10_000);
    assert_eq!(
        timeline.beds(),
        [(Bed::Music, start(Walk), start(Top)), (Bed::Ambience, start(CloseEyes), start(OpenEyes))]
    );
    assert_eq!(
        [start(Top) - 1, start(Top), u32::MAX].map(|ms| timeline.index_at(ms)),
        [Some(at(Walk)), Some(at(Top)), None]
    );
    assert_eq!([Ten, Zero].map(|line| cue::cut_from(&night, at(line))), [None, Some(at(OpenEyes))]);
    assert_eq!(cue::repeat_from(&night, at(Zero)), at(Strike));
}

#[test]
fn the_table_night_on_fingers_has_no_walk_and_no_call_to_strike() {
    let night = script(&Scene::new(Form::Table, "XXV.."), NightCount::OnFingers, Pace::Steady);
    assert_eq!(
        words(&night)[1..],
        [CloseEyesHandDown, VampireFangs, AssassinsWatch, AssassinsWake, CountOnFingers, OpenEyes]
    );
}

#[test]
fn a_day_has_two_tops_and_three_turns() {
    let day = script(
        Scene::new(TABLET, "XX.......").night('A', 'C').condemn("HI"),
        NightCount::Aloud,
        Pace::Steady,
    );
    assert_eq!(
        words(&day)[1..],
        [WhoWinks, Walk, Top, WaitForSecondTop, Top, FirstTurn, SecondTurn, ThirdTurn, VictimFalls]
    );
}

#[test]
fn the_pace_changes_the_length_of_a_night() {
    let length = |pace| {
        Timeline::new(script(&Scene::new(Form::Table, "XX..."), NightCount::Aloud, pace), |_| 0)
            .start_of(usize::MAX)
    };
    assert!(length(Pace::Brisk) < length(Pace::Steady) && length(Pace::Steady) < length(Pace::Slow));
}

#[test]
fn three_games_running_open_and_announce_differently() {
    let told = |mut scene: Scene, lines: fn(&_) -> Vec<Line>, dead| {
        let view = if dead { scene.night('A', 'C').view() } else { scene.view() };
        [0, 1, 2].map(|telling| lines(&rendez_vous::fatal::PublicView { telling, ..view.clone() }))
    };
    assert!(all_different(&told(Scene::new(Form::Table, "XX..."), narration::scene_lines, false)));
    assert!(all_different(&told(Scene::new(Form::Table, "XX..."), narration::announcement, true)));
}

#[test]
fn the_practice_night_and_the_lesson_cover_only_the_cards_in_play() {
    let (plain, spicy) = (Deck::of(&[Role::Guest]), Deck::of(&[Role::Vampire, Role::Vamp]));
    let practice = |form, deck| words(&narration::practice(form, deck, Pace::Steady));
    assert_eq!(practice(Form::Table, &plain), [PracticeBegins, PracticeTaps, PracticeEnds]);
    assert_eq!(practice(TABLET, &spicy)[2..6], [PracticeFangs, PracticeWink, Top, PracticeKiss]);
    let art = |deck| Topic::lesson(TABLET, deck).into_iter().map(Topic::art).collect::<Vec<_>>();
    assert_eq!(art(&spicy), [art(&plain), vec!["vampire", "vamp"]].concat());
}

#[test]
fn every_slide_has_its_drawing() {
    let fatal = [Form::Table, TABLET].map(|form| Topic::lesson(form, &Deck::of(&Role::ALL))).concat();
    let dating = dating::Topic::lesson(Default::default()).map(dating::Topic::art);
    for art in fatal.into_iter().map(Topic::art).chain(dating) {
        assert!(Path::new(&format!("public/art/{art}.svg")).exists(), "{art}");
    }
}

#[test]
fn each_sound_is_audible_and_leaves_room_for_the_voice() {
    for sound in Sound::ALL {
        let peak = sound.samples().into_iter().map(f32::abs).fold(0.0, f32::max);
        assert!((0.1..0.5).contains(&peak), "{sound:?} peaks at {peak}");
    }
}
