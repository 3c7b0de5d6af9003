use crate::locales::captions;
use crate::scene::*;
use rendez_vous::cue::Line::{self, *};
use rendez_vous::cue::{self, Background, Script, Timeline};
use rendez_vous::games::dating;
use rendez_vous::games::fatal::narration::{self, NightCount, Pace};
use rendez_vous::games::fatal::{Deck, Form, HouseRules, Role, Topic};
use rendez_vous::party::all_different;
use std::path::Path;

fn script(scene: &Scene, count: NightCount, pace: Pace) -> Script {
    narration::murder(&scene.view(), count, pace, 8000)
}

fn words(script: &Script) -> Vec<Line> {
    script.iter().map(|cue| cue.line).filter(|line| line.number().is_none()).collect()
}

#[test]
fn a_mansion_night_walks_stops_strikes_counts_and_wakes() {
    let night = script(&Scene::new(TABLET, "XX......."), NightCount::Aloud, Pace::Steady);
    assert_eq!(
        words(&night)[1..],
        [Walk, Top, CloseEyes, AssassinsWake, Approach, Strike, VictimWaits, OpenEyes]
    );
    let at = |line| night.iter().position(|cue| cue.line == line).unwrap();
    let timeline = Timeline::new(night.clone(), |_| 2000);
    let start = |line| timeline.start_of(at(line));
    assert_eq!((at(AssassinsWake), start(Zero) - start(Ten)), (at(CloseEyes) + 1, 10_000));
    let strike =
        [CloseEyes, AssassinsWake, Strike, Ten].map(|line| narration::after_the_strike(&night, at(line)));
    assert_eq!(strike, [None, Some(at(VictimWaits)), Some(at(VictimWaits)), None]);
    assert_eq!(
        [start(Top) - 1, start(Top), u32::MAX].map(|ms| timeline.index_at(ms)),
        [Some(at(Walk)), Some(at(Top)), None]
    );
    assert_eq!([Strike, Zero].map(|line| cue::cut_from(&night, at(line))), [None, Some(at(OpenEyes))]);
    assert_eq!(cue::repeat_from(&night, at(Zero)), at(VictimWaits));
}

#[test]
fn the_table_keeps_both_its_counts() {
    let night = script(&Scene::new(Form::Table, "XXa.."), NightCount::Aloud, Pace::Brisk);
    assert_eq!(night.iter().filter(|cue| cue.line.number().is_some()).count(), 21);
}

#[test]
fn with_a_cardiaque_or_a_vampire_the_count_is_silent_whatever_the_setting() {
    for scene in ["XXc......", "XXV......"].map(|cards| Scene::new(TABLET, cards)) {
        let night = script(&scene, NightCount::Aloud, Pace::Steady);
        assert_eq!(night, script(&scene, NightCount::OnFingers, Pace::Steady));
        let waking = night.iter().position(|cue| cue.line == AssassinsWake).unwrap();
        assert_eq!(cue::cut_from(&night, waking), Some(night.len() - 1), "an early shout wakes the room");
        let practice = narration::practice(TABLET, &scene.view().deck, NightCount::Aloud, Pace::Steady);
        assert!(words(&practice).contains(&CountOnFingers));
    }
}

#[test]
fn a_bigger_room_gets_longer_to_choose_and_to_walk() {
    let allowed = |guests| {
        let night = script(
            &Scene::new(TABLET, &format!("XX{}", ".".repeat(guests))),
            NightCount::Aloud,
            Pace::Steady,
        );
        [AssassinsWake, Approach].map(|line| night.iter().find(|cue| cue.line == line).unwrap().length)
    };
    assert_eq!(allowed(7), [13_000, 12_000].map(cue::Length::ThenWait));
    assert_eq!(allowed(31), [19_000, 20_000].map(cue::Length::ThenWait));
}

#[test]
fn only_the_first_night_explains_its_count_and_leaves_time_to_find_a_partner() {
    let mut scene = Scene::new(TABLET, "XX.......");
    let night =
        script(scene.night('A', 'C').condemn("HI").day(None).condemn("HI"), NightCount::Aloud, Pace::Steady);
    let waking = night.iter().find(|cue| cue.line == AssassinsWake).unwrap();
    assert_eq!((waking.length, words(&night).contains(&VictimWaits)), (cue::Length::ThenWait(7000), false));
}

#[test]
fn a_butlers_cues_are_due_one_after_another_from_the_first() {
    let lines = narration::butler_night_lines(&Deck::of(&[Role::Assassin; 2]), false);
    let times = narration::prompt_times(&lines, captions("en"));
    assert_eq!((&lines[..], times[0]), (&[CloseEyes, CountOnFingers, AssassinsWake][..], 0));
    assert!(times[1] > captions("en").reading_ms(CloseEyes));
}

