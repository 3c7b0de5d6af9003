//! Nothing public depends on a secret: the property, then each leak that the design rules out.

use crate::play_outs::{any_action, any_setup};
use crate::scene::*;
use rand::seq::SliceRandom;
use rendez_vous::cue::{Line, Script};
use rendez_vous::fatal::narration::{self, NightCount, Pace};
use rendez_vous::fatal::*;
use rendez_vous::session::{Mark, Session, Undo};

/// All that the room sees and hears. Scripts hold the lines and their durations; the view holds
/// the lists of names, and its stage settles the taps.
fn public(game: &Game) -> (PublicView, [Script; 2], Vec<Line>) {
    let view = game.public_view();
    let scripts = [NightCount::Aloud, NightCount::OnFingers]
        .map(|count| narration::murder(&view, count, Pace::Steady, 8000));
    let lines = narration::announcement(&view);
    (view, scripts, lines)
}

/// Whether the rules tell the room something on this action that differs between the two games.
fn discloses_a_difference(action: &Action, one: &PublicView, other: &PublicView) -> bool {
    let facts = |view: &PublicView| {
        let fates: Vec<_> = view.seats.iter().map(|seat| (seat.fate, seat.shown_card)).collect();
        let totals = match &view.stage {
            Stage::Sentence { totals, .. }
            | Stage::Youngest { totals, .. }
            | Stage::Ballot { totals, .. } => totals.clone(),
            _ => Vec::new(),
        };
        (fates, totals, if let Stage::Over(story) = &view.stage { Some(story.clone()) } else { None })
    };
    use Action::*;
    let may_disclose = matches!(
        action,
        ConfirmDeath { .. } | Wake | ReportDay { .. } | CastBallot { .. } | PassSentence | GoHome(_)
    );
    may_disclose && facts(one) != facts(other)
}

#[test]
fn two_games_that_differ_only_in_secrets_look_and_sound_the_same() {
    let mut late_steps = 0;
    for seed in 0..1500 {
        let chance = &mut seeded(seed);
        let setup = any_setup(5 + seed as usize % 14, chance);
        let mut twin = setup.clone();
        let mut roles: Vec<Role> = setup.seats.iter().map(|seat| seat.role).collect();
        roles.shuffle(chance);
        twin.seats.iter_mut().zip(roles).for_each(|(seat, role)| seat.role = role);
        let mut games = [Game::start(&setup).unwrap(), Game::start(&twin).unwrap()];

        for _ in 0..600 {
            let view = games[0].public_view();
            let mut actions = [(); 2].map(|()| any_action(&view, chance));
            // A butler's entry is a secret too; anything else is the same in both games.
            if !matches!(actions, [Action::Strike { .. }, Action::Strike { .. }]) {
                actions[1] = actions[0].clone();
            }
            let mut next = games.clone();
            let results = [next[0].apply(&actions[0]), next[1].apply(&actions[1])];
            if results.iter().any(|result| matches!(result, Err(Refusal::Private(_)))) {
                assert!(
                    matches!(view.stage, Stage::Confirming { .. })
                        || (view.form.has_butler() && matches!(view.stage, Stage::Murder { .. }))
                );
                continue;
            }
            assert_eq!(results[0], results[1], "seed {seed}");
            assert_eq!(games[0].reveals(&actions[0]), games[1].reveals(&actions[1]));
            games = next;
            let [one, other] = games.each_ref().map(public);
            // With so few left free, a night with no possible victim passes in public, by the rulings.
            let may_pass = actions[0] == Action::NameVictim(None) && view.free().len() <= 2;
            if may_pass || discloses_a_difference(&actions[0], &one.0, &other.0) {
                break;
            }
            assert_eq!(one, other, "seed {seed}, {:?}", actions[0]);
            late_steps += usize::from(view.turn >= 4);
            if games[0].is_over() {
                break;
            }
        }
    }
    assert!(late_steps > 1000, "only {late_steps} steps were compared late in a game");
}

#[track_caller]
fn assert_alike(form: Form, deals: [&str; 2], play: impl Fn(&mut Scene) -> &mut Scene) {
    let [one, other] = deals.map(|cards| public(&play(&mut Scene::new(form, cards)).0));
    assert_eq!(one, other);
}

#[test]
fn the_night_says_the_same_with_an_assassin_in_prison() {
    assert_alike(TABLET, ["XX.......", "X.X......"], |scene| {
        scene.night('A', 'D').condemn("HI").day(None).condemn("BI")
    });
}

