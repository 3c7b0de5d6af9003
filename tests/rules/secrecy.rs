//! Nothing public depends on a secret: the property, then each leak that the design rules out.

use crate::play_outs::{any_action, any_setup};
use crate::referee::{Fact, Referee};
use crate::scene::*;
use rand::seq::SliceRandom;
use rendez_vous::conductor::{Hosted, StepCues};
use rendez_vous::cue::{Cue, Line, Mix, RecordedName, Script, Sound, Timeline, with_recorded_names};
use rendez_vous::games::fatal::narration::{self, NightCount, Pace};
use rendez_vous::games::fatal::*;
use rendez_vous::party::{Expression, PlayerId, ids};
use rendez_vous::session::{Mark, Rules, Session, Undo};

/// All that the room sees and hears. The view's stage settles the taps.
#[derive(Debug, PartialEq)]
struct Public {
    view: PublicView,
    /// The names offered under "Who fell?".
    victims: Vec<PlayerId>,
    /// The lines and their durations, for each way of counting.
    scripts: [Script; 2],
    announcement: Vec<Line>,
    rules: Script,
    sounds: Vec<(Sound, u32)>,
    /// All that is said and timed on this step: the opening, the questions and the pleas too.
    cues: StepCues<Action>,
    /// The step's announcement and its question as they sound, when two players in three have recorded a name.
    with_names: [Mix; 2],
    expressions: Vec<Expression>,
    /// What a human butler says at night, before and after seeing who strikes.
    butlers_lines: [Vec<Line>; 2],
    /// The seconds from the strike to the shout that has just come, if the room could tell when the strike was.
    shout: Option<u32>,
}

impl Public {
    /// By an order to strike now, a count aloud, or a sound that changes as someone enters the strike.
    fn hears_the_strike(&self) -> bool {
        if self.view.form.has_butler() {
            let struck = PublicView { stage: Stage::Struck, ..self.view.clone() };
            let [before, after] = &self.butlers_lines;
            let keeps_playing = Game::cues(&struck, &OpenEntry::Nothing, &Default::default()).keeps_playing;
            return before != after || after.contains(&Line::Strike) || !keeps_playing;
        }
        self.scripts.iter().any(|script| {
            let mut awake = script
                .iter()
                .skip_while(|step| !matches!(step.line, Line::AssassinsWake | Line::LoneAssassinWakes));
            awake.any(|step| {
                matches!(step.line, Line::Strike | Line::StrikeSeated) || step.line.number().is_some()
            }) || (0..script.len()).any(|index| narration::after_the_strike(script, index).is_some())
        })
    }
}

/// Each name has a length of its own.
fn as_heard(script: &Script, has_recorded: impl Fn(PlayerId) -> bool) -> Mix {
    let named = script.iter().filter_map(|cue| Some(cue.name?.player)).filter(|&player| has_recorded(player));
    let recorded: Vec<_> =
        named.map(|player| RecordedName { player, length_ms: 400 + 50 * player.0 }).collect();
    Mix::of(&Timeline::new(with_recorded_names(script, &recorded), |_| 1000), 0)
}

fn public(game: &Game) -> Public {
    let view = game.public_view();
    let scripts = [NightCount::Aloud, NightCount::OnFingers]
        .map(|count| narration::murder(&view, count, Pace::Steady, 8000));
    let (announcement, rules) = (narration::announcement(&view), narration::rules(&view, NightCount::Aloud));
    let sounds = soundtrack::on_arrival(&view);
    let butlers_lines = [false, true].map(|is_known| narration::butler_night_lines(&view.deck, is_known));
    let cues = Game::cues(&view, &OpenEntry::Nothing, &Default::default());
    Public {
        with_names: [&cues.announcement, &cues.remark]
            .map(|script| as_heard(script, |id| !id.0.is_multiple_of(3))),
        cues,
        expressions: view.seats.iter().map(|seat| view.expression(seat)).collect(),
        victims: ids(&view.free()),
        scripts,
        announcement,
        rules,
        sounds,
        butlers_lines,
        shout: None,
        view,
    }
}

/// The first step at which two games looked different, although the rulings disclosed the same of both.
#[derive(Debug)]
struct Leak {
    #[expect(dead_code, reason = "shown when the property fails")]
    seed: u64,
    action: Action,
    seen: [Public; 2],
}

