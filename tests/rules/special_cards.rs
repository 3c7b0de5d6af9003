use crate::scene::*;
use rendez_vous::games::fatal::*;

/// A and B Assassins, C and D Vampires, E and F Alchimistes, G Cardiaque, H Myope, I Vamp, J Insomniaque.
const CARDS: &str = "XXVVaacmki....";

fn with_each_host(play: impl Fn(&mut Scene)) {
    play(&mut Scene::new(BUTLER, CARDS));
    play(&mut Scene::new(TABLET, CARDS));
}

#[test]
fn the_count_is_five_for_a_cardiaque_none_for_a_swap_and_otherwise_ten() {
    let count = |victim| {
        let strike = Action::Strike { striker: id('A'), victim: id(victim) };
        Scene::new(BUTLER, CARDS).act(strike).0.butler_view().unwrap().count_seconds
    };
    assert_eq!(['G', 'C', 'E', 'J', 'K'].map(count), [Some(5), None, Some(10), Some(10), Some(10)]);
}

#[test]
fn by_day_every_card_but_the_myope_dies() {
    for victim in "CEGIJ".chars() {
        with_each_host(|scene| {
            assert_eq!(
                scene.night('A', 'K').condemn("MN").day(Some(victim)).outcome(),
                Outcome::Died(id(victim))
            )
        });
    }
}

#[test]
fn the_myope_survives_a_wink_and_not_a_night() {
    let mut scene = Scene::new(BUTLER, CARDS);
    assert_eq!(scene.night('A', 'K').condemn("MN").day(Some('H')).outcome(), Outcome::NobodyDied);
    assert_eq!(scene.condemn("MN").night('A', 'H').outcome(), Outcome::Died(id('H')));
}

#[test]
fn with_the_tablet_as_host_a_myope_who_falls_by_day_is_dead() {
    let mut scene = Scene::new(TABLET, CARDS);
    assert_eq!(scene.night('A', 'K').condemn("MN").day(Some('H')).outcome(), Outcome::Died(id('H')));
}

#[test]
fn the_butler_is_offered_a_kiss_only_where_the_vamp_could_give_one() {
    let kissable =
        |jailed| Scene::new(BUTLER, CARDS).night('A', 'K').condemn(jailed).0.butler_view().unwrap().kissable;
    assert_eq!([kissable("MN"), kissable("IN")], [who("ABCDEFGHJL"), vec![]]);
}

#[test]
fn a_swap_kills_the_striker_who_then_wins_with_the_guests() {
    with_each_host(|scene| {
        assert_eq!(scene.night('A', 'C').outcome(), Outcome::Died(id('A')));
        assert_eq!((scene.role('A'), scene.role('C')), (Role::Vampire, Role::Assassin));
        let story = scene.condemn("BC").0.story().unwrap();
        assert_eq!((story.winner, story.cards[0].won, story.cards[2].won), (Some(Side::Guests), true, false));
    });
}

#[test]
fn after_a_swap_the_old_partner_winks_unless_in_prison() {
    assert_eq!(Scene::new(BUTLER, CARDS).night('A', 'C').condemn("MN").winker(), Some(id('B')));
    assert_eq!(Scene::new(BUTLER, CARDS).night('A', 'C').condemn("BN").winker(), Some(id('C')));
}

#[test]
fn two_swaps_in_one_game() {
    with_each_host(|scene| {
        scene.night('A', 'C').condemn("MN").day(Some('K')).condemn("MN").night('C', 'D');
        assert_eq!((scene.fate('C'), scene.role('C')), (Fate::Murdered, Role::Vampire));
        assert_eq!(scene.condemn("BD").winner(), Some(Side::Guests));
    });
}

#[test]
fn a_swap_while_the_other_assassin_is_in_prison() {
    with_each_host(|scene| {
        scene.night('A', 'K').condemn("MN").day(Some('L')).condemn("BN").night('A', 'C');
        assert_eq!(scene.stage(), Stage::Discovery { outcome: Outcome::Died(id('A')), freed: who("BN") });
        assert_eq!(scene.condemn("CB").winner(), Some(Side::Guests));
    });
}

