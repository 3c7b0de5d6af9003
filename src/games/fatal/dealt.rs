//! Starting a game from the stored data, and what it adds to the evening.

use super::{FinalCard, Game, PublicView, Role, Setup, SetupError, Stage, Story};
use crate::store::{Data, Dealt, Score};
use rand::Rng;

impl Dealt for Game {
    type SetupError = SetupError;

    fn check(data: &Data) -> Result<(), SetupError> {
        data.settings.fatal.check(&data.roster.present()).map(drop)
    }

    fn deal(data: &mut Data, chance: &mut impl Rng) -> Result<Setup, SetupError> {
        let setup = Setup::deal(&data.roster.present(), &data.settings.fatal, chance)?;
        data.settings.fatal.next_line_set();
        Ok(setup)
    }

    fn scores(view: &PublicView) -> Vec<Score> {
        let Stage::Over(story @ Story { winner: Some(_), .. }) = &view.stage else { return Vec::new() };
        let of_card = |card: &FinalCard| {
            let id = card.player.id;
            let is_innocent = ![card.dealt, card.role].contains(&Role::Assassin);
            let turns = || view.history.iter().filter(|_| is_innocent);
            let guesses = story.guesses.iter().filter(|guess| guess.ghost == id);
            Score {
                right_guesses: guesses.filter_map(|guess| guess.right).sum(),
                wrongly_condemned: turns().filter(|turn| turn.condemned.contains(&id)).count(),
                wrongly_accused: turns().filter_map(|turn| turn.votes_against(id)).sum(),
                ..Score::of_one_game(card.player.clone(), card.won)
            }
        };
        story.cards.iter().map(of_card).collect()
    }
}
