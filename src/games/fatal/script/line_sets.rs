//! The lines that change from turn to turn and from game to game. Each table has three tellings, and
//! each telling enough lines for the longest game, so that three games running repeat none.

use crate::cue::Line::{self, *};
use crate::games::fatal::{PublicView, Side};

type LineSets<const LINES: usize> = [[Line; LINES]; 3];

const OPENINGS: LineSets<1> = [[OpeningStorm], [OpeningBridge], [OpeningWill]];
const NIGHTS: LineSets<4> = [
    [NightCandles, NightOwl, NightFuse, NightKnife],
    [NightStairs, NightClock, NightPortraits, NightFire],
    [NightBeds, NightFog, NightCellar, NightPiano],
];
const DAYS: LineSets<2> = [[DayLawn, DayPost], [DayTea, DayCroquet], [DayRain, DayLunch]];
const BODIES: LineSets<5> = [
    [BodyCarpet, BodyRoom, BodyNap, BodyStep, BodyLilies],
    [BodyBreakfast, BodyFloor, BodyManners, BodySheet, BodyQuiet],
    [BodyDoctor, BodyCheese, BodyCauses, BodyCoat, BodyBridge],
];
const WRONG_PAIRS: LineSets<4> = [
    [WrongPairCells, WrongPairSmile, WrongPairBread, WrongPairAtLarge],
    [WrongPairKeys, WrongPairBold, WrongPairRats, WrongPairSafe],
    [WrongPairRegret, WrongPairLawyer, WrongPairDamp, WrongPairStraw],
];
const SACRIFICES: LineSets<4> = [
    [SacrificeSpoken, SacrificeFeelings, SacrificeChair, SacrificeRegrets],
    [SacrificeVotes, SacrificeCarriage, SacrificeSure, SacrificeMask],
    [SacrificeAppeal, SacrificeJustice, SacrificePlate, SacrificeCompliments],
];
const GUESTS_WIN: LineSets<1> = [[GuestsWinPolice], [GuestsWinChampagne], [GuestsWinSleep]];
const ASSASSINS_WIN: LineSets<1> = [[AssassinsWinTrain], [AssassinsWinSilver], [AssassinsWinBook]];

/// Left out for a family, which goes round the other lines sooner.
const GRIM: &[Line] = &[
    OpeningBridge,
    OpeningWill,
    NightKnife,
    NightBeds,
    NightFire,
    DayLawn,
    DayPost,
    BodyCarpet,
    BodyNap,
    BodyStep,
    BodyLilies,
    BodySheet,
    BodyDoctor,
    BodyCauses,
    WrongPairAtLarge,
    WrongPairRats,
    GuestsWinChampagne,
];

fn pick<const LINES: usize>(view: &PublicView, line_sets: &LineSets<LINES>, nth: usize) -> Line {
    let mut lines = line_sets.concat();
    lines.retain(|line| !(view.is_gentle && GRIM.contains(line)));
    lines[(usize::from(view.line_set) * LINES + nth % LINES) % lines.len()]
}

pub fn night(view: &PublicView) -> Line {
    if view.turn == 1 { pick(view, &OPENINGS, 0) } else { pick(view, &NIGHTS, view.turn - 2) }
}

/// Days are the even turns.
pub fn day(view: &PublicView) -> Line {
    pick(view, &DAYS, view.turn / 2 - 1)
}

pub fn body(view: &PublicView) -> Line {
    pick(view, &BODIES, view.turn - 1)
}

pub fn wrong_pair(view: &PublicView) -> Line {
    pick(view, &WRONG_PAIRS, view.turn - 1)
}

pub fn sacrifice(view: &PublicView) -> Line {
    pick(view, &SACRIFICES, view.turn - 1)
}

pub fn ending(view: &PublicView, winner: Side) -> Line {
    match winner {
        Side::Guests => pick(view, &GUESTS_WIN, 0),
        Side::Assassins if view.is_gentle => AssassinsGetAway,
        Side::Assassins => pick(view, &ASSASSINS_WIN, 0),
    }
}