/// Plays pairs of games that differ only in who holds which card. Gives the number of steps compared
/// in each turn.
fn compare_twins(observe: impl Fn(&Game) -> Public) -> Result<[usize; 10], Box<Leak>> {
    let mut compared = [0; 10];
    for seed in 0..2500 {
        let chance = &mut seeded(seed);
        let setup = any_setup(5 + seed as usize % 14, chance);
        let mut twin = setup.clone();
        let mut roles: Vec<Role> = setup.seats.iter().map(|seat| seat.role).collect();
        roles.shuffle(chance);
        if !setup.witness.is_empty() {
            // Twins that share an Assassin often get the same testimony, and so stay comparable.
            let is_assassin = |role: Role| role == Role::Assassin;
            let shared = setup.seats.iter().position(|seat| is_assassin(seat.role)).unwrap();
            let dealt = roles.iter().copied().position(is_assassin).unwrap();
            roles.swap(shared, dealt);
        }
        twin.seats.iter_mut().zip(roles).for_each(|(seat, role)| seat.role = role);
        let mut games = [&setup, &twin].map(|setup| Game::start(setup).unwrap());
        let mut referees = [&setup, &twin].map(Referee::new);

        for _ in 0..600 {
            let view = games[0].public_view();
            let mut actions = [(); 2].map(|()| any_action(&view, chance));
            // A butler's entry and a ghost's are secrets too; anything else is the same in both games.
            let may_differ = match &actions {
                [Action::Guess { ghost, .. }, Action::Guess { ghost: other, .. }] => ghost == other,
                actions => matches!(actions, [Action::Strike { .. }, Action::Strike { .. }]),
            };
            if !may_differ {
                actions[1] = actions[0].clone();
            }
            let mut next = games.clone();
            let results = [0, 1].map(|at| next[at].apply(&actions[at]));
            if results.iter().any(|result| matches!(result, Err(Refusal::Private(_)))) {
                assert!(
                    matches!(view.stage, Stage::Confirming { swap_choices: Some(_), .. })
                        || (view.form.has_butler() && matches!(view.stage, Stage::Murder { .. }))
                );
                continue;
            }
            assert_eq!(results[0], results[1], "seed {seed}");
            assert_eq!(games[0].reveals(&actions[0]), games[1].reveals(&actions[1]));
            if results[0].is_err() {
                continue;
            }
            games = next;
            let shouts = [0, 1].map(|at| referees[at].shout(&actions[at]));
            let facts = [0, 1].map(|at| referees[at].discloses(&view.stage, &actions[at]));
            let ended = facts.each_ref().map(|facts| facts.contains(&Fact::GameOver));
            assert_eq!(games.each_ref().map(Game::is_over), ended, "seed {seed}");
            if facts[0] != facts[1] || ended[0] {
                break;
            }
            let seen = [0, 1].map(|at| {
                let seen = observe(&games[at]);
                Public { shout: shouts[at].filter(|_| seen.hears_the_strike()), ..seen }
            });
            if seen[0] != seen[1] {
                let [action, _] = actions;
                return Err(Box::new(Leak { seed, action, seen }));
            }
            compared[view.turn] += 1;
        }
    }
    Ok(compared)
}

#[test]
fn two_games_that_differ_only_in_secrets_look_and_sound_the_same() {
    let compared = compare_twins(public).unwrap();
    assert!(compared[4..].iter().sum::<usize>() > 1000, "too few late steps were compared: {compared:?}");
}

/// The property, run on a room that sees `leak` on top of what it should.
fn planted(leak: impl Fn(&mut Public, &dyn Fn(PlayerId) -> Role)) -> Box<Leak> {
    let observe = |game: &Game| {
        let mut seen = public(game);
        leak(&mut seen, &|id| game.seat_view(id).unwrap().role);
        seen
    };
    compare_twins(observe).expect_err("the leak went unnoticed")
}

#[test]
fn the_property_notices_a_victims_card() {
    let leak = planted(|seen, role| {
        for seat in seen.view.seats.iter_mut().filter(|seat| seat.fate == Fate::Murdered) {
            seat.shown_card = Some(role(seat.player.id));
        }
    });
    assert!(matches!(leak.action, Action::ConfirmDeath { .. } | Action::Wake | Action::ReportDay { .. }));
    assert_ne!(leak.seen[0].view.seats, leak.seen[1].view.seats);
}

#[test]
fn the_property_notices_a_line_dropped_for_a_dead_role() {
    let leak = planted(|seen, role| {
        if !seen.view.living().iter().any(|player| role(player.id) == Role::Vampire) {
            seen.scripts.iter_mut().for_each(|script| script.retain(|step| step.line != Line::VampireFangs));
        }
    });
    assert_ne!(leak.seen[0].scripts, leak.seen[1].scripts);
}

#[test]
fn the_property_notices_an_early_shout_in_a_count_aloud() {
    let leak = planted(|seen, _| seen.scripts[0].extend(Cue::count_down(10, 0)));
    assert_ne!(leak.seen[0].shout, leak.seen[1].shout);
}

#[test]
fn the_property_notices_an_early_shout_after_a_butlers_order_to_strike() {
    let leak = planted(|seen, _| seen.butlers_lines[1] = vec![Line::Strike]);
    assert_ne!(leak.seen[0].shout, leak.seen[1].shout);
}

#[test]
fn the_property_notices_a_testimony_that_puts_the_assassins_first() {
    let leak = planted(|seen, role| {
        for record in &mut seen.view.history {
            record.testimony.sort_by_key(|&id| role(id) != Role::Assassin);
        }
    });
    assert_eq!(leak.action, Action::HearWitness);
    assert_ne!(leak.seen[0].view.history, leak.seen[1].view.history);
}

