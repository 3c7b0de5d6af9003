//! How often the guests win with the witness, at each head count. Run by `scripts/witness`.
//!
//! The games go through the real rules, with the base deck. The guests see nothing, remember every
//! testimony and verdict, and jail any pair that is still possible. The Assassins kill whoever is in
//! the fewest such pairs.

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    simulation::print_table();
}

#[cfg(not(target_arch = "wasm32"))]
mod simulation {
    use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom, seq::SliceRandom};
    use rendez_vous::games::fatal::{Action, Game, Options, Role, Setup, Side, Switches, WitnessDraw};
    use rendez_vous::party::{Occasion, PlayerId, Roster, ids};

    pub fn print_table() {
        const GAMES: usize = 4000;
        println!("Guests' wins, in {GAMES} games a cell");
        println!("Cards  No witness  Names each turn  With them  One name fewer  One more");
        for cards in 9..=33 {
            let names = WitnessDraw::names_for(cards);
            let sizes: Vec<usize> = WitnessDraw::sizes(names).collect();
            let [none, chosen, fewer, more] = [None, Some(names), Some(names - 1), Some(names + 1)]
                .map(|names| percent_won(cards, names, GAMES));
            println!("{cards:5} {none:10.1}%  {sizes:?} {chosen:9.1}% {fewer:14.1}% {more:8.1}%");
        }
    }

    /// `names` are those given over the whole weekend.
    fn percent_won(cards: usize, names: Option<usize>, games: usize) -> f64 {
        let mut roster = Roster::default();
        (0..cards).for_each(|_| drop(roster.add_numbered_seat("Seat")));
        let options = Options {
            occasion: Occasion::ByTheBook,
            mansion_at_nine: true,
            switches: Switches { witness: Some(names.is_some()), ..Switches::default() },
            ..Options::default()
        };
        let (people, chance) = (roster.present(), &mut StdRng::seed_from_u64(cards as u64));
        let is_won = |_: &usize| {
            let mut setup = Setup::deal(&people, &options, chance).unwrap();
            for (draw, size) in setup.witness.iter_mut().zip(WitnessDraw::sizes(names.unwrap_or(0))) {
                draw.size = size;
            }
            play(&setup, chance) == Some(Side::Guests)
        };
        100.0 * (0..games).filter(is_won).count() as f64 / games as f64
    }

    fn play(setup: &Setup, chance: &mut StdRng) -> Option<Side> {
        let mut game = Game::start(setup).unwrap();
        let everyone = ids(&game.public_view().living());
        let pairs_from =
            |(at, &first): (usize, &PlayerId)| everyone[..at].iter().map(move |&second| [first, second]);
        let mut possible: Vec<[PlayerId; 2]> = everyone.iter().enumerate().flat_map(pairs_from).collect();
        act(&mut game, everyone.iter().copied().map(Action::CardSeen));
        loop {
            let mut targets = ids(&game.public_view().free());
            targets.retain(|&id| game.seat_view(id).unwrap().role != Role::Assassin);
            targets.shuffle(chance);
            let suspicion = |id: &PlayerId| possible.iter().filter(|pair| pair.contains(id)).count();
            let victim = targets.into_iter().min_by_key(suspicion).unwrap();
            let death = Action::ConfirmDeath { swapped_with: None };
            act(&mut game, [Action::ScriptEnded, Action::NameVictim(Some(victim)), death, Action::Continue]);

            let named = game.public_view().history.pop().unwrap().testimony;
            let fits = |pair: &[PlayerId; 2]| named.is_empty() || pair.iter().any(|id| named.contains(id));
            possible.retain(|pair| !pair.contains(&victim) && fits(pair));
            let tried = *possible.choose(chance).unwrap();
            possible.retain(|&pair| pair != tried);
            let vote = Action::Declare { chosen: tried.into(), tied: Vec::new() };
            act(&mut game, [Action::Continue, vote, Action::PassSentence]);
            match game.story() {
                Some(story) => return story.winner,
                None => act(&mut game, [Action::Continue]),
            }
        }
    }

    fn act(game: &mut Game, actions: impl IntoIterator<Item = Action>) {
        actions.into_iter().for_each(|action| game.apply(&action).unwrap());
    }

    #[test]
    fn guests_with_perfect_memory_win_35_to_50_percent_from_10_to_33() {
        for cards in 10..=33 {
            let won = percent_won(cards, Some(WitnessDraw::names_for(cards)), 1000);
            assert!((35.0..=50.0).contains(&won), "{won}% with {cards} cards");
            let said = rendez_vous::games::fatal::forecast::percent_with_witness(cards) as f64;
            assert!((won - said).abs() < 5.0, "{won}% with {cards} cards, and set-up says {said}%");
        }
    }
}
