use rendez_vous::party::{Name, NameError, PlayerId, Roster};

fn names(roster: &Roster) -> Vec<String> {
    roster.present().iter().map(|player| player.name.to_string()).collect()
}

fn roster(list: &str) -> Roster {
    let mut roster = Roster::default();
    assert_eq!(roster.add_list(list), [], "{list:?}");
    roster
}

#[test]
fn faulty_names_come_back_with_their_cause_and_the_rest_go_in() {
    let mut roster = roster("Zoé");
    let long = "x".repeat(25);
    assert_eq!(
        roster.add_list("ZOE\u{301}"),
        [("ZOE\u{301}".into(), NameError::Taken(Name::new("Zoé").unwrap()))]
    );
    assert_eq!(roster.add_list(&format!("{long}, Bo")), [(long, NameError::TooLong { chars: 25 })]);
    assert_eq!(names(&roster), ["Zoé", "Bo"]);
    assert_eq!(roster.add(" \u{200b} "), Err(NameError::Empty));
    assert!(roster.add(&"e\u{301}".repeat(24)).is_ok());
}

#[test]
fn people_are_reordered_renamed_removed_and_marked_away() {
    let mut roster = roster("Ana, Bo, Cy, Di");
    roster.shift(PlayerId(3), -1);
    roster.shift(PlayerId(1), -1);
    assert!(matches!(roster.rename(PlayerId(1), "bo"), Err(NameError::Taken(_))));
    roster.rename(PlayerId(1), "ANA").unwrap();
    roster.remove(PlayerId(4));
    roster.set_here(PlayerId(2), false);
    assert_eq!(names(&roster), ["ANA", "Cy"]);
    assert_eq!(
        [roster.add("bo"), roster.add("Di")].map(|added| added.unwrap().id),
        [PlayerId(2), PlayerId(5)]
    );
}

#[test]
fn a_paste_a_removal_or_a_clearing_is_taken_back_and_what_came_after_stays() {
    let changes: [fn(&mut Roster); 3] =
        [|roster| _ = roster.add_list("Cy, Di"), |roster| roster.remove(PlayerId(1)), Roster::clear];
    for change in changes {
        let mut before = roster("Ana, Bo, Cy");
        before.set_here(PlayerId(3), false);
        let mut after = before.clone();
        change(&mut after);
        let mut later = after.clone();
        later.add("Ed").unwrap();
        later.take_back(&before, &after);
        assert_eq!(
            (names(&later).join(" "), later.people().len(), later.is_sound()),
            ("Ana Bo Ed".into(), 4, true)
        );
    }
}

#[test]
fn numbered_seats_skip_those_taken_until_the_roster_is_full() {
    let mut roster = roster("Seat 1");
    assert_eq!(roster.add_numbered_seat("Seat").unwrap().name.as_str(), "Seat 2");
    while roster.add_numbered_seat("Seat").is_ok() {}
    assert_eq!((roster.people().len(), roster.add("Ana")), (Roster::MAX_PEOPLE, Err(NameError::RosterFull)));
}

fn looks(roster: &Roster) -> Vec<u8> {
    roster.present().iter().map(|player| player.portrait().look()).collect()
}

#[test]
fn a_portrait_owes_nothing_to_the_name_and_outlives_a_rename() {
    let (mut one, other) = (roster("Ana, Bo"), roster("Robert, Julie"));
    assert_eq!(one.present()[0].portrait(), other.present()[0].portrait());
    one.change_look(PlayerId(1));
    one.rename(PlayerId(1), "Anatole").unwrap();
    assert_eq!(looks(&one), [2, 1]);
}

#[test]
fn no_two_of_34_present_have_the_same_look_whoever_comes_goes_or_changes() {
    let mut roster = Roster::default();
    for newcomer in 1..=100 {
        roster.add(&format!("P{newcomer}")).unwrap();
        roster.change_look(PlayerId(newcomer / 2));
        roster.set_here(PlayerId(newcomer / 3), true);
        while roster.present().len() > 34 {
            roster.set_here(roster.present()[newcomer as usize % 34].id, false);
        }
        assert!(rendez_vous::party::all_different(&looks(&roster)), "{:?}", looks(&roster));
    }
}

#[test]
fn every_look_and_costume_is_drawn_differently_with_all_of_its_parts() {
    use rendez_vous::party::{Name, Player, PlayerId, Portrait, all_different};
    let sheet = std::fs::read_to_string("public/art/portraits.svg").unwrap();
    let by_default = |id| Player::new(PlayerId(id), Name::new("Ana").unwrap()).portrait();
    let looks = (1..=Portrait::LOOKS.into()).map(by_default);
    let costumes = (0..Portrait::COSTUMES).map(|costume| by_default(1).in_costume(costume));
    let mut drawings = Vec::new();
    for portrait in looks.chain(costumes) {
        let drawing = portrait.draw(&sheet).unwrap();
        assert!(drawing.contains(portrait.skin()) && drawing.contains(r#"id="head""#), "{drawing}");
        assert!(!drawing.contains("href"), "{drawing}");
        assert_eq!(drawing.matches("<g").count(), drawing.matches("</g>").count(), "{drawing}");
        drawings.push(drawing);
    }
    assert!(all_different(&drawings));
    assert_eq!(by_default(1).draw(&sheet.replace(r#"id="head""#, "")), None);
}

#[test]
fn only_a_long_name_with_a_break_in_it_takes_two_lines() {
    let shape = |name| rendez_vous::party::Name::new(name).unwrap().shape();
    assert_eq!(
        ["Jo-Ann", "Wolfeschlegelstein", "Marie-Antoinette de Bo"].map(|name| shape(name).lines),
        [1, 1, 2]
    );
    assert!(shape("Lili").ems < shape("Emma").ems);
}
