//! What sounds when, and that it all fits: in time, and under full scale.

use crate::bistro::{Bistro, ballotage, choose};
use crate::locales::voices;
use crate::play_outs::{any_action, any_setup};
use crate::recordings::Manifest;
use crate::scene::*;
use rendez_vous::cue::Sound::{self, *};
use rendez_vous::cue::{
    Clip, DIP, Line, Mix, RecordedName, Script, TimedClip, Timeline, with_recorded_names,
};
use rendez_vous::games::dating;
use rendez_vous::games::fatal::narration::{self, NightCount, Pace, WALK_MS};
use rendez_vous::games::fatal::{Action, Form, Game, PublicSeat, PublicView, Stage, names, soundtrack};
use rendez_vous::party::all_different;
use rendez_vous::party::recording::LONGEST_MS;

fn mix(script: &Script, manifest: &Manifest) -> Mix {
    Mix::of(&Timeline::new(script.clone(), |line| manifest.ms(Clip::Line(line))), 0)
}

fn sounds(mix: &Mix) -> Vec<Sound> {
    mix.clips().into_iter().filter_map(Clip::sound).collect()
}

fn night(scene: &Scene) -> Script {
    narration::murder(&scene.view(), NightCount::Aloud, Pace::Steady, WALK_MS.end)
}

/// Each public view of many games played at random.
pub fn views() -> Vec<PublicView> {
    let mut views = Vec::new();
    for (count, seed) in [5, 9, 10, 14].into_iter().flat_map(|count| (0..10).map(move |seed| (count, seed))) {
        let chance = &mut seeded(seed * 100 + count as u64);
        let mut game = Game::start(&any_setup(count, chance)).unwrap();
        while !game.is_over() {
            if game.apply(&any_action(&game.public_view(), chance)).is_ok() {
                views.push(game.public_view());
            }
        }
    }
    views
}

/// The announcement, in a room where every name is as long as a name can be.
fn with_every_name(view: &PublicView) -> Script {
    let name = |seat: &PublicSeat| RecordedName { player: seat.player.id, length_ms: LONGEST_MS.into() };
    let script = names::added_to(narration::on_arrival(view), view);
    with_recorded_names(&script, &view.seats.iter().map(name).collect::<Vec<_>>())
}

/// The most that the peaks of all that sounds at one time can add up to.
fn worst_peak(script: &Script, effects: &[(Sound, u32)], manifest: &Manifest) -> f32 {
    let Mix { placed, dips } = mix(script, manifest);
    let placed = [placed, Mix::of_sounds(effects).placed].concat();
    let level = |placed: &TimedClip, at: u32| {
        let end = placed.until_ms.unwrap_or(placed.start_ms + manifest.ms(placed.clip));
        let may_dip = placed.clip.sound().is_some_and(Sound::dips_under_speech);
        let gain = if may_dip && dips.iter().any(|dip| dip.contains(&at)) { DIP } else { 1.0 };
        if (placed.start_ms..end).contains(&at) { gain * manifest.peak(placed.clip) } else { 0.0 }
    };
    let rises = placed.iter().map(|placed| placed.start_ms).chain(dips.iter().map(|dip| dip.end));
    rises.map(|at| placed.iter().map(|placed| level(placed, at)).sum()).fold(0.0, f32::max)
}

#[test]
fn nothing_in_fatal_can_clip() {
    let mut plays = Vec::new();
    for view in views() {
        let (announcement, effects) = (narration::on_arrival(&view), soundtrack::on_arrival(&view));
        plays.extend([(with_every_name(&view), effects.clone()), (announcement, effects)]);
        if matches!(view.stage, Stage::Murder { .. }) {
            let lines = [narration::scene_lines(&view), narration::butler_night_lines(&view.deck, false)];
            let counts = [NightCount::Aloud, NightCount::OnFingers];
            let hosted = counts.map(|count| narration::murder(&view, count, Pace::Brisk, WALK_MS.start));
            let scripts = hosted.into_iter().chain(lines.map(|lines| narration::prompted(&lines)));
            plays.extend(scripts.map(|script| (script, Vec::new())));
        }
    }
    for manifest in voices().iter().map(|language| Manifest::of(language)) {
        let peaks = plays.iter().map(|(script, effects)| worst_peak(script, effects, &manifest));
        let worst = peaks.fold(0.0, f32::max);
        assert!((0.8..1.0).contains(&worst), "{worst}");
    }
}

