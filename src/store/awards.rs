//! Awards for one game or a whole evening, from what really happened.

use super::scores::{Score, scoreboard};
use crate::party::{MergedNames, Player};
use crate::session::AnySession;

/// More than this many level at the top, and nobody stood out.
const MOST_SHARING: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AwardKind {
    /// Most wins, then most points.
    Champion,
    /// Most Assassins named in ghosts' guesses.
    SharpestGhost,
    /// Most often condemned while on the guests' side, then most run-offs faced.
    MostSuspected,
    FirstToFall,
    /// The Assassin who was longest above suspicion.
    SmoothestAssassin,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Award {
    pub kind: AwardKind,
    pub winners: Vec<Player>,
}

impl Award {
    pub fn of_the_evening(scores: &[Score]) -> Vec<Self> {
        let kinds = [AwardKind::Champion, AwardKind::SharpestGhost, AwardKind::MostSuspected];
        kinds.into_iter().filter_map(|kind| Self::to_the_best(kind, scores)).collect()
    }

    /// This game's own, and the champion of the evening so far.
    pub fn at_the_end(game: &dyn AnySession, evening: &[Score]) -> Vec<Self> {
        let game = &scoreboard([game].into_iter(), &MergedNames::default())[..];
        let kinds = [
            (AwardKind::FirstToFall, game),
            (AwardKind::SmoothestAssassin, game),
            (AwardKind::SharpestGhost, game),
            (AwardKind::MostSuspected, game),
            (AwardKind::Champion, evening),
        ];
        kinds.into_iter().filter_map(|(kind, scores)| Self::to_the_best(kind, scores)).collect()
    }

    pub(super) fn to_the_best(kind: AwardKind, scores: &[Score]) -> Option<Self> {
        let merit = |score: &Score| match kind {
            AwardKind::Champion => (score.wins, score.points),
            AwardKind::SharpestGhost => (score.right_guesses, 0),
            AwardKind::MostSuspected => (score.wrongly_condemned, score.wrongly_accused),
            AwardKind::FirstToFall => (score.first_falls, 0),
            AwardKind::SmoothestAssassin => (score.escapes, 0),
        };
        let best = scores.iter().map(merit).max().filter(|&best| best != (0, 0))?;
        let winners: Vec<Player> =
            scores.iter().filter(|score| merit(score) == best).map(|score| score.player.clone()).collect();
        (winners.len() <= MOST_SHARING).then_some(Self { kind, winners })
    }
}