#[test]
fn practice_teaches_the_count_that_the_game_will_have() {
    let counts_aloud = |form, count| {
        narration::practice(form, &Deck::of(&[]), count, Pace::Steady).iter().any(|cue| cue.line == Ten)
    };
    assert!(counts_aloud(TABLET, NightCount::Aloud));
    assert!(!counts_aloud(TABLET, NightCount::OnFingers) && !counts_aloud(BUTLER, NightCount::Aloud));
}

#[test]
fn before_any_names_the_lesson_has_both_games_and_the_mansions_fine_print() {
    for topic in [Topic::TableOrMansion, Topic::TableNight, Topic::MansionAssassins, Topic::TheDead] {
        assert!(Topic::overview().contains(&topic), "{topic:?}");
    }
}

#[test]
fn the_table_night_on_fingers_has_no_walk_and_no_signal_to_strike() {
    let night = script(&Scene::new(Form::Table, "XXV.."), NightCount::OnFingers, Pace::Steady);
    assert_eq!(
        words(&night)[1..],
        [
            CloseEyesHandDown,
            CountOnFingers,
            VampireFangs,
            AssassinsWatch,
            AssassinsWake,
            StrikeUnannounced,
            OpenEyes
        ]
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
        words(&day),
        [Walk, DayLawn, WhoWinks, Top, WaitForSecondTop, Top, FirstTurn, SecondTurn, ThirdTurn, VictimFalls]
    );
    assert_eq!(day.iter().rposition(|cue| cue.background == Background::Music), Some(2));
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
fn the_rules_told_during_the_deal_are_those_of_this_form_and_this_deck() {
    let told = |form, cards| words(&narration::rules(&Scene::new(form, cards).view(), NightCount::Aloud));
    assert_eq!(
        told(Form::Table, "X.V.."),
        [
            RulesBegin,
            RuleLoneAssassin,
            RuleTop,
            RuleTableNight,
            RuleCountSilent,
            RuleTableVote,
            RuleLastSide,
            RuleVampire,
            RulesEnd
        ]
    );
    let everything = Topic::lesson(
        TABLET,
        &Deck::of(&Role::ALL),
        HouseRules { witness: true, ghosts: true },
        NightCount::Aloud,
    );
    let lines: Vec<Line> = everything.iter().filter_map(|topic| topic.line()).collect();
    assert!(lines.len() == everything.len() && all_different(&lines));
    assert!(told(TABLET, "XX.......").contains(&RuleJailBoth));

    let mut scene = Scene::new(Form::Table, "XX...");
    assert!(narration::has_time_for_rules(&scene.view()));
    assert!(!narration::has_time_for_rules(&scene.night('A', 'C').view()));
}

#[test]
fn the_practice_night_and_the_lesson_cover_only_the_cards_in_play() {
    let (plain, spicy) = (Deck::of(&[Role::Guest]), Deck::of(&[Role::Vampire, Role::Vamp]));
    let practice = |form, deck| words(&narration::practice(form, deck, NightCount::Aloud, Pace::Steady));
    assert_eq!(practice(Form::Table, &plain), [PracticeBegins, PracticeTaps, PracticeEnds]);
    assert_eq!(practice(TABLET, &spicy)[3..7], [PracticeFangs, PracticeWink, Top, PracticeKiss]);
    let art = |deck| {
        Topic::lesson(TABLET, deck, HouseRules::default(), NightCount::Aloud)
            .into_iter()
            .map(Topic::art)
            .collect::<Vec<_>>()
    };
    assert_eq!(art(&spicy), [art(&plain), vec!["vampire", "vamp"]].concat());
}

#[test]
fn every_slide_has_its_drawing() {
    let fatal = [Form::Table, TABLET]
        .map(|form| {
            Topic::lesson(
                form,
                &Deck::of(&Role::ALL),
                HouseRules { witness: true, ghosts: true },
                NightCount::Aloud,
            )
        })
        .concat();
    let dating = [dating::Way::Phones, dating::Way::BlindDate]
        .into_iter()
        .flat_map(|way| {
            dating::Topic::lesson(dating::Variant { way, ..Default::default() }, Default::default())
        })
        .flat_map(|topic| {
            [dating::Edition::Dating, dating::Edition::Friends].map(|edition| topic.drawing().name(edition))
        });
    for art in
        fatal.into_iter().chain(Topic::overview()).map(Topic::art).chain(dating).map(String::from).chain(
            [Form::Table, TABLET].into_iter().flat_map(|form| Role::ALL.map(|role| role.gesture(form))),
        )
    {
        assert!(Path::new(&format!("public/art/{art}.svg")).exists(), "{art}");
    }
}
