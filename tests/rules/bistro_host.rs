//! What the host of Speed Dating says, as the room hears it.

use crate::bistro::{pick, turn};
use crate::scene::{people, seeded};
use crate::tablet::Tablet;
use rendez_vous::conductor::Arrival;
use rendez_vous::cue::Line;
use rendez_vous::games::dating::*;
use rendez_vous::party::all_different;
use rendez_vous::session::Session;

const COUNT: [Line; 4] = [Line::Three, Line::Two, Line::One, Line::PointNow];

pub fn dealt(players: usize, way: Way, library: &Library) -> Tablet {
    let options = Options { variant: Variant { way, ..Variant::default() }, ..Options::default() };
    let setup = Setup::deal(&people(players), &options, library, &mut seeded(1)).unwrap();
    Tablet::with(Session::<Game>::start(setup).unwrap(), Arrival::Deal)
}

/// Each line, with the stage at which it was said. The room lets him finish.
pub fn play(tablet: &mut Tablet) -> Vec<(Line, Stage)> {
    let mut said = Vec::new();
    loop {
        tablet.wait(30_000);
        let (view, hand) = (tablet.view::<Game>(), tablet.game.of::<Game>().unwrap().game().hand_view());
        said.extend(tablet.heard.drain(..).map(|line| (line, view.stage.clone())));
        let action = match (&view.stage, &view.speech) {
            (_, Some(speech)) if !speech.sources.is_empty() => turn(speech.sources[0]),
            (Stage::Picking(_), _) => {
                pick(&hand.unwrap().cards[..3].iter().map(|card| card.id).collect::<Vec<_>>(), &[])
            }
            (_, Some(speech)) => {
                speech.next_step().unwrap_or_else(|| Action::Volunteer(speech.may_follow[0].id))
            }
            (Stage::Scanning, _) => Action::Scanned,
            (Stage::Lineup { .. }, _) if view.may_draw_question => Action::DrawQuestion,
            (Stage::Lineup { .. }, _) => Action::StartChoosing,
            (Stage::Choosing { .. }, _) => Action::Choose { winner: view.rivals[0], right: Vec::new() },
            (Stage::Over, _) => return said,
            _ => Action::NextRound,
        };
        tablet.act::<Game>(action);
    }
}

pub fn starting_with(said: &[(Line, Stage)], start: &str) -> Vec<Line> {
    said.iter().map(|&(line, _)| line).filter(|line| line.id().starts_with(start)).collect()
}

#[test]
fn he_welcomes_the_room_calls_each_suitor_counts_and_announces_each_match_and_repeats_only_the_count() {
    for way in [Way::Tablet, Way::Phones, Way::BlindDate] {
        let said = play(&mut dealt(10, way, &Library::default()));
        let counts =
            ["Welcome", "Call", "PointNow", "Match", "Closing"].map(|kind| starting_with(&said, kind).len());
        assert_eq!((said[0].0, counts), (Line::WelcomeTable, [1, 10, 10, 10, 1]), "{way:?}");
        let remarks: Vec<Line> =
            said.iter().map(|&(line, _)| line).filter(|line| !COUNT.contains(line)).collect();
        assert!(all_different(&remarks), "{remarks:?}");
        assert!(!said.iter().any(|(_, stage)| matches!(stage, Stage::Pitching { .. })));
    }
}

#[test]
fn a_second_game_of_six_has_other_welcomes_calls_and_matches() {
    let mut library = Library::default();
    let mut said = play(&mut dealt(6, Way::Tablet, &library));
    library.remember_game(Vec::new(), 6);
    said.extend(play(&mut dealt(6, Way::Tablet, &library)));
    let lines = ["Welcome", "Call", "Match", "Closing"].map(|kind| starting_with(&said, kind)).concat();
    assert!(lines.len() == 28 && all_different(&lines));
}

#[test]
fn a_quiet_host_only_counts() {
    let mut tablet = dealt(3, Way::Tablet, &Library::default());
    tablet.settings.dating.quiet_host = true;
    tablet.reload();
    tablet.heard.clear();
    assert_eq!(tablet.cues().rules, []);
    assert_eq!(starting_with(&play(&mut tablet), ""), [COUNT; 3].concat());
}