#[test]
fn a_sacrificed_card_is_shown_as_it_is_now() {
    let view = Scene::new(Form::Table, "XXV....").night('A', 'C').condemn("C").view();
    assert_eq!(view.seat(id('C')).unwrap().shown_card, Some(Role::Assassin));
}

#[test]
fn broken_rules_are_raised_behind_the_victims_cover() {
    let confirm = |with: Option<char>| Action::ConfirmDeath { swapped_with: with.map(id) };
    let refusal = |fallen, with| Scene::new(TABLET, CARDS).name_victim(fallen).refusal(confirm(with));
    assert_eq!(refusal('A', None), PrivateRefusal::AssassinCannotBeVictim.into());
    assert_eq!(refusal('A', Some('K')), PrivateRefusal::SwapNeedsVampire.into());
    assert_eq!(refusal('K', Some('C')), PrivateRefusal::OnlyAssassinsSwap.into());
    assert_eq!(
        Scene::new(TABLET, CARDS).name_victim('C').act(confirm(None)).outcome(),
        Outcome::Died(id('C'))
    );
}

#[test]
fn each_alchimiste_comes_back_once_in_public_and_votes() {
    with_each_host(|scene| {
        assert_eq!(scene.night('A', 'E').outcome(), Outcome::Revived(id('E')));
        assert_eq!(
            (scene.view().living().len(), scene.view().seat(id('E')).unwrap().shown_card),
            (14, Some(Role::Alchimiste))
        );
        assert_eq!(
            scene.condemn("MN").day(None).condemn("MN").night('A', 'E').outcome(),
            Outcome::Died(id('E'))
        );
        assert_eq!(
            scene.condemn("MN").day(None).condemn("MN").night('A', 'F').outcome(),
            Outcome::Revived(id('F'))
        );
    });
}

#[test]
fn a_sacrificed_alchimiste_stays_dead() {
    assert_eq!(Scene::new(Form::Table, "XXa....").night('A', 'D').condemn("C").fate('C'), Fate::Sacrificed);
}

#[test]
fn five_turns_with_two_avoided_murders() {
    with_each_host(|scene| {
        // Only a butler sees the wink at a Myope.
        let winked_at = scene.view().form.has_butler().then_some('H');
        scene
            .night('A', 'E')
            .condemn("MN")
            .day(winked_at)
            .condemn("MN")
            .night('A', 'K')
            .condemn("MN")
            .day(Some('L'))
            .condemn("MN");
        assert_eq!(scene.night('A', 'G').condemn("MN").winner(), Some(Side::Assassins));
        assert_eq!(scene.view().living().len(), 11);
    });
}

/// Only the Vamp votes for F, so F's total counts her and those she has charmed.
fn following(scene: &mut Scene, kiss: Option<char>) -> usize {
    let picks = |voter| match voter {
        'I' => "FM",
        'M' => "NG",
        'N' => "MG",
        _ => "MN",
    };
    scene
        .discuss()
        .ballots(|voter| (picks(voter).into(), kiss.filter(|&kissed| voter == 'I' && kissed != voter)));
    let Stage::Sentence { totals, .. } = scene.stage() else { panic!("{:?}", scene.stage()) };
    scene.sentence();
    totals.into_iter().find(|&(player, _)| player == id('F')).unwrap().1
}

/// A day on which nobody dies and the Vamp kisses, then its vote.
fn kiss(scene: &mut Scene, target: char) -> usize {
    if scene.view().form == BUTLER {
        following(scene.act(Action::ReportDay { victim: None, kiss: Some(id(target)) }), None)
    } else {
        following(scene.day(None), Some(target))
    }
}