#[test]
fn nothing_in_the_bistro_can_clip() {
    let time_is_up = (dating::narration::time_is_up(), &dating::soundtrack::TIME_IS_UP[..]);
    let first_card = (Script::new(), &[(CardTurn, 0), (TableBell, 0)][..]);
    let mut bistro = Bistro::of(3);
    let view = bistro.speeches().act(dating::Action::StartChoosing).act(choose('B', "")).view();
    let made_a_match =
        (dating::narration::on_arrival(&view, false), &dating::soundtrack::on_arrival(&view)[..]);
    for manifest in voices().iter().map(|language| Manifest::of(language)) {
        for (script, effects) in
            [&made_a_match, &time_is_up, &first_card, &(dating::narration::call_to_point(), &[])]
        {
            assert!(worst_peak(script, &[effects, &[(Sound::Bistro, 0)][..]].concat(), &manifest) < 1.0);
        }
    }
}

#[test]
fn the_waltz_outlasts_every_walk_and_the_body_is_announced_within_its_moment() {
    let views = views();
    for manifest in voices().iter().map(|language| Manifest::of(language)) {
        for view in
            views.iter().flat_map(|view| [0, 1, 2].map(|line_set| PublicView { line_set, ..view.clone() }))
        {
            if let Stage::Murder { .. } = view.stage {
                let mix =
                    mix(&narration::murder(&view, NightCount::Aloud, Pace::Slow, WALK_MS.end), &manifest);
                let walk = mix.placed.iter().find(|placed| placed.clip == Clip::Sound(Waltz));
                assert!(
                    walk.is_none_or(|walk| walk.until_ms.map(|end| end - walk.start_ms) < Waltz.loop_ms())
                );
            }
            if let Some(seconds) = view.discovery_seconds() {
                let dips = mix(&narration::on_arrival(&view), &manifest).dips;
                // The sound starts 120 ms after the screen.
                assert!(dips.iter().all(|dip| dip.end + 120 < seconds * 1000));
                let dips = mix(&with_every_name(&view), &manifest).dips;
                assert!(dips.iter().all(|dip| dip.end + 120 < (seconds + names::DISCOVERY_SECONDS) * 1000));
            }
        }
    }
}

#[test]
fn the_storm_lies_under_the_night_and_the_clock_stops_for_the_count() {
    let script = night(&Scene::new(TABLET, "XX......."));
    let timeline = Timeline::new(script.clone(), |_| 900);
    let index = |line| script.iter().position(|cue| cue.line == line).unwrap();
    let start = |line| timeline.start_of(index(line));
    let mix = Mix::of(&timeline, 0);
    let spans = |sound| -> Vec<_> {
        let of_sound = mix.placed.iter().filter(|placed| placed.clip == Clip::Sound(sound));
        of_sound.map(|placed| (placed.start_ms, placed.until_ms)).collect()
    };
    assert_eq!(spans(Waltz), [(start(Line::Walk), Some(start(Line::Top)))]);
    assert_eq!(spans(Rain), [(start(Line::CloseEyes), Some(start(Line::OpenEyes)))]);
    assert_eq!(spans(Clock), [(start(Line::CloseEyes), Some(start(Line::Ten)))]);
    assert_eq!(spans(Thunder), [Line::AssassinsWake, Line::Approach].map(|line| (start(line) + 900, None)));
    assert!(
        mix.dips.contains(&(start(Line::VictimWaits)..start(Line::OpenEyes) + 900)),
        "one dip for the count"
    );

    let resumed = Mix::of(&timeline, index(Line::Two));
    assert_eq!(sounds(&resumed), [Tick, Tick, Tick, Rain]);
    assert_eq!(resumed.placed.last().map(|rain| (rain.start_ms, rain.until_ms)), Some((0, Some(3000))));
}

#[test]
fn without_effects_the_room_still_hears_what_it_plays_by() {
    let plain = mix(&night(&Scene::new(TABLET, "XX.......")), &Manifest::of("en")).with_effects(false);
    assert_eq!(sounds(&plain), [Bell, Waltz, Rain]);
}

#[test]
fn each_staged_moment_has_its_sound() {
    let heard = |scene: &Scene| -> Vec<_> {
        soundtrack::on_arrival(&scene.view()).into_iter().map(|(sound, _)| sound).collect()
    };
    let turn = |form, cards, chosen| {
        let mut scene = Scene::new(form, cards);
        let body = heard(scene.night('A', 'C'));
        let sentence = heard(scene.discuss().act(Action::Declare { chosen: who(chosen), tied: vec![] }));
        [body, sentence, heard(scene.act(Action::PassSentence))].concat()
    };
    assert_eq!(turn(BUTLER, "XX.......", "HI"), [Sting, Cuffs, Roll, CellDoor]);
    assert_eq!(turn(TABLET, "XX.......", "AB"), [Sting, Cuffs, Roll, GuestsWin]);
    assert_eq!(turn(Form::Table, "XX...", "D"), [Sting, Roll, CardTurn]);
    assert_eq!(
        heard(Scene::new(Form::Table, "XX...").night('A', 'C').condemn("D").night('A', 'E')),
        [AssassinsWin]
    );
}

