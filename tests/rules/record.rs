//! What the board records, how faces react, and a change of butler.

use crate::scene::*;
use rendez_vous::conductor::Hosted;
use rendez_vous::games::fatal::*;
use rendez_vous::party::{Expression::*, Portrait, Roster, ids};
use rendez_vous::session::Rules;
use rendez_vous::store::{Data, Dealt};

fn tie(candidates: &str) -> Action {
    Action::Declare { chosen: vec![], tied: who(candidates) }
}

#[test]
fn the_board_has_run_offs_the_youngest_lots_and_departures() {
    let mut scene = Scene::new(Form::Table, "XX.......");
    scene
        .night('A', 'C')
        .discuss()
        .act(Action::GoHome(id('I')))
        .act(tie("DEF"))
        .act(Action::CountHands(who("DDEEF")));
    let drawn = scene.clone().act(Action::DrawLots).view().record().vote.tie_break.clone();
    let record = scene.act(Action::NameYoungest(who("D"))).view().record().clone();
    assert_eq!((record.vote.run_off, record.departures), (who("DEF"), who("I")));
    assert_eq!(record.vote.run_off_totals, [(id('D'), 2), (id('E'), 2), (id('F'), 1)]);
    assert_eq!(
        [record.vote.tie_break, drawn],
        [Some(TieBreak::Youngest(who("D"))), Some(TieBreak::Drawn(who("E")))]
    );
    assert_eq!(
        scene.act(Action::GoHome(id('H'))).view().record().vote,
        VoteRecord::default(),
        "the vote starts again"
    );
}

#[test]
fn the_awards_are_the_same_however_the_votes_were_entered() {
    let scores = |first_round: Action, run_off: Action| {
        let mut scene = Scene::new(Form::Table, "X.....");
        scene.night('A', 'C').discuss().act(first_round).act(run_off).sentence().night('A', 'F').condemn("A");
        Game::scores(&scene.view())
    };
    let counted = scores(Action::CountHands(who("DDEEB")), Action::CountHands(who("DDDEE")));
    assert_eq!(counted, scores(tie("DE"), Action::Declare { chosen: who("D"), tied: vec![] }));
    assert_eq!(counted.iter().map(|score| score.wrongly_accused).collect::<Vec<_>>(), [0, 0, 0, 1, 1, 0]);
    assert_eq!((counted[0].escapes, counted[2].first_falls), (1, 1));
}

#[test]
fn faces_react_to_murder_accusation_prison_freedom_and_victory() {
    let looks = |scene: &mut Scene, names: &str| {
        let view = scene.view();
        who(names).into_iter().map(|id| view.expression(view.seat(id).unwrap())).collect::<Vec<_>>()
    };
    let mut scene = Scene::new(TABLET, "XX.......");
    assert_eq!(looks(scene.night('A', 'C'), "AC"), [Usual, Fallen]);
    assert_eq!(looks(scene.discuss().act(tie("GHI")), "AGH"), [Usual, Worried, Worried]);
    assert_eq!(looks(scene.act(Action::Declare { chosen: who("HI"), tied: vec![] }), "GH"), [Usual, Worried]);
    assert_eq!(looks(scene.sentence(), "GH"), [Usual, Glum]);
    assert_eq!(looks(scene.day(None), "GH"), [Usual, Relieved]);
    assert_eq!(looks(scene.condemn("AB"), "ACH"), [Glum, Fallen, Jubilant]);
}

#[test]
fn every_look_is_drawn_differently_with_each_expression() {
    let sheet = std::fs::read_to_string("public/art/portraits.svg").unwrap();
    for player in people(Portrait::LOOKS.into()) {
        let drawn = [Usual, Fallen, Worried, Glum, Relieved, Jubilant]
            .map(|expression| player.portrait().looking(expression).draw(&sheet).unwrap());
        assert!(rendez_vous::party::all_different(&drawn));
    }
}

#[test]
fn the_tablet_takes_over_from_a_butler_who_goes_home_even_after_a_strike() {
    let mut scene = Scene::new(BUTLER, "XX.......");
    scene.act(Action::Strike { striker: id('A'), victim: id('C') });
    assert_eq!(scene.view().effect_of_leaving(id('J')), Some(DepartureEffect::TabletHosts));
    let view = scene.act(Action::GoHome(id('J'))).view();
    assert_eq!((view.form, &view.stage, view.name(id('J'))), (TABLET, &Stage::Naming, "P10".into()));
    assert_eq!((ids(&scene.0.gone()), scene.0.butler_view()), (who("J"), None));
    assert_eq!(scene.refusal(Action::GoHome(id('J'))), Refusal::NotEligible);
}

#[test]
fn a_tablet_that_has_just_taken_over_waits_to_be_asked_for_the_murder() {
    let mut scene = Scene::new(BUTLER, "XX.......");
    let starts = |scene: &mut Scene| {
        Game::cues(&scene.view(), &OpenEntry::Nothing, &Default::default()).starts_sequence
    };
    assert!(!starts(scene.night('A', 'C').condemn("HI").act(Action::HandOver(None))));
    assert!(starts(scene.day(None).condemn("HI")));
}

#[test]
fn a_dead_player_can_take_over_as_butler_and_a_living_one_never() {
    let mut scene = Scene::dealt(&Setup { ghosts: true, ..setup(BUTLER, Voting::Pointing, "XX.......") });
    assert_eq!(scene.night('A', 'C').refusal(Action::HandOver(Some(id('D')))), Refusal::NotEligible);
    let view = scene.act(Action::HandOver(Some(id('C')))).view();
    assert_eq!((view.keeper, view.ghosts), (Some(id('C')), vec![]), "they have seen every card");
    assert_eq!(scene.act(Action::GoHome(id('J'))).view().form, BUTLER);
    assert_eq!(scene.act(Action::GoHome(id('C'))).view().form, TABLET);
    assert_eq!(
        Scene::new(TABLET, "XX.......").night('A', 'C').refusal(Action::HandOver(Some(id('C')))),
        Refusal::NotEligible
    );
}

#[test]
fn a_portrait_changed_in_mid_game_reaches_that_game() {
    let mut data = Data::default();
    data.roster.add_list("A, B, C, D, E");
    data.deal::<Game>(&mut seeded(1)).unwrap();
    let in_game = |data: &Data| data.game.as_ref().unwrap().people()[1].portrait();
    let before = in_game(&data);
    data.repaint(id('B'), |roster| Roster::change_skin(roster, id('B')));
    assert_ne!(in_game(&data), before);
    assert_eq!(in_game(&data), data.roster.present()[1].portrait());
}