fn on_saturday(play: impl Fn(&mut Scene)) {
    for form in [BUTLER, TABLET] {
        play(Scene::with_ballots(form, CARDS).night('A', 'K').condemn("MN"));
    }
}

#[test]
fn the_vamp_dies_with_two_charmed_and_they_are_released() {
    on_saturday(|scene| {
        assert_eq!(kiss(scene, 'J'), 2);
        assert_eq!(following(scene.night('A', 'E'), None), 2);
        assert_eq!(kiss(scene, 'L'), 3);
        assert_eq!(following(scene.night('A', 'I'), None), 0);
    });
}

#[test]
fn a_charmed_assassin_votes_as_she_does() {
    on_saturday(|scene| assert_eq!(kiss(scene, 'A'), 2));
}

#[test]
fn the_charm_outlasts_a_swap() {
    on_saturday(|scene| {
        kiss(scene, 'C');
        assert_eq!(following(scene.night('A', 'C'), None), 2);
    });
}

#[test]
fn a_kiss_at_the_myope_does_nothing() {
    on_saturday(|scene| assert_eq!(kiss(scene, 'H'), 1));
}

#[test]
fn a_charmed_hand_that_would_be_a_self_vote_goes_to_their_own_first_other_choice() {
    let mut scene = Scene::with_ballots(BUTLER, CARDS);
    scene
        .night('A', 'K')
        .condemn("MN")
        .act(Action::ReportDay { victim: None, kiss: Some(id('J')) })
        .discuss();
    let picks = |voter| match voter {
        'I' => "JM",
        'J' => "ML",
        'M' | 'N' => "AB",
        _ => "MN",
    };
    let Stage::Sentence { totals, .. } = scene.ballots(|voter| (picks(voter).into(), None)).stage() else {
        panic!()
    };
    assert!([(id('J'), 1), (id('L'), 1), (id('M'), 11)].iter().all(|total| totals.contains(total)));
}

#[test]
fn the_charm_holds_in_a_run_off() {
    let mut scene = Scene::with_ballots(BUTLER, "XXk......");
    scene
        .night('A', 'I')
        .condemn("GH")
        .act(Action::ReportDay { victim: None, kiss: Some(id('D')) })
        .discuss();
    let first = |voter| ["HF", "HF", "HG", "AB", "HG", "HG", "HF", "FA"][id(voter).0 as usize - 1];
    // With D charmed, F and G tie for second.
    scene.ballots(|voter| (first(voter).into(), None));
    scene.ballots(|voter| (if "CF".contains(voter) { "G" } else { "F" }.into(), None));
    assert_eq!(
        scene.stage(),
        Stage::Sentence { chosen: who("HF"), totals: vec![(id('F'), 5), (id('G'), 3)] }
    );
}

#[test]
fn no_kiss_goes_into_or_out_of_prison() {
    let report = |target| Action::ReportDay { victim: None, kiss: Some(id(target)) };
    let mut scene = Scene::new(BUTLER, CARDS);
    scene.night('A', 'K').condemn("IN");
    assert_eq!(scene.refusal(report('N')), Refusal::NotEligible);
    assert_eq!(scene.refusal(report('J')), PrivateRefusal::VampCannotKiss.into());
    assert_eq!(kiss(Scene::with_ballots(TABLET, CARDS).night('A', 'K').condemn("IN"), 'J'), 1);
}

#[test]
fn everyone_is_asked_about_the_kiss_after_a_day_and_only_the_vamp_is_believed() {
    let mut scene = Scene::with_ballots(TABLET, CARDS);
    assert!(matches!(
        scene.clone().night('A', 'K').discuss().stage(),
        Stage::Ballot { kiss_choices: None, .. }
    ));
    scene.night('A', 'K').condemn("MN").day(None).discuss();
    scene
        .ballots(|voter| ("MNA".replace(voter, "")[..2].into(), (!"IJ".contains(voter)).then_some('J')))
        .sentence();
    assert_eq!(following(scene.night('A', 'L'), None), 1);
}
