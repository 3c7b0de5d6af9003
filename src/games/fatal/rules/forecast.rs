//! What set-up can say of a game before it is dealt.

use super::form::{MANSION_MAX, MANSION_MIN};
use super::{Form, HouseRule, Options, Role, Voting, WEEKEND_TURNS};

/// Under this chance, an occasion with house rules evens the game.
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

/// The guests' chance in percent if they go by the witness alone, from 9 cards to 33. `scripts/witness` gives these.
pub fn percent_with_witness(cards: usize) -> usize {
    const PERCENT: [usize; 25] =
        [44, 40, 41, 40, 40, 43, 42, 44, 42, 44, 42, 44, 42, 42, 42, 41, 43, 41, 42, 39, 42, 41, 41, 40, 42];
    PERCENT[cards.clamp(MANSION_MIN, MANSION_MAX) - MANSION_MIN]
}

/// With secret ballots it lasts for as long as the queue does, so that nobody waits in silence.
pub fn discussion_seconds(minutes: u8, voting: Voting, voters: usize) -> u32 {
    const SECONDS_A_BALLOT: u32 = 13;
    let queue = if voting == Voting::SecretBallots { SECONDS_A_BALLOT * voters as u32 } else { 0 };
    queue.next_multiple_of(30).max(60 * u32::from(minutes))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// Roughly, for a game that goes all the way with every discussion used in full.
    pub minutes: usize,
    /// The guests' chance with no special card, if they go by nothing but any witness.
    pub percent: usize,
}

impl Options {
    /// `None` while the head count suits no game.
    pub fn forecast(&self, people: usize, discussion_minutes: u8, is_slow: bool) -> Option<Forecast> {
        const SECONDS_A_CARD: usize = 18;
        let (form, deck) = (self.form(people).ok()?, self.deck(people).ok()?);
        let cards = deck.size();
        let turns = if form == Form::Table { (cards - 1) / 2 } else { WEEKEND_TURNS };
        let murder_and_verdict = if is_slow { 120 } else { 90 };
        let turn = |turn| {
            murder_and_verdict + discussion_seconds(discussion_minutes, self.voting, cards - turn) as usize
        };
        let percent = match self.has(HouseRule::Witness, people) {
            true => percent_with_witness(cards),
            false => (100.0 * blind_chance(form, cards, deck.count(Role::Assassin))).round() as usize,
        };
        Some(Forecast {
            minutes: (cards * SECONDS_A_CARD + (1..=turns).map(turn).sum::<usize>()).div_ceil(60),
            percent,
        })
    }
}
