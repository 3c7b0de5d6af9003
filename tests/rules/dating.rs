use crate::scene::{id, people, seeded, who};
use rendez_vous::dating::*;
use rendez_vous::party::{HeadCountError, Name, ids};

/// A is the first suitor.
struct Bistro(Game);

impl Bistro {
    fn new(players: usize, variant: Variant) -> Self {
        let options = Options { variant, first_suitor: Some(id('A')), ..Options::default() };
        Self(
            Game::start(
                &Setup::deal(&people(players), &options, &Library::default(), &mut seeded(1)).unwrap(),
            )
            .unwrap(),
        )
    }

    fn of(players: usize) -> Self {
        Self::new(players, Variant::default())
    }

    #[track_caller]
    fn act(&mut self, action: Action) -> &mut Self {
        assert_eq!(self.0.apply(&action), Ok(()), "{action:?}");
        self
    }

    fn refusal(&self, action: Action) -> Refusal {
        self.0.clone().apply(&action).unwrap_err()
    }

    fn stage(&self) -> Stage {
        self.0.public_view().stage
    }

    /// The Women, then the Men.
    fn hand(&self) -> Vec<CardId> {
        self.0.hand_view().unwrap().cards.iter().map(|card| card.id).collect()
    }

    /// Plays on, with the first cards in each hand, until the line-up.
    fn speeches(&mut self) -> &mut Self {
        loop {
            let action = match self.stage() {
                Stage::Picking(_) => pick(&self.hand()[..3], &[]),
                Stage::FourthCard(_) => Action::AddFourthCard(self.hand()[0]),
                Stage::Pitching { speaker, .. } if speaker.face_down > 0 => Action::LayTrait,
                Stage::Pitching { .. } => Action::EndPitch,
                Stage::Floor { waiting } => Action::Volunteer(waiting.last().unwrap().id),
                _ => return self,
            };
            self.act(action);
        }
    }

    fn round(&mut self, winner: char, right: &str) -> &mut Self {
        self.speeches().act(Action::StartChoosing).act(choose(winner, right)).act(Action::NextRound)
    }

    fn scores(&self) -> Vec<usize> {
        let mut standings = self.0.public_view().standings;
        standings.sort_by_key(|standing| standing.player.id.0);
        standings.iter().map(|standing| standing.score).collect()
    }

    fn cards_laid(&self) -> Vec<usize> {
        self.0.public_view().characters.iter().map(|character| character.traits.len()).collect()
    }
}

fn pick(cards: &[CardId], discards: &[CardId]) -> Action {
    Action::Pick { cards: cards.into(), name: Name::new("Lou").ok(), discards: discards.into() }
}

fn choose(winner: char, right: &str) -> Action {
    Action::Choose { winner: id(winner), right: who(right) }
}

fn ballotage(first: char, second: char) -> Action {
    Action::CallBallotage([id(first), id(second)])
}

#[test]
fn three_to_ten_can_play() {
    let piles = |players| Options::default().piles(players, &Library::default()).err();
    assert_eq!(piles(2), Some(SetupError::HeadCount(HeadCountError::TooFew { missing: 1, min: 3 })));
    assert_eq!([3, 10].map(piles), [None, None]);
    assert!(piles(11).is_some());
}

#[test]
fn a_character_is_three_cards_of_one_pile_and_the_suitor_needs_a_name() {
    let bistro = Bistro::of(3);
    let hand = bistro.hand();
    for cards in [&hand[..2], &hand[..4], &hand[4..7], &[hand[0]; 3]] {
        assert_eq!(bistro.refusal(pick(cards, &[])), Refusal::NotACharacter);
    }
    assert_eq!(
        bistro.refusal(Action::Pick { cards: hand[6..9].into(), name: None, discards: vec![] }),
        Refusal::SuitorNeedsName
    );
}

#[test]
fn traits_are_laid_one_at_a_time_and_all_three_must_be_said() {
    let mut bistro = Bistro::of(3);
    let hand = bistro.hand();
    assert_eq!(bistro.act(pick(&hand[..3], &[])).act(Action::LayTrait).cards_laid(), [1]);
    assert_eq!(bistro.refusal(Action::EndPitch), Refusal::NotNow);
}

#[test]
fn any_pile_may_court_any_pile_and_a_rival_needs_no_name() {
    for from in [0, 6] {
        let mut bistro = Bistro::of(3);
        bistro.act(pick(&bistro.hand()[..3], &[]));
        bistro
            .act(Action::LayTrait)
            .act(Action::LayTrait)
            .act(Action::LayTrait)
            .act(Action::EndPitch)
            .act(Action::Volunteer(id('B')));
        bistro.act(Action::Pick {
            cards: bistro.hand()[from..from + 3].into(),
            name: None,
            discards: vec![],
        });
        assert_eq!(bistro.speeches().cards_laid(), [3, 3, 3]);
    }
}

#[test]
fn rivals_speak_in_the_order_they_volunteer_even_after_locking_in() {
    for lock_in in [false, true] {
        let view = Bistro::new(4, Variant { lock_in, ..Variant::default() }).speeches().0.public_view();
        assert_eq!(
            view.characters.iter().map(|character| character.player.id).collect::<Vec<_>>(),
            who("ADCB")
        );
    }
}

