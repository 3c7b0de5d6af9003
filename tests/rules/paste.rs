use rendez_vous::party::paste::{MAX_PASTE_CHARS, NameDoubt, Paste, Split, TooLong};
use rendez_vous::party::{Name, NameError, Roster};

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
        ("class-list", "Ana Verlot | Bo Quennel | Cy Marrec"),
        ("names-in-later-columns", "Ana Verlot | Bo De Quennel | Cy Marrec"),
        ("coming-or-not", "Ana | Bo | Cy"),
        ("chat-messages", "Ana Verlot | Bo | Cy"),
        ("mentions", "Ana | Bo | Cy"),
        ("plus-one", "Ana | Bo | Cy"),
    ] {
        let text = std::fs::read_to_string(format!("tests/fixtures/inputs/rosters/{name}.txt")).unwrap();
        assert_eq!(wanted(&read(&text)), expected, "{name}");
    }
}

#[test]
fn lists_in_spanish_italian_and_portuguese_are_read_as_english_ones_are() {
    for list in [
        "Ana, Bo y Cy Lee",
        "Jugadores: Ana y Bo, y Cy Lee.",
        "Vienen: Ana, Bo, Cy Lee\nQuizás: Di, Ed\nNo vienen: Flo, Gus",
        "Los que no pueden:\nDi\nSí\nAna\nBo y su novia\nCy Lee (Bruno viene luego)",
        "Ana\nBo\nDi (no puede)\nEd - a lo mejor\nCy Lee",
        "Apellidos;Nombre;Asiste\n;Ana;sí\n;Bo;Sí\nLee;Cy;si\nDíaz;Di;no",
        "[12/10/25, 8:14 p.\u{a0}m.] Ana: ¡me apunto!\n[12/10/25, 8:15 p. m.] Bo: voy\n\
         [12/10/25, 8:16 p. m.] Di: no puedo, lo siento\n[12/10/25, 8:20 p. m.] Cy Lee: yo también",
        "Ana e Bo e Cy Lee",
        "Invitati:\nAna ed Bo\nCy Lee\nForse:\nDi\nNon vengono:\nEd",
        "Cognome\tNome\tPresente\n\tAna\tsì\n\tBo\tsì\nLee\tCy\tsì\nRossi\tDi\tassente",
        "12/10/25, 20:14 - Ana: ci sono\n12/10/25, 20:15 - Bo: io pure\n12/10/25, 20:16 - Di: non posso\n\
         12/10/25, 20:17 - Cy Lee: arrivo",
        "Festa no sábado:\n1. Ana\n2. Bo e namorada\n3. Cy Lee\n4. Di (não vai)",
        "Vão: Ana, Bo e Cy Lee\nTalvez: Di, Ed\nNão vão: Flo, Gus",
        "Nome,Sobrenome,Confirmado\nAna,,Sim\nBo,,Sim\nCy,Lee,Sim\nDi,Souza,Não",
        "12/10/2025 às 20:14 - Ana: tô dentro\n12/10/2025 às 20:15 - Bo: vou\n12/10/2025 às 20:16 - Cy Lee: eu\n\
         12/10/2025 às 20:17 - Di: nao posso",
    ] {
        assert_eq!(wanted(&read(list)), "Ana | Bo | Cy Lee", "{list}");
    }
}

