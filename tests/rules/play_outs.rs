//! Seeded games at every head count, with any deck and any host.

use crate::scene::*;
use crate::storage::steps;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rendez_vous::games::fatal::*;
use rendez_vous::party::{Occasion, PlayerId, ids};
use rendez_vous::session::{Session, Undo};
use rendez_vous::store::{Data, Document};

pub fn any_setup(count: usize, chance: &mut StdRng) -> Setup {
    let mut options = Options {
        host: *[Host::Butler, Host::Tablet].choose(chance).unwrap(),
        voting: *[Voting::Pointing, Voting::SecretBallots].choose(chance).unwrap(),
        mansion_at_nine: chance.random(),
        occasion: *Occasion::ALL.choose(chance).unwrap(),
        butler: Some(id('A')),
        own_card: Some(own_card()),
        keeper: Some(id('B')).filter(|_| chance.random()),
        ..Options::default()
    };
    HouseRule::ALL.into_iter().for_each(|rule| options.switches.set(rule, chance.random()));
    options.specials =
        options.preset(Preset::Everything, count).into_iter().filter(|_| chance.random_ratio(3, 4)).collect();
    options.specials.splice(0..0, chance.random::<bool>().then_some(Role::Own));
    Setup::deal(&people(count), &options, chance).unwrap()
}

/// An action that suits the public view. A secret may still refuse it.
pub fn any_action(view: &PublicView, chance: &mut StdRng) -> Action {
    let free = ids(&view.free());
    let one = |list: &[PlayerId], chance: &mut StdRng| {
        list.choose(chance).copied().filter(|_| chance.random_ratio(5, 6))
    };
    if chance.random_ratio(1, 400) {
        return Action::GoHome(view.present().choose(chance).unwrap().id);
    }
    if chance.random_ratio(1, 150) {
        return Action::HandOver(one(&view.possible_butlers, chance));
    }
    let is_between_steps = matches!(view.stage, Stage::Discussion | Stage::Verdict { .. });
    if let Some(&ghost) = view.ghosts.choose(chance).filter(|_| is_between_steps && chance.random()) {
        let suspects = ids(&view.living()).sample(chance, view.assassins_at_large).copied().collect();
        return Action::Guess { ghost, suspects };
    }
    if chance.random_ratio(1, 20) {
        return [Action::VoteBy(Voting::Pointing), Action::VoteBy(Voting::SecretBallots), Action::Concede]
            .choose(chance)
            .unwrap()
            .clone();
    }
    let ballot = |voters: &[PlayerId], chance: &mut StdRng| {
        let (OpenBallot { poll, kiss_choices, .. }, voter) =
            (view.open_ballot.as_ref().unwrap(), *voters.choose(chance).unwrap());
        let picks = poll.choices_for(voter).sample(chance, poll.open_seats).copied().collect();
        Action::CastBallot { voter, picks, kiss: one(kiss_choices.as_deref().unwrap_or_default(), chance) }
    };
    match &view.stage {
        Stage::Discussion if chance.random_ratio(1, 4) => Action::Ask,
        Stage::Discussion if chance.random_ratio(1, 10) => Action::CollectBallots,
        Stage::Discussion if view.open_ballot.is_some() && chance.random_ratio(9, 10) => {
            ballot(&ids(&view.living()), chance)
        }
        Stage::Discovery { .. } => view.after_discovery(),
        Stage::Deal { waiting, .. } => Action::CardSeen(*waiting.choose(chance).unwrap()),
        Stage::Murder { .. } if !view.form.has_butler() => Action::ScriptEnded,
        Stage::Murder { .. } => match (view.time, one(&free, chance), one(&free, chance)) {
            (Time::Day, victim, kiss) => Action::ReportDay { victim, kiss: kiss.filter(|_| chance.random()) },
            (Time::Night, Some(striker), Some(victim)) => Action::Strike { striker, victim },
            _ => Action::NameVictim(None),
        },
        Stage::Struck if chance.random_ratio(1, 6) => Action::WakeWithoutSwap,
        Stage::Struck => Action::Wake,
        Stage::Foul(_) => Action::Replay,
        Stage::Naming => Action::NameVictim(one(&free, chance)),
        Stage::Confirming { .. } if chance.random_ratio(1, 12) => Action::DenyDeath,
        Stage::Confirming { swap_choices, .. } => {
            Action::ConfirmDeath { swapped_with: one(swap_choices.as_deref().unwrap_or_default(), chance) }
        }
        Stage::Pointing { poll, .. } => {
            Action::CountHands((0..8).filter_map(|_| one(&poll.candidates, chance)).collect())
        }
        Stage::Ballot { waiting, .. } => ballot(waiting, chance),
        Stage::Youngest { .. } => Action::DrawLots,
        Stage::Sentence { .. } => Action::PassSentence,
        Stage::Testimony
        | Stage::Discussion
        | Stage::Plea { .. }
        | Stage::Verdict { .. }
        | Stage::Over(_) => Action::Continue,
    }
}

#[test]
fn a_version_1_game_resumed_at_any_step_plays_to_its_end() {
    let mut resumed = 0;
    for (game, _) in steps("v1") {
        let Some(mut session) = game.of::<Game>().cloned() else { continue };
        while session.next_undo() != Undo::Nothing {
            let (mut game, chance) = (session.game().clone(), &mut seeded(resumed));
            (0..5000)
                .find(|_| game.apply(&any_action(&game.public_view(), chance)).is_err() && game.is_over());
            assert!(game.is_over(), "from step {}", session.steps());
            session.undo();
            resumed += 1;
        }
    }
    assert!(resumed > 200, "only {resumed} steps");
}

#[test]
fn every_game_ends_keeps_its_cards_and_reloads_as_it_was() {
    for (count, seed) in (5..=MAX_PEOPLE).flat_map(|count| (0..12).map(move |seed| (count, seed))) {
        let chance = &mut seeded(seed * 100 + count as u64);
        let mut session = Session::<Game>::start(any_setup(count, chance)).unwrap();
        for _ in 0..5000 {
            let before = session.game().clone();
            if before.is_over() {
                break;
            }
            if session.act(any_action(&before.public_view(), chance)).is_err() {
                assert_eq!(*session.game(), before);
            }
        }
        let story = session.game().story().unwrap_or_else(|| panic!("{count} people, seed {seed}"));
        let held: Vec<Role> = story.cards.iter().map(|card| card.role).collect();
        assert_eq!(Deck::of(&held).with_own_card(Some(&own_card())), session.game().public_view().deck);

        let (saved, mut loaded) =
            (Data { game: Some(Box::new(session)), ..Data::default() }, Data::default());
        loaded.read(Document::Game, &saved.write(Document::Game)).unwrap();
        assert_eq!(loaded, saved);
    }
}