#[test]
fn a_cards_line_outlives_its_holder() {
    let mut scene = Scene::new(TABLET, "XXVk.....");
    assert!(narration::scene_lines(&scene.night('A', 'D').condemn("HI").view()).contains(&Line::VampMayKiss));
    assert!(
        public(&scene.day(Some('C')).condemn("HI").0).1[0].iter().any(|step| step.line == Line::VampireFangs)
    );
}

#[test]
fn an_assassin_can_be_named_as_victim_like_anyone_else() {
    assert_alike(TABLET, ["XX.......", "X.X......"], |scene| scene.name_victim('B'));
    assert_eq!(Scene::new(TABLET, "XX.......").view().free().len(), 9);
}

#[test]
fn the_count_aloud_always_starts_at_ten() {
    let script = &public(&Scene::new(Form::Table, "XXcc.").0).1[0];
    let count: Vec<usize> =
        script.iter().filter(|step| step.can_be_cut).filter_map(|step| step.line.number()).collect();
    assert_eq!(count, [10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
}

#[test]
fn a_swap_takes_the_same_steps_as_any_death() {
    let (mut swap, mut death) = (Scene::new(TABLET, "XXV......"), Scene::new(TABLET, ".XVX....."));
    assert_eq!(public(&swap.name_victim('A').0), public(&death.name_victim('A').0));
    swap.act(Action::ConfirmDeath { swapped_with: Some(id('C')) });
    assert_eq!(public(&swap.0), public(&death.act(Action::ConfirmDeath { swapped_with: None }).0));
    assert_eq!(
        public(&Scene::new(BUTLER, "XXV......").night('A', 'C').0),
        public(&Scene::new(BUTLER, ".XVX.....").night('B', 'A').0)
    );
}

#[test]
fn a_wink_at_the_myope_looks_like_no_wink() {
    let day = |victim| public(&Scene::new(BUTLER, "XXm......").night('A', 'D').condemn("HI").day(victim).0);
    assert_eq!(day(Some('C')), day(None));
}

#[test]
fn one_guilty_prisoner_gets_the_same_verdict_as_none() {
    assert_alike(TABLET, ["XX.......", "X.X......"], |scene| {
        scene
            .night('A', 'D')
            .discuss()
            .act(Action::Declare { chosen: who("BI"), tied: vec![] })
            .act(Action::PassSentence)
    });
}

#[test]
fn a_pointed_vote_is_not_corrected_for_the_charm() {
    let vote = |kiss| {
        let mut scene = Scene::new(BUTLER, "XXk......");
        scene.night('A', 'D').condemn("HI").act(Action::ReportDay { victim: None, kiss }).discuss();
        public(&scene.act(Action::CountHands(who("AAABBBEEFF"))).0)
    };
    assert_eq!(vote(Some(id('E'))), vote(None));
}

#[test]
fn nothing_counts_the_cards_still_alive() {
    assert_alike(BUTLER, ["XXc......", "XX.c....."], |scene| scene.night('A', 'C'));
}

#[test]
fn undo_past_a_reveal_is_marked_and_never_draws_anew() {
    let mut session = Session::<Game>::start(setup(Form::Table, Voting::Pointing, "XX....")).unwrap();
    let tie = Action::Declare { chosen: vec![], tied: who("ABD") };
    let night =
        [Action::ScriptEnded, Action::NameVictim(Some(id('C'))), Action::ConfirmDeath { swapped_with: None }];
    let vote = [Action::Continue, Action::Continue, tie.clone(), tie, Action::DrawLots];
    for action in who("ABCDEF").into_iter().map(Action::CardSeen).chain(night).chain(vote) {
        session.act(action).unwrap();
    }
    let drawn = session.game().clone();
    session.act(Action::PassSentence).unwrap();
    assert_eq!(session.next_undo(), Undo::PastReveal);
    session.undo();
    assert_eq!(session.next_undo(), Undo::Free);
    session.undo();
    session.act(Action::DrawLots).unwrap();
    assert_eq!((session.game(), session.marks()), (&drawn, &[Mark::UndidReveal { turn: 1 }][..]));
}

#[test]
fn the_butlers_list_is_out_of_reach_while_the_tablet_goes_round() {
    let setup = setup(BUTLER, Voting::SecretBallots, "XX.......");
    assert_eq!(Game::start(&setup).unwrap().butler_view(), None);
    let mut scene = Scene::dealt(&setup);
    assert!(scene.0.butler_view().is_some() && scene.0.story().is_none());
    assert_eq!(scene.night('A', 'C').discuss().0.butler_view(), None);
}