#[test]
fn a_word_of_another_language_does_not_take_a_name_apart() {
    for (list, expected) in [
        ("Eu, a Bia, o Zé, a tia Lu e o João Pedro", "Bia | Zé | tia Lu | João Pedro"),
        ("Ana e o João\nBo e a namorada", "Ana | João | Bo"),
        ("Me, Ana, aunt Sue, Bo la Roche", "Ana | aunt Sue | Bo la Roche"),
        ("Hola! Vienen Chema, Ximena, José Luis y Yolanda", "Ximena | José Luis | Yolanda"),
        ("Ana\nSi\nBo", "Ana | Si | Bo"),
        ("Ana\nNao\nBo", "Ana | Nao | Bo"),
        ("Ana\nNão\nBo", "Ana"),
        ("Sim\nAna\nNao\nBo", "Ana"),
        ("John E Smith, Ed Lee, Big Ed Bo", "John E Smith | Ed Lee | Big Ed Bo"),
        ("ana, ed lee, bo", "ana | ed lee | bo"),
        ("Ana Ruiz\nJosé Ortega y Gasset\nBo Lima", "Ana Ruiz | José Ortega y Gasset | Bo Lima"),
        ("Ana\nJuan Carlos y Eva\nBo", "Ana | Juan Carlos | Eva | Bo"),
        ("Ana Ruiz\nCy Lee and Di\nBo Lima", "Ana Ruiz | Cy Lee | Di | Bo Lima"),
    ] {
        assert_eq!(wanted(&read(list)), expected, "{list}");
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

#[track_caller]
fn assert_all_give(expected: &str, lists: &[&str]) {
    let misread: Vec<_> =
        lists.iter().map(|list| (list, wanted(&read(list)))).filter(|(_, found)| found != expected).collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn a_sheet_is_read_by_its_shape_whatever_its_headers_say() {
    assert_all_give(
        "Ana Verlot | Bo Quennel | Cy Marrec",
        &[
            "Matrikel;Studierende;Kurs\n401;Ana Verlot;Theater\n402;Bo Quennel;Theater\n403;Cy Marrec;Theater",
            "Choir, autumn term\nPrinted 3 May\nNo,Singer,Voice,Phone\n1,Ana Verlot,Alto,0612\n2,Bo Quennel,Bass,0613\n3,Cy Marrec,Tenor,0614",
            "School name,Pupil name,Parent name\nHill Top,Ana Verlot,Di Verlot\nHill Top,Bo Quennel,Ed Quennel\nHill Top,Cy Marrec,Flo Marrec",
            "Student,ID,Section\n    Points Possible,,\n\"Verlot, Ana\",11,Drama\n\"Quennel, Bo\",12,Drama\n\"Marrec, Cy\",13,Drama",
            "Timestamp\tWhat are you called?\tFood\n12/10/2025 20:14:05\tAna Verlot\tfish\n12/10/2025 20:15:00\tBo Quennel\tnone\n13/10/2025 8:01:00\tCy Marrec\tfish",
            "username,lastname,firstname,email\naverlot,Verlot,Ana,a@example.org\nbquennel,Quennel,Bo,b@example.org\ncmarrec,Marrec,Cy,c@example.org",
            "6B;VERLOT;Ana;12/03/2014\n6B;QUENNEL;Bo;02/11/2014\n6B;MARREC;Cy;30/01/2014",
            "A12,Ana,Verlot,4.0\nA13,Bo,Quennel,4.0\nB02,Cy,Marrec,4.0\n,,Total,12.0",
            "Ana Verlot,Drama\nBo Quennel,Drama\nCy Marrec,Drama",
            "Ana Verlot,KC\nBo Quennel,STL\nCy Marrec,HOU",
            "Ana Verlot, Bo Quennel\nCy Marrec, 12 points",
            "Vorname,Nachname\nAna,Verlot\nBo,Quennel\nCy,Marrec",
            "Code,Student Last,Student First,Major1,Email\n\n08,VERLOT,ANA,ART,a@example.org\n09,QUENNEL,BO,LAW,b@example.org\n10,MARREC,CY,ART,c@example.org",
            "Pupil names\nAna Verlot\nBo Quennel\nCy Marrec",
            "| Name | Table |\n|---|---|\n| Ana Verlot | 1 |\n| Bo Quennel | 2 |\n| Cy Marrec | 1 |",
            "Name,Paid\nAna Verlot,4\nBo Quennel,4\nCy Marrec,4\nName,Paid\n,12",
        ],
    );
}

#[test]
fn a_chat_gives_its_authors_or_those_it_mentions() {
    assert_all_give(
        "Ana | Bo | Cy",
        &[
            "[12/10/2025, 20:14:05] Ana: Me, Bo too?\nand a second line\n[12/10/2025, 20:15:00] Bo: yes\n[12/10/2025, 20:15:30] Ana: great\n[12/10/2025, 20:16:00] Cy: in",
            "10/12/25, 8:14\u{202f}PM - Messages are end-to-end encrypted.\n10/12/25, 8:14\u{202f}PM - Ana: in\n10/12/25, 8:15\u{202f}PM - Bo: in\n10/12/25, 8:16\u{202f}PM - Cy: in\n10/12/25, 8:17\u{202f}PM - Di: Sorry, I can’t come",
            "Ana  8:14 PM\nCount me in\nBo  8:15 PM\nsame here\nCy  8:20 PM\nme too",
            "Ana — Today at 20:14\nI'm in\nBo — Today at 20:15\nsure\nCy — 12/10/2025 20:16\nok",
            "Ana, [12.10.2025 20:14]\nich komme\nBo, [12.10.2025 20:15]\nich auch\nCy, [12.10.2025 20:16]\nja",
            "@Ana, @Bo and @Cy",
            "See you all on Saturday @Ana @Bo @Cy",
            "Ana+1\nBo x2\nCy and partner",
            "Ana plus one, Bo + 2, Cy & guest",
            "Party on Saturday at eight\nAna\nBo\nCy\nbring a bottle\nhttps://example.org/map\n20:30",
        ],
    );
}

#[test]
fn only_the_group_that_is_coming_is_ticked() {
    assert_all_give(
        "Ana | Bo | Cy",
        &[
            "Coming: Ana, Bo, Cy\nMaybe: Di, Ed\nNot coming: Flo, Gus",
            "Not coming:\nDi\nEd\nComing:\nAna\nBo\nCy",
            "Going (3)\nAna\nBo\nCy\nMaybe (1)\nDi\nDeclined (1)\nEd",
            "Présents : Ana, Bo et Cy\nExcusés : Di\nNe viennent pas : Ed, Flo",
            "Kommen:\n- Ana\n- Bo\n- Cy\nVielleicht:\n- Di",
            "Table 1: Ana, Bo\nTable 2: Cy",
            "Ana\nBo\nCy\nDi?\nEd (maybe)\nWarteliste: Flo, Gus",
        ],
    );
    let found = read("Coming: Ana, Bo\nMaybe: Di\nNot coming: Ed\nLate: Flo").entries;
    let doubts: Vec<_> = found.iter().map(|entry| (&*entry.name, entry.doubt)).skip(2).collect();
    assert_eq!(
        doubts,
        [
            ("Di", Some(NameDoubt::Maybe)),
            ("Ed", Some(NameDoubt::NotComing)),
            ("Flo", Some(NameDoubt::OtherGroup))
        ]
    );
}

#[test]
fn a_reading_that_is_a_guess_ticks_nobody_until_the_host_says_so() {
    let sheet = "1\tDi Verlot\tAna Verlot\n2\tEd Quennel\tBo Quennel";
    let mut paste = read(sheet);
    assert_eq!((wanted(&paste), paste.has_guesses()), (String::new(), true));
    paste.accept_guesses();
    assert_eq!(wanted(&paste), "Di Verlot | Ed Quennel");
    assert!(paste.splits.contains(&Split::Column(1)));
    assert!(!read("Coming: Ana, Bo\nMaybe: Di, Ed").splits.contains(&Split::Column(1)));
    assert_eq!(
        wanted(&Paste::read(sheet, Some(Split::Column(1)), &Roster::default()).unwrap()),
        "Ana Verlot | Bo Quennel"
    );
    assert_all_give(
        "",
        &[
            "Ana: Wine, Cheese\nBo: Cake",
            "{\n\"names\": [\n1, 2]\n}",
            "12:00\n13:30",
            "Verlot,Ana,Drama\nQuennel,Bo,Music",
        ],
    );
}

#[test]
fn a_name_is_as_long_as_it_looks_and_keeps_to_itself_in_a_sentence() {
    let flagged = format!("{}🇫🇷", "a".repeat(23));
    for name in [&flagged, "Ana 1\u{fe0f}\u{20e3}", &"🇫🇷".repeat(24)] {
        assert_eq!(Name::new(name).unwrap().as_str(), name);
    }
    assert_eq!(Name::new(&format!("a{flagged}")), Err(NameError::TooLong { chars: 25 }));
    assert!(Name::new(&format!("x{}", "\u{301}".repeat(200))).is_err());
    assert_eq!(
        ["דנה", "Ana"].map(|name| Name::new(name).unwrap().to_string()),
        ["\u{2068}דנה\u{2069}", "Ana"]
    );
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
        ("Names", "", Some(NameDoubt::Heading)),
        ("ANA", "", Some(NameDoubt::AlreadyHere)),
        ("Bo", "+1", None),
        ("Cy", "", Some(NameDoubt::NotComing)),
        ("bo", "+1", Some(NameDoubt::Repeated)),
    ];
    assert_eq!(found, expected);
}

#[test]
fn the_split_can_be_switched_and_a_plain_list_offers_no_other() {
    let split = |split| wanted(&Paste::read("Ana, Bo\nCy, Di", Some(split), &Roster::default()).unwrap());
    let splits = [Split::Commas, Split::Lines, Split::SurnameFirst, Split::Column(0)];
    assert_eq!(splits.map(split), ["Ana | Bo | Cy | Di", "Ana Bo | Cy Di", "Bo Ana | Di Cy", "Ana | Cy"]);
    assert_eq!((read("Ana, Bo\nCy, Di").splits.len(), read("Ana\nBo").splits.len()), (5, 1));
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
    for text in [seats(101), "x".repeat(MAX_PASTE_CHARS + 1), "a:\n".repeat(500), "Ana\t".repeat(500)] {
        assert_eq!(Paste::read(&text, None, &Roster::default()), Err(TooLong));
    }
}

#[test]
fn a_blank_name_that_the_first_release_stored_still_opens() {
    assert!(Name::new("\u{3164}").is_err() && serde_json::from_str::<Name>("\"\u{3164}\"").is_ok());
}