#[test]
fn the_property_notices_a_question_that_is_put_to_an_assassin() {
    let leak = planted(|seen, role| {
        let assassin = ids(&seen.view.living()).into_iter().find(|&id| role(id) == Role::Assassin).unwrap();
        seen.view
            .history
            .iter_mut()
            .flat_map(|record| &mut record.questions)
            .for_each(|asked| asked.player = assassin);
    });
    assert_eq!(leak.action, Action::Ask);
}

#[test]
fn the_property_notices_a_name_that_is_said_only_of_the_innocent() {
    let leak = planted(|seen, role| {
        seen.with_names[0] = as_heard(&seen.cues.announcement, |id| role(id) != Role::Assassin);
    });
    assert_ne!(leak.seen[0].with_names, leak.seen[1].with_names);
}

#[test]
fn the_property_notices_a_longer_plea_for_an_assassin() {
    let leak = planted(|seen, role| {
        if matches!(seen.view.stage, Stage::Plea { speaker, .. } if role(speaker) == Role::Assassin) {
            seen.cues.countdown.as_mut().unwrap().seconds += 1;
        }
    });
    assert_ne!(leak.seen[0].cues.countdown, leak.seen[1].cues.countdown);
}

#[test]
fn the_property_notices_an_assassin_who_does_not_look_worried() {
    let leak = planted(|seen, role| {
        for (seat, expression) in seen.view.seats.iter().zip(&mut seen.expressions) {
            if *expression == Expression::Worried && role(seat.player.id) == Role::Assassin {
                *expression = Expression::Usual;
            }
        }
    });
    assert_ne!(leak.seen[0].expressions, leak.seen[1].expressions);
}

#[test]
fn the_property_notices_who_holds_a_card_of_ones_own() {
    let leak = planted(|seen, role| {
        for seat in seen.view.seats.iter_mut().filter(|seat| role(seat.player.id) == Role::Own) {
            seat.shown_card = Some(Role::Own);
        }
    });
    assert_ne!(leak.seen[0].view.seats, leak.seen[1].view.seats);
}

#[test]
fn the_property_notices_a_list_without_the_assassins() {
    let leak = planted(|seen, role| {
        if seen.view.stage == Stage::Naming {
            seen.victims.retain(|&id| role(id) != Role::Assassin);
        }
    });
    assert_eq!(leak.action, Action::ScriptEnded);
    assert_ne!(leak.seen[0].victims, leak.seen[1].victims);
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
        public(&scene.day(Some('C')).condemn("HI").0).scripts[0]
            .iter()
            .any(|step| step.line == Line::VampireFangs)
    );
}

#[test]
fn an_assassin_can_be_named_as_victim_like_anyone_else() {
    assert_alike(TABLET, ["XX.......", "X.X......"], |scene| scene.name_victim('B'));
    assert_eq!(Scene::new(TABLET, "XX.......").view().free().len(), 9);
}

#[test]
fn the_count_aloud_always_starts_at_ten() {
    let script = &public(&Scene::new(Form::Table, "XXaa.").0).scripts[0];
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
fn a_myope_who_falls_in_public_looks_like_anyone_who_does() {
    assert_alike(TABLET, ["XXm......", "XX..m...."], |scene| {
        scene.night('A', 'D').condemn("HI").day(Some('C'))
    });
}

#[test]
fn a_night_with_no_strike_does_not_tell_whether_the_only_two_free_are_the_assassins() {
    assert_alike(TABLET, ["XX.......", "X.X......"], |scene| {
        scene.night('A', 'I').condemn("CD").day(None).condemn("CD");
        who("EFGH").into_iter().for_each(|guest| _ = scene.act(Action::GoHome(guest)));
        scene.act(Action::ScriptEnded).act(Action::NameVictim(None))
    });
}

#[test]
fn no_step_that_leads_on_by_itself_reveals_anything() {
    let mut moments = 0;
    for seed in 0..200 {
        let chance = &mut seeded(seed);
        let setup = any_setup(5 + seed as usize % 14, chance);
        let (mut game, mut referee) = (Game::start(&setup).unwrap(), Referee::new(&setup));
        while !game.is_over() {
            let view = game.public_view();
            let StepCues { then, timed, .. } = Game::cues(&view, &OpenEntry::Nothing, &Default::default());
            for unasked in then.into_iter().chain(timed.map(|timed| timed.action)) {
                assert!(game.clone().apply(&unasked).is_ok() && !game.reveals(&unasked));
                assert_eq!(referee.clone().discloses(&view.stage, &unasked), []);
                moments += 1;
            }
            let action = any_action(&view, chance);
            if game.apply(&action).is_ok() {
                referee.discloses(&view.stage, &action);
            }
        }
    }
    assert!(moments > 100);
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
    assert_eq!(scene.night('A', 'C').act(Action::Continue).0.butler_view(), None);
    assert_eq!(scene.act(Action::Continue).0.butler_view(), None);
}
