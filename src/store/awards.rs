//! Awards for one game or a whole evening, from what really happened.

use super::evening::{Score, scoreboard};
use crate::{party::Player, session::Play};

/// More than this many level at the top, and nobody stood out.
const MOST_SHARING: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// Most wins, then most hearts.
    Champion,
    /// Most Assassins named in ghosts' guesses.
    SharpestGhost,
    /// Most often condemned while on the guests' side, then most votes counted.
    MostSuspected,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Award {
    pub feat: Feat,
    pub winners: Vec<Player>,
}

impl Award {
    pub fn of_the_evening(scores: &[Score]) -> Vec<Self> {
        let feats = [Feat::Champion, Feat::SharpestGhost, Feat::MostSuspected];
        feats.into_iter().filter_map(|feat| Self::to_the_best(feat, scores)).collect()
    }

    /// This game's own, and the champion of the evening so far.
    pub fn at_the_end(game: &Play, evening: &[Score]) -> Vec<Self> {
        let game = &scoreboard([game].into_iter())[..];
        let feats = [(Feat::SharpestGhost, game), (Feat::MostSuspected, game), (Feat::Champion, evening)];
        feats.into_iter().filter_map(|(feat, scores)| Self::to_the_best(feat, scores)).collect()
    }

    fn to_the_best(feat: Feat, scores: &[Score]) -> Option<Self> {
        let merit = |score: &Score| match feat {
            Feat::Champion => (score.wins, score.hearts),
            Feat::SharpestGhost => (score.right_guesses, 0),
            Feat::MostSuspected => (score.wrongly_condemned, score.wrongly_accused),
        };
        let best = scores.iter().map(merit).max().filter(|&best| best != (0, 0))?;
        let winners: Vec<Player> =
            scores.iter().filter(|score| merit(score) == best).map(|score| score.player.clone()).collect();
        (winners.len() <= MOST_SHARING).then_some(Self { feat, winners })
    }
}
