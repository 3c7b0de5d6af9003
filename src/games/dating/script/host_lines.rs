//! The host's lines that change from round to round and from game to game. They suit both editions.

use crate::cue::Line::{self, *};
use crate::games::dating::PublicView;

const WELCOMES: &[Line] = &[WelcomeTable, WelcomeSeats, WelcomeCompany];
const CLOSINGS: &[Line] = &[ClosingTime, ClosingAlbum, ClosingThanks];
/// These and the matches are enough for the longest game, or for two games of six.
const CALLS: &[Line] = &[
    CallWalkedIn,
    CallGuest,
    CallSeat,
    CallDoor,
    CallChoose,
    CallStranger,
    CallFootsteps,
    CallFace,
    CallHardToPlease,
    CallMakeRoom,
    CallWhoHaveWe,
    CallStory,
];
const MATCHES: &[Line] = &[
    MatchPair,
    MatchKnewIt,
    MatchExcellent,
    MatchBored,
    MatchBold,
    MatchApplause,
    MatchDeserve,
    MatchKind,
    MatchTeam,
    MatchNeighbours,
    MatchBetter,
    MatchCake,
];

fn of_this_game(lines: &[Line], view: &PublicView) -> Line {
    lines[usize::from(view.played.games) % lines.len()]
}

fn of_this_round(lines: &[Line], view: &PublicView) -> Line {
    lines[view.played.rounds_before(view.round) % lines.len()]
}

pub fn welcome(view: &PublicView) -> Line {
    of_this_game(WELCOMES, view)
}

pub fn closing(view: &PublicView) -> Line {
    of_this_game(CLOSINGS, view)
}

pub fn call_to_suitor(view: &PublicView) -> Line {
    of_this_round(CALLS, view)
}

pub fn match_made(view: &PublicView) -> Line {
    of_this_round(MATCHES, view)
}