#[test]
fn three_of_the_longest_games_running_repeat_no_scene_and_no_verdict() {
    let longest_table = |scene: &mut Scene, note: &mut dyn FnMut(&Scene)| {
        for (victim, chosen) in [('C', "E"), ('D', "F"), ('C', "B"), ('D', "G"), ('H', "")] {
            note(scene);
            note(scene.night('A', victim));
            if !chosen.is_empty() {
                scene.discuss().act(Action::Declare { chosen: who(chosen), tied: vec![] });
                note(scene.act(Action::PassSentence));
                scene.act(Action::Continue);
            }
        }
    };
    let longest_weekend = |scene: &mut Scene, note: &mut dyn FnMut(&Scene)| {
        for (turn, victim) in "CDEFG".chars().enumerate() {
            note(scene);
            note(if turn % 2 == 0 { scene.night('A', victim) } else { scene.day(Some(victim)) });
            scene.discuss().act(Action::Declare { chosen: who("IJ"), tied: vec![] });
            note(scene.act(Action::PassSentence));
            _ = scene.0.apply(&Action::Continue);
        }
    };
    type Play<'a> = &'a dyn Fn(&mut Scene, &mut dyn FnMut(&Scene));
    let games: [(_, _, Play, _); 2] =
        [(Form::Table, "XXaa.....", &longest_table, 12), (TABLET, "XX........", &longest_weekend, 15)];
    for (form, cards, play, lines_a_game) in games {
        let mut said = Vec::new();
        let mut options = rendez_vous::games::fatal::Options::default();
        for _ in 0..3 {
            let dealt = rendez_vous::games::fatal::Setup {
                line_set: options.line_set,
                ..setup(form, Default::default(), cards)
            };
            play(&mut Scene::dealt(&dealt), &mut |scene| {
                let view = scene.view();
                let is_murder = matches!(view.stage, Stage::Murder { .. });
                said.extend(if is_murder {
                    narration::scene_lines(&view)
                } else {
                    narration::announcement(&view)
                });
                said.extend(rendez_vous::games::fatal::finale::script(&view).first().map(|cue| cue.line));
            });
            options.next_line_set();
        }
        said.retain(|line| ![Line::Walk, Line::WhoWinks, Line::Revived].contains(line));
        assert!(said.len() == 3 * lines_a_game && all_different(&said), "{said:?}");
    }
}

#[test]
fn a_date_rings_once_and_the_narrator_keeps_out_of_it() {
    let mut bistro = Bistro::of(3);
    let heard = |bistro: &Bistro| {
        let view = bistro.0.public_view();
        let sounds: Vec<_> =
            dating::soundtrack::on_arrival(&view).into_iter().map(|(sound, _)| sound).collect();
        let script = with_recorded_names(&dating::narration::on_arrival(&view, false), &[]);
        let lines: Vec<_> = script.iter().map(|cue| cue.line).collect();
        (sounds, lines, dating::narration::has_time_for_rules(&view))
    };
    assert_eq!(heard(&bistro), (vec![], vec![Line::WelcomeTable, Line::CallWalkedIn], true));
    let hand = bistro.hand();
    assert_eq!(heard(bistro.act(crate::bistro::pick(&hand[..3], &[]))), (vec![], vec![], true));
    assert_eq!(heard(bistro.act(dating::Action::LayTrait)), (vec![CardTurn, TableBell], vec![], false));
    assert_eq!(heard(bistro.act(dating::Action::LayTrait)), (vec![CardTurn], vec![], false));

    bistro.speeches();
    let rivals: Vec<char> =
        bistro.0.public_view().contenders.iter().map(|rival| char::from(b'@' + rival.id.0 as u8)).collect();
    assert_eq!(heard(bistro.act(ballotage(rivals[0], rivals[1]))).1, [Line::Ballotage]);
    let hand = bistro.hand();
    assert_eq!(heard(bistro.act(dating::Action::AddFourthCard(hand[0]))), (vec![], vec![], false));
    assert_eq!(heard(bistro.act(dating::Action::LayTrait)).0, [CardTurn]);
    assert_eq!(heard(bistro.act(dating::Action::EndPitch)), (vec![], vec![], false));
    assert_eq!(
        heard(bistro.speeches().act(dating::Action::StartChoosing).act(choose(rivals[0], ""))).0,
        [Flourish]
    );
}
