//! Seeded taps on any name and any card, with Undo and reloads between them. The browser's monkey does
//! the same through the screens, for far fewer taps.

use crate::bistro::turn;
use crate::play_outs::{any_action, any_setup};
use crate::scene::{people, seeded};
use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};
use rendez_vous::draft::Answer;
use rendez_vous::games::{dating, fatal};
use rendez_vous::session::{Playable, Session};
use rendez_vous::store::{Data, Document, drafts};

/// `tap` returns whether it confirmed what earlier taps had entered. This returns how often it did.
fn play<G: Playable>(
    setup: G::Setup,
    chance: &mut StdRng,
    tap: fn(&mut Session<G>, &mut StdRng) -> bool,
) -> usize {
    let (mut session, mut confirmed) = (Session::<G>::start(setup).unwrap(), 0);
    for _ in 0..20_000 {
        match chance.random_range(0..100) {
            _ if session.game().is_over() => return confirmed,
            0..=2 => _ = session.undo(),
            3 => _ = session.erase_covered_entry(),
            4 => assert_reloads(&session),
            _ => confirmed += usize::from(tap(&mut session, chance)),
        }
    }
    panic!("no ending from {session:?}");
}

fn assert_reloads<G: Playable>(session: &Session<G>) {
    let (saved, mut loaded) =
        (Data { game: Some(Box::new(session.clone())), ..Data::default() }, Data::default());
    loaded.read(Document::Game, &saved.write(Document::Game)).unwrap();
    drafts::read(&drafts::write(session, None), &mut **loaded.game.as_mut().unwrap());
    assert_eq!(loaded, saved);
}

fn tap_fatal(session: &mut Session<fatal::Game>, chance: &mut StdRng) -> bool {
    use fatal::{ButlerProgress::*, OpenEntry, Refusal, Stage, TapMeaning};
    let (view, draft) = (session.game().public_view(), session.draft().clone());
    let (anyone, voters) = (view.seats.choose(chance).unwrap().player.id, view.living().len());
    let confirmed = match &view.stage {
        Stage::Pointing { poll, .. } => draft.open.vote().action(poll, voters).ok(),
        _ => draft.covered.action(&view, view.holder(draft.open.stepped_up())).ok(),
    };
    if let Some(action) = confirmed.filter(|_| chance.random()) {
        // Only a secret may stand against what the screen offers to confirm.
        let outcome = session.act(action.clone());
        assert!(matches!(outcome, Ok(_) | Err(Refusal::Private(_))), "{action:?} gave {outcome:?}");
        return outcome.is_ok();
    }
    if chance.random_ratio(1, 8) {
        _ = session.act(any_action(&view, chance));
        return false;
    }
    session.enter(|draft| match chance.random_range(0..12) {
        0 => draft.open = OpenEntry::SteppedUp(anyone),
        1 => draft.open = OpenEntry::Butler(*[FirstTop, SecondTop, TurnsOver].choose(chance).unwrap()),
        2 => draft.open.change_vote(|vote| {
            vote.tap_meaning =
                *[TapMeaning::MostVotes, TapMeaning::Tied, TapMeaning::Hand].choose(chance).unwrap()
        }),
        3 => draft.open.change_vote(|vote| vote.type_digit(chance.random_range(0..10), voters)),
        4 => draft.covered.show_kiss(chance.random()),
        5 => draft.covered.tap(Answer::Nobody, &view),
        _ => {
            draft.open.tap(anyone, &view);
            draft.covered.tap(Answer::Player(anyone), &view);
            draft.covered.tap_strike(anyone, chance.random());
        }
    });
    false
}

fn tap_dating(session: &mut Session<dating::Game>, chance: &mut StdRng) -> bool {
    use dating::{Action, CoveredEntry, Stage};
    let (view, draft, hand) =
        (session.game().public_view(), session.draft().clone(), session.game().hand_view());
    let (anyone, picks) = (view.standings.choose(chance).unwrap().player.id, draft.covered.picks());
    let character = picks.action();
    if let Some(action) =
        character.or(draft.covered.action()).or(draft.open.action()).filter(|_| chance.random())
    {
        assert_eq!(session.act(action.clone()).err(), None, "{action:?}");
        return true;
    }
    if chance.random_ratio(1, 4) {
        let speaking = view
            .speech
            .and_then(|speech| speech.sources.choose(chance).copied().map(turn).or(speech.next_step()));
        let others = [
            Action::Scanned,
            Action::Volunteer(anyone),
            Action::Refuse,
            Action::Introduce(rendez_vous::party::Name::new("Lou").unwrap()),
            Action::PickAgain,
            Action::DrawQuestion,
            Action::StartChoosing,
            Action::NextRound,
        ];
        _ = session
            .act(speaking.filter(|_| chance.random()).unwrap_or(others.choose(chance).unwrap().clone()));
        return false;
    }
    session.enter(|draft| match (&hand, &mut draft.covered) {
        (Some(hand), CoveredEntry::Character(picks)) => {
            let card = hand.cards.choose(chance).unwrap();
            _ = if chance.random_ratio(1, 5) {
                picks.tap_discard(card, hand)
            } else {
                picks.tap_trait(card, hand)
            };
        }
        (Some(hand), covered) => covered.tap_fourth_card(hand.cards.choose(chance).unwrap().id),
        (None, covered) if matches!(view.stage, Stage::Guessing(_)) => covered.tap_guess(anyone),
        _ if chance.random() => draft.open.tap_guessed_right(anyone),
        _ => draft.open.tap_chosen(anyone),
    });
    false
}

#[test]
fn a_monkey_reaches_the_end_of_fatal_rendez_vous_and_can_confirm_whatever_it_is_offered() {
    let game = |seed: u64| {
        let chance = &mut seeded(seed);
        play(any_setup(5 + seed as usize % 10, chance), chance, tap_fatal)
    };
    assert!((0..100).map(game).sum::<usize>() > 500);
}

#[test]
fn a_monkey_reaches_the_end_of_speed_dating_and_can_confirm_whatever_it_is_offered() {
    use dating::{Options, Setup, Variant, Way};
    let game = |seed: u64| {
        let chance = &mut seeded(seed);
        let way = [Way::Tablet, Way::Phones, Way::BlindDate][seed as usize % 3];
        let variant =
            Variant { way, lock_in: chance.random(), secret_guesses: chance.random(), ..Variant::default() };
        let options = Options { variant, ..Options::default() };
        play(Setup::deal(&people(4), &options, &Default::default(), chance).unwrap(), chance, tap_dating)
    };
    assert!((0..60).map(game).sum::<usize>() > 500);
}
