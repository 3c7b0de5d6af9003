//! Starting a game from the stored data, and what it adds to the evening.

use super::{FinalCard, Game, Outcome, PublicView, Role, Setup, SetupError, Stage, Story, TurnRecord};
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
        let first_to_fall = view.history.iter().find_map(|turn| match turn.outcome {
            Some(Outcome::Died(id)) => Some(id),
            _ => None,
        });
        let of_card = |card: &FinalCard| {
            let id = card.player.id;
            let is_innocent = ![card.dealt, card.role].contains(&Role::Assassin);
            let turns = || view.history.iter().filter(|_| is_innocent);
            let guesses = story.guesses.iter().filter(|guess| guess.ghost == id);
            Score {
                right_guesses: guesses.filter_map(|guess| guess.right).sum(),
                wrongly_condemned: turns().filter(|turn| turn.condemned.contains(&id)).count(),
                wrongly_accused: turns().filter(|turn| turn.vote.run_off.contains(&id)).count(),
                first_falls: usize::from(first_to_fall == Some(id)),
                escapes: escapes(card, &view.history),
                ..Score::of_one_game(card.player.clone(), card.won)
            }
        };
        story.cards.iter().map(of_card).collect()
    }

    fn put_away(&self, data: &mut Data) {
        self.asked().for_each(|asked| data.settings.fatal.note_asked(asked.question));
    }
}

/// How many votes fell on others, before the first that fell on this lifelong Assassin.
fn escapes(card: &FinalCard, history: &[TurnRecord]) -> usize {
    let has_escaped =
        |turn: &&TurnRecord| !turn.condemned.is_empty() && !turn.condemned.contains(&card.player.id);
    if [card.dealt, card.role] == [Role::Assassin; 2] {
        history.iter().take_while(has_escaped).count()
    } else {
        0
    }
}
