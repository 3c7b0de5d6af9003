//! What set-up can say of a game before it is dealt.

use super::{Form, Voting, WEEKEND_TURNS};

/// Under this chance, set-up offers to even the game.
pub const POOR_CHANCE: f64 = 0.3;

/// The guests' exact chance with the base deck, if every vote condemns living players at random.
pub fn blind_chance(form: Form, cards: usize, assassins: usize) -> f64 {
    if form == Form::Table {
        return at_nightfall(cards.saturating_sub(assassins), assassins);
    }
    let misses = |turn| {
        let living = cards.saturating_sub(turn).max(2);
        1.0 - 2.0 / (living * (living - 1)) as f64
    };
    1.0 - (1..=WEEKEND_TURNS).map(misses).product::<f64>()
}

fn at_nightfall(guests: usize, assassins: usize) -> f64 {
    match (guests, assassins) {
        (_, 0) => 1.0,
        (..=1, _) => 0.0,
        _ => {
            let survivors = guests - 1;
            let hit = assassins as f64 / (survivors + assassins) as f64;
            hit * at_nightfall(survivors, assassins - 1)
                + (1.0 - hit) * at_nightfall(survivors - 1, assassins)
        }
    }
}

/// A rough length for a game that goes all the way, with every discussion used in full.
pub fn minutes(form: Form, cards: usize, voting: Voting, discussion_minutes: u8) -> usize {
    const SECONDS_A_HAND_OFF: usize = 10;
    const SECONDS_A_MURDER_AND_VERDICT: usize = 90;
    let turns = if form == Form::Table { cards.saturating_sub(1) / 2 } else { WEEKEND_TURNS };
    let round_the_room = cards * SECONDS_A_HAND_OFF;
    let vote = if voting == Voting::SecretBallots { round_the_room } else { 0 };
    let turn = SECONDS_A_MURDER_AND_VERDICT + 60 * usize::from(discussion_minutes) + vote;
    (round_the_room + turns * turn).div_ceil(5 * 60) * 5
}
