use rendez_vous::party::paste::{Doubt, MAX_PASTE_CHARS, Paste, Split, TooLong};
use rendez_vous::party::{Name, Roster};

fn read(text: &str) -> Paste {
    Paste::read(text, None, &Roster::default()).unwrap()
}

fn wanted(paste: &Paste) -> String {
    let mut roster = Roster::default();
    assert_eq!(paste.add_to(&mut roster), []);
    roster.present().iter().map(|player| player.name.as_str()).collect::<Vec<_>>().join(" | ")
}

#[test]
fn files_as_people_bring_them_give_the_right_people() {
    for (name, expected) in [
        ("and", "Ana | Bo | Cy"),
        ("header", "Ana | Bo | Cy"),
        ("two-columns", "Ana Verlot | Bo Quennel"),
        ("surname-first", "Marie Dupont | Ana Verlot | Bo Dupont"),
        ("email", "Ana Verlot | Bo | Cy Quennel"),
        ("chat-list", "Ana | Bo | Di"),
        ("numbered-chinese", "小明 | 小红 | 小刚"),
        ("invisible", "Ana | Bo | Cy"),
    ] {
        let text = std::fs::read_to_string(format!("tests/fixtures/inputs/rosters/{name}.txt")).unwrap();
        assert_eq!(wanted(&read(&text)), expected, "{name}");
    }
}

#[test]
fn a_list_is_read_as_people_paste_it() {
    for list in [
        "Ana\nBo\nCy Lee",
        " Ana ,Bo;  Cy   Lee,",
        "1. Ana\r\n\r\n2) Bo\r\n3 - Cy Lee",
        "- Ana\n• Bo\n* Cy Lee\n",
        "Ana\n- Bo\n- Cy Lee",
        "1 Ana\n2 Bo\n3 Cy Lee",
        "1. Ana, 2. Bo, 3. Cy Lee",
        "\u{feff}\"Ana\"\tBo\tCy Lee",
        "Ana, Bo, and Cy Lee.",
        "Ana et Bo\nCy Lee",
        "Joueurs : Ana, Bo & Cy Lee !",
        "Table one: Ana, Bo\nCy Lee",
        "Saturday 🎉\n1️⃣ *Ana* ✔️\n2️⃣ @Bo +1\n3️⃣ \u{2060}Cy Lee 👍🏽\n4️⃣ ~Di~",
        "Coming:\nAna (late, sorry)\nBo [+2]\nCy Lee - brings cake\nDi (ne vient pas)",
        "[18:02] Ana: yes, of course\n[18:03] Bo: me too\n[18:05] Cy Lee: in\n[18:09] Di: can’t come",
        "To: ana@example.org, Bo <b@example.org>, Lee, Cy <c@example.org>",
        "ana@example.org\nbo@example.org\ncy.lee@example.org",
        "Guests\n#\tEmail\tFull name\tRSVP\n1\ta@example.org\tAna\tyes\n2\t\tBo\t\n3\t\tCy Lee\tyes\n4\t\tDi\tno",
        "ana@example.org, bo@example.org\ncy.lee@example.org,",
        "Name,Email\nAna,\n,bo@example.org\nCy Lee,",
        "Nom;Prénom\n;Ana\n;Bo\nLee;Cy",
        "1\tAna\t06 12 34 56 78\n2\tBo\t07 65 43 21 09\n3\tCy Lee\t",
        "Ana, a@example.org\nBo, b@example.org\nCy Lee, c@example.org",
    ] {
        assert_eq!(wanted(&read(list)), "Ana | Bo | Cy Lee", "{list:?}");
    }
}

#[test]
fn what_belongs_to_a_name_stays_in_it() {
    let names = [
        "李明",
        "محمد",
        "علی\u{200c}رضا",
        "50 Cent",
        "<b>Bo</b>",
        "👩‍🚀",
        "Bo ❤️",
        "Ana B.",
        "Jean-Luc",
        "Andy",
        "No",
    ];
    assert_eq!(wanted(&read(&names.join("\n"))), names.join(" | "));
    assert_eq!(wanted(&read("Ana\nGuest\nBo")), "Ana | Guest | Bo");
    assert_eq!(wanted(&read("Ana (tall)\nAna (short)\nBo (late)")), "Ana (tall) | Ana (short) | Bo");
}

#[test]
fn one_name_is_taken_as_typed_with_no_preview() {
    for name in ["Ana (the tall one)", "Name", "Bo!"] {
        assert_eq!((read(name).is_list(), wanted(&read(name))), (false, name.into()));
    }
    assert_eq!(wanted(&read("Ana <ana@example.org>")), "Ana");
}

#[test]
fn each_name_left_out_is_shown_with_its_reason() {
    let mut roster = Roster::default();
    roster.add("Ana").unwrap();
    let paste = Paste::read("Names\nANA\nBo (+1)\nCy ❌\nbo (+1)", None, &roster).unwrap();
    let found: Vec<_> = paste.entries.iter().map(|entry| (&*entry.name, &*entry.note, entry.doubt)).collect();
    let expected = [
        ("Names", "", Some(Doubt::Heading)),
        ("ANA", "", Some(Doubt::AlreadyHere)),
        ("Bo", "+1", None),
        ("Cy", "", Some(Doubt::NotComing)),
        ("bo", "+1", Some(Doubt::Repeated)),
    ];
    assert_eq!(found, expected);
}

#[test]
fn the_split_can_be_switched_and_a_plain_list_offers_no_other() {
    let split = |split| wanted(&Paste::read("Ana, Bo\nCy, Di", Some(split), &Roster::default()).unwrap());
    assert_eq!(Split::ALL.map(split), ["Ana | Bo | Cy | Di", "Ana Bo | Cy Di", "Bo Ana | Di Cy", "Ana | Cy"]);
    assert_eq!((read("Ana, Bo\nCy, Di").splits.len(), read("Ana\nBo").splits.len()), (4, 1));
}

#[test]
fn corrections_outlive_more_typing() {
    let (mut first, mut longer) = (read("Ana\nBob\nCy"), read("Ana\nBob\nCy\nDi"));
    first.entries[0].is_wanted = false;
    first.entries[1].correct("Bo".into());
    longer.keep_corrections(&first);
    assert_eq!(wanted(&longer), "Bo | Cy | Di");
}

#[test]
fn a_paste_past_a_limit_is_refused_whole() {
    let seats = |count| (0..count).map(|seat| format!("P{seat}\n")).collect::<String>();
    assert_eq!(read(&seats(100)).entries.len(), 100);
    for text in [seats(101), "x".repeat(MAX_PASTE_CHARS + 1), "a:\n".repeat(500)] {
        assert_eq!(Paste::read(&text, None, &Roster::default()), Err(TooLong));
    }
}

#[test]
fn a_blank_name_that_the_first_release_stored_still_opens() {
    assert!(Name::new("\u{3164}").is_err() && serde_json::from_str::<Name>("\"\u{3164}\"").is_ok());
}
