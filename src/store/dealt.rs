use super::{Data, Score};
use crate::session::Rules;
use rand::Rng;

/// How a game is started from the stored data, and what it leaves there when it ends.
pub trait Dealt: Rules {
    type SetupError: Copy + Send + Sync;

    /// Why a deal to those present would be refused.
    fn check(data: &Data) -> Result<(), Self::SetupError>;

    /// A set-up for those present, by the host's choices. It may note the deal in the data.
    fn deal(data: &mut Data, chance: &mut impl Rng) -> Result<Self::Setup, Self::SetupError>;

    /// What a finished game adds to the evening's scoreboard.
    fn scores(view: &Self::View) -> Vec<Score>;

    /// Notes whatever later deals should know of this game, finished or not.
    fn put_away(&self, _: &mut Data) {}
}
