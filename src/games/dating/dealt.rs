//! Starting a game from the stored data, and what it leaves there.

use super::{Game, Library, PublicView, Setup, SetupError, Standing};
use crate::store::{Data, Dealt, Document, ReadError, Score, Stored};
use rand::Rng;

impl Dealt for Game {
    type SetupError = SetupError;

    fn check(data: &Data) -> Result<(), SetupError> {
        data.settings.dating.piles(data.roster.present().len(), &data.library).map(drop)
    }

    fn deal(data: &mut Data, chance: &mut impl Rng) -> Result<Setup, SetupError> {
        Setup::deal(&data.roster.present(), &data.settings.dating, &data.library, chance)
    }

    /// A game in which nobody scored is not counted.
    fn scores(view: &PublicView) -> Vec<Score> {
        let score = |standing: &Standing| Score {
            points: standing.score,
            ..Score::of_one_game(standing.player.clone(), standing.rank == 1)
        };
        if view.winners().is_empty() { Vec::new() } else { view.standings.iter().map(score).collect() }
    }

    fn put_away(&self, data: &mut Data) {
        data.library.remember_game(self.dealt(), self.public_view().round);
    }
}

impl Stored for Library {
    const DOCUMENT: Document = Document::Cards;

    fn from_json(_: u32, json: &str) -> Result<Self, ReadError> {
        Ok(serde_json::from_str(json)?)
    }

    fn is_sound(&self) -> bool {
        Library::is_sound(self)
    }
}