#[test]
fn the_worked_round_scores_as_ruled_in_each_variant() {
    assert_eq!(Bistro::of(4).round('C', "BC").scores(), [0, 1, 2, 0]);
    assert_eq!(
        Bistro::new(4, Variant { faster: true, ..Variant::default() }).round('C', "").scores(),
        [0, 0, 1, 0]
    );
    let mut secret = Bistro::new(4, Variant { secret_guesses: true, ..Variant::default() });
    secret.speeches().act(Action::StartChoosing);
    assert_eq!(secret.refusal(Action::Guess(id('A'))), Refusal::NotEligible);
    for guess in who("CCB") {
        secret.act(Action::Guess(guess));
    }
    assert_eq!(secret.act(choose('C', "")).scores(), [0, 1, 2, 0]);
}

#[test]
fn the_suitor_can_neither_be_chosen_nor_score() {
    let mut bistro = Bistro::of(3);
    bistro.speeches().act(Action::StartChoosing);
    assert_eq!(
        [choose('A', ""), choose('B', "A")].map(|action| bistro.refusal(action)),
        [Refusal::NotEligible; 2]
    );
}

#[test]
fn a_ballotage_adds_a_fourth_card_for_three_players_once_and_scores_once() {
    let mut bistro = Bistro::of(4);
    assert_eq!(bistro.speeches().refusal(ballotage('A', 'B')), Refusal::NotEligible);
    assert_eq!(bistro.act(ballotage('B', 'C')).stage(), Stage::FourthCard(people(1).remove(0)));
    assert!(bistro.0.hand_view().unwrap().cards.iter().all(|card| card.pile == Pile::Women));
    assert_eq!(bistro.speeches().cards_laid(), [4, 3, 4, 4]);
    assert_eq!(bistro.refusal(ballotage('B', 'D')), Refusal::NotNow);
    assert_eq!(bistro.act(Action::StartChoosing).refusal(choose('D', "")), Refusal::NotEligible);
    assert_eq!(bistro.act(choose('B', "BD")).scores(), [0, 2, 0, 1]);
}

#[test]
fn the_faster_variant_keeps_ballotage_without_bets() {
    let mut bistro = Bistro::new(3, Variant { faster: true, ..Variant::default() });
    bistro.speeches().act(ballotage('B', 'C')).speeches().act(Action::StartChoosing);
    assert_eq!(
        (bistro.refusal(choose('B', "C")), bistro.refusal(ballotage('B', 'C'))),
        (Refusal::NotEligible, Refusal::NotNow)
    );
}

#[test]
fn up_to_three_discards_leave_at_the_end_of_any_round_but_the_last() {
    let mut bistro = Bistro::of(3);
    let hand = bistro.hand();
    assert_eq!(bistro.refusal(pick(&hand[..3], &hand[4..8])), Refusal::BadDiscards);
    bistro.act(pick(&hand[..3], &[hand[3], hand[5], hand[6]])).speeches().act(ballotage('B', 'C'));
    assert_eq!(bistro.hand()[0], hand[3], "a marked card can still be played");
    bistro.round('B', "").round('A', "");
    assert_eq!(bistro.refusal(pick(&bistro.hand()[..3], &bistro.hand()[4..5])), Refusal::BadDiscards);
}

#[test]
fn everyone_is_suitor_once_in_roster_order_and_a_tie_is_shared() {
    let mut bistro = Bistro::of(3);
    assert_eq!(bistro.round('B', "").0.public_view().suitor.id, id('B'));
    let view = bistro.round('C', "").round('A', "").0.public_view();
    assert_eq!((view.stage, view.couples.len()), (Stage::Over, 3));
    assert!(view.standings.iter().all(|standing| standing.rank == 1));
}

#[test]
fn a_newcomer_joins_between_rounds_and_gets_a_turn() {
    let (mut bistro, newcomer) = (Bistro::of(3), Action::Join(people(4).remove(3)));
    assert_eq!(bistro.speeches().refusal(newcomer.clone()), Refusal::NotNow);
    assert_eq!(
        bistro.round('B', "").act(newcomer).round('A', "").round('D', "").0.public_view().suitor.id,
        id('D')
    );
    assert_eq!(Bistro::of(10).refusal(Action::Join(people(11).remove(10))), Refusal::TableFull);
}

#[test]
fn a_suitor_who_leaves_voids_the_round_and_a_finalist_the_ballotage() {
    assert!(matches!(
        Bistro::of(4).speeches().act(Action::Leave(id('A'))).stage(),
        Stage::BetweenRounds { couple: None, .. }
    ));
    let mut bistro = Bistro::of(4);
    bistro.speeches().act(ballotage('B', 'C')).speeches().act(Action::Leave(id('B')));
    assert_eq!((bistro.cards_laid(), ids(&bistro.0.public_view().contenders)), (vec![3, 3, 3], who("CD")));
}

#[test]
fn under_three_players_the_game_ends_on_the_scores_so_far() {
    let mut bistro = Bistro::of(3);
    bistro.round('B', "B").act(Action::Leave(id('C')));
    assert_eq!((bistro.stage(), bistro.scores()), (Stage::Over, vec![0, 2, 0]));
}
