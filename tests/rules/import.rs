use rendez_vous::games::dating::import::{
    self, Column, Flaw, ImportError, MAX_IMPORT_BYTES, MAX_UNPACKED_BYTES, Preview, Skip, TableSource, reader,
};
use rendez_vous::games::dating::{CardError, CardId, Library, PackId, Pile, Tone};
use std::io::{Cursor, Write};

const SHE: &str = "I say “déjà vu”, twice; it’s a gift.";
const HE: &str = "I own a \"yacht\".";

fn preview(bytes: impl AsRef<[u8]>) -> Result<Preview, ImportError> {
    import::preview(bytes.as_ref(), Pile::Women, &Library::default())
}

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/fixtures/inputs/cards/{name}")).unwrap()
}

/// Each card as "W text" or "M text", with "!" for a cheeky one, then each skipped line's number.
fn summary(preview: &Preview) -> String {
    let cards = preview.cards.iter().map(|card| {
        let (pile, tone) = (["W", "M"][card.pile as usize], ["", "!"][card.tone as usize]);
        format!("{pile}{tone} {}", card.text)
    });
    cards
        .chain(preview.skipped.iter().map(|(line, _)| format!("skips {line}")))
        .chain(
            preview.doubted.iter().filter(|cell| !cell.is_ticked).map(|cell| format!("doubts {}", cell.line)),
        )
        .collect::<Vec<_>>()
        .join(" | ")
}

#[track_caller]
fn assert_gives(bytes: impl AsRef<[u8]>, expected: &str) {
    let text = String::from_utf8_lossy(bytes.as_ref()).into_owned();
    assert_eq!(summary(&preview(bytes).unwrap()), expected, "{text}");
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn encodings(text: &str) -> [Vec<u8>; 5] {
    let (marked, windows) = (format!("\u{feff}{text}"), encoding_rs::WINDOWS_1252.encode(text).0.into());
    [text.into(), utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), marked.into(), windows]
}

#[test]
fn a_sheet_gives_the_same_cards_however_it_was_saved() {
    let (she, he) = (format!("\"{SHE}\""), format!("\"{}\"", HE.replace('"', "\"\"")));
    let layouts = [
        format!("pile|text\nwomen|{she}\nmen|{he}"),
        format!("Our cards|\n\nTEXT|Pile\n{she}|Women\n|\n{he}|MEN\n\n"),
        format!("Pioche|Texte|Notes\nfemmes|{she}|\nhommes|{he}|à revoir\n"),
        format!("w|{she}\nh|{he}"),
        format!("{she}|f\n{he}|m"),
        format!("Qui|Quoi\nfemme|{she}\nhomme|{he}"),
        format!("Card|Deck|Text\n1|women|{she}\n2|men|{he}"),
        format!("Women’s text|Men’s text\n{she}|{he}"),
    ];
    for layout in layouts {
        for (delimiter, line_end) in
            [",", ";", "\t"].into_iter().flat_map(|d| ["\n", "\r\n", "\r"].map(|end| (d, end)))
        {
            for bytes in encodings(&layout.replace('|', delimiter).replace('\n', line_end)) {
                assert_gives(bytes, &format!("W {SHE} | M {HE}"));
            }
        }
    }
}

#[test]
fn sheets_in_spanish_italian_and_portuguese_are_read_as_english_ones_are() {
    let (she, he) = ("¿Añoro São Paulo? Sì, però más al canário.", "Colecciono pingüinos y coração.");
    for (layout, tone) in [
        (format!("Mazo;Texto;Tono\nMujeres;{she};suave\nHombres;{he};picante"), "!"),
        (format!("Nuestras cartas\nN.º;Sexo;Frase;Picante\n1;M;{she};No\n2;H;{he};Sí"), "!"),
        (format!("Sexo;Frase\nF;{she}\nM;{he}"), ""),
        (format!("Para las mujeres:\n{she}\nPara los hombres:\n{he}"), ""),
        (format!("M: {she}\nH: {he}"), ""),
        (format!("Texto de mujeres;Texto de hombres\n{she};{he}"), ""),
        (format!("Mazzo;Testo;Tono\ndonne;{she};innocente\nuomini;{he};piccante"), "!"),
        (format!("Genere\tCarta\nD\t{she}\nU\t{he}"), ""),
        (format!("Carte delle donne\n{she}\nCarte degli uomini\n{he}"), ""),
        (format!("Gênero;Texto;Picante\nFeminino;{she};Não\nMasculino;{he};Sim"), "!"),
        (format!("Mulheres: {she}\nHomens: {he}"), ""),
    ] {
        for bytes in encodings(&layout) {
            assert_gives(bytes, &format!("W {she} | M{tone} {he}"));
        }
    }
}

#[test]
fn files_as_people_bring_them_give_the_right_cards() {
    let (socks, geese) = ("W I iron my socks.", "I fear geese.");
    let (both, one_pile) = (format!("{socks} | M {geese}"), format!("{socks} | W {geese}"));
    let hat = format!("{socks} | M! I sleep in nothing but a hat.");
    let workbook = "W J’ai épousé une oie, à Noël. | M! Je dors en chapeau.";
    for (name, expected) in [
        ("header-gender-tone.csv", &*both),
        ("header-cheeky-col.csv", &hat),
        ("headerless-3col.csv", &hat),
        (
            "women-men-columns.csv",
            &format!("{both} | W I yodel in lifts. | M I name my spoons. | W I knit for owls."),
        ),
        ("header-text-author.csv", &one_pile),
        ("sep-headerless.csv", &both),
        ("headerless-typo.csv", &format!("{both} | M I name my spoons. | skips 3")),
        ("extra-cell.csv", &both),
        ("stray-quotes.csv", "M I fear geese. | W I am 5'2\" tall. | M I yodel. | skips 2"),
        ("cell-linebreak.csv", "W I iron my socks, then my cat. | W I fear geese."),
        ("tsv-leading-quote.tsv", "W \"Moist\" is my favourite word. | M I fear geese."),
        ("numbered-title.txt", &one_pile),
        ("plain-with-deck.txt", &format!("{socks} | W I own a boat, deck, mast and all. | W {geese}")),
        ("empty-pile.csv", "W I knit for owls. | M I fear geese."),
        ("three-sheets.xlsx", workbook),
        ("three-sheets.ods", workbook),
        ("pack.json", "W I iron my socks, then my cat. | W I fear geese."),
        ("long-header.csv", &format!("{one_pile} | W I name my spoons.")),
        (
            "title-and-two-lists.csv",
            &format!("{one_pile} | W I yodel in lifts. | W I name my spoons. | W I hum."),
        ),
        ("excel-mac.csv", "skips 2 | skips 3"),
        ("beside-a-wide-sheet.xlsx", &format!("{one_pile} | doubts 3 | doubts 4")),
    ] {
        assert_gives(file(name), expected);
    }
}

#[test]
fn commas_and_markers_that_belong_to_a_card_stay_in_it() {
    for (text, expected) in [
        (
            "I call, text, then vanish\nI hum, sing, then stop",
            "W I call, text, then vanish | W I hum, sing, then stop",
        ),
        ("1998: my best year\nI own 1,000 cats", "W 1998: my best year | W I own 1,000 cats"),
        ("pile,text\nmen,I hum, sing,then stop.", "M I hum, sing,then stop."),
        ("text,pile\nI hum, then stop.,men", "M I hum, then stop."),
        (
            "men,I hum, then stop.\nwomen, \"I knit, badly.\", cheeky",
            "M I hum, then stop. | W! I knit, badly.",
        ),
        ("text\nI hum, then stop.", "W I hum, then stop."),
        ("\"Moist\" is my word\n\"I never end", "W \"Moist\" is my word | W \"I never end"),
    ] {
        assert_gives(text, expected);
    }
}

#[test]
fn what_is_not_a_card_is_left_out() {
    for (text, expected) in [
        ("Men:\n- I hum.\nWomen\n- I knit.", "M I hum. | W I knit."),
        ("Nos cartes\nJe ronfle.", "W Je ronfle."),
        ("I hum.;;\nI knit.;;", "W I hum. | W I knit."),
        ("I hum all day.,Ana\nI knit all night.,Bo", "W I hum all day. | W I knit all night."),
        ("pile,text\nmen,I hum.,Ana", "M I hum."),
        ("pile,text\nmen,I hum.\npile,text\nmen,I knit.", "M I hum. | M I knit."),
        ("```\n| Pile | Text |\n|---|---|\n| men | I hum. |\n```", "M I hum."),
        ("pile,text\nmen,\"I hum.\nwomen,I am 5'2\"\n\u{3164}\n\u{1a}", "W I am 5'2\" | skips 2"),
    ] {
        assert_gives(text, expected);
    }
}

/// The texts of the cards, with no word of piles or of what was left out.
#[track_caller]
fn assert_all_give(expected: &[&str], files: &[&str]) {
    let texts = |file| {
        preview(file).map(|preview| preview.cards.into_iter().map(|card| card.text).collect::<Vec<_>>())
    };
    let misread: Vec<_> = files
        .iter()
        .map(|file| (file, texts(file)))
        .filter(|(_, found)| !found.as_ref().is_ok_and(|found| found == expected))
        .collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn titles_headers_and_junk_are_told_by_their_shape() {
    assert_all_give(
        &["I hum.", "I knit.", "I fear geese."],
        &[
            "Odd things about us, by the whole street\nI hum.\nI knit.\nI fear geese.",
            "# Our deck\nI hum.\nI knit.\n## More\nI fear geese.\nhttps://example.org/deck",
            "Quirk, Who\nI hum., Ana\nI knit., Bo\nI fear geese., Cy",
            "Nr;Eigenschaft;Punkte\n1;I hum.;3\n2;I knit.;2\n3;I fear geese.;1",
            "Made for the street party\nVersion 2\nQuirk,Set\nI hum.,Base\nI knit.,Base\nI fear geese.,Base",
            "text\nI hum.\n#N/A\nI knit.\n45352\n01/03/2024\nI fear geese.\nTotal 3",
            "Quirk,TapNotice\nI hum.,Ana added this one late.\nI knit.,Too true of Bo.\nI fear geese.,Keep it.",
            "Set\tQuirk\nThe Grand Expansion For Street Parties\tI hum.\nThe Grand Expansion For Street Parties\tI knit.\nThe Grand Expansion For Street Parties\tI fear geese.",
        ],
    );
    assert_all_give(
        &["Hums in lifts", "Knits for owls", "Fears geese"],
        &[
            "Nr,Eigenschaft\n1,Hums in lifts\n2,Knits for owls\n3,Fears geese",
            "Street party\n\nHums in lifts\nKnits for owls\nFears geese",
            "STREET PARTY\nHums in lifts\nKnits for owls\nThe best one:\nFears geese",
            "Prompt,Answer\nWhy am I _?,Hums in lifts\nNobody told me about ____ at all.,Knits for owls\n,Fears geese",
        ],
    );
}

#[test]
fn a_deck_in_json_gives_its_texts_and_none_of_its_syntax() {
    assert_all_give(
        &["I hum.", "I knit."],
        &[
            r#"["I hum.", "I knit."]"#,
            "```json\n[\"I hum.\", \"I knit.\"]\n```\n",
            "\u{feff}[\n  {\"id\": 1, \"text\": \"I hum.\", \"by\": \"Ana\"},\n  {\"id\": 2, \"text\": \"I knit.\"}\n]",
            "{\"line\": \"I hum.\"}\n{\"line\": \"I knit.\"}\n",
            r#"{"deck": {"authors": ["Ana", "Bo"], "cards": {"c1": "I hum.", "c2": "I knit."}}}"#,
            r#"[{"name": "Base", "white": [{"text": "I hum.", "pack": 0}], "black": [{"text": "Why _?", "pick": 1}]},
                {"name": "More", "white": [{"text": "I knit.", "pack": 1}]}]"#,
            r#"{"rows": [[1, "I hum."], [2, "I knit."]]}"#,
        ],
    );
    assert_gives(r#"{"men": ["I hum."], "women": ["I knit."]}"#, "M I hum. | W I knit.");
    assert_gives(r#"[{"pile": "men", "text": "I hum.", "cheeky": true}]"#, "M! I hum.");
    for json in [
        r#"{"cards": ["I hum.", "I kn"#,
        r#"{"volume": 3}"#,
        "[1, 2]",
        "{'cards': ['I hum.']}",
        &"[".repeat(9999),
    ] {
        assert_eq!(preview(json), Err(ImportError::UnusableJson), "{json}");
    }
    assert_gives("[x] I hum.\n[x] I knit.", "W I hum. | W I knit.");
}

#[test]
fn a_pile_is_understood_before_a_card_or_above_it_and_is_not_called_skipped() {
    assert_gives("Men: I hum.\nWomen: I iron my socks.", "M I hum. | W I iron my socks.");
    assert_gives(
        "Pour les hommes :\nJe ronfle.\nPour les femmes :\nJe tricote.",
        "M Je ronfle. | W Je tricote.",
    );
    let half = |pile: &str| {
        (0..1000).fold(format!("{pile}\n"), |lines, number| lines + &format!("I am {number}.\n"))
    };
    let preview = preview(half("Women") + &half("Men")).unwrap();
    assert_eq!((preview.cards.len(), preview.skipped.len(), preview.headings.len()), (2000, 0, 2));
}

#[test]
fn a_doubted_line_goes_in_once_it_is_ticked() {
    let mut table = reader::read(b"I hum.\nI knit.\nOwner of nine cats", None).unwrap().tables.remove(0);
    table.layout.doubts[0].is_ticked = true;
    let preview = Preview::of(&table.rows, &table.layout, Pile::Men, None, &Library::default());
    assert_eq!(summary(&preview), "M I hum. | M I knit. | M Owner of nine cats");
}

#[test]
fn mac_roman_is_flagged_until_it_is_chosen() {
    let bytes = [file("excel-mac.csv"), b"hommes;J'ai un b\x8eret.".into()].concat();
    assert_gives(&bytes, "skips 2 | skips 3 | doubts 4");
    assert_eq!(reader::read(&bytes, Some("macintosh")).unwrap().tables[0].rows[3].cells[1], "J'ai un béret.");
}

/// The workbook with a wide sheet, and other rows on its two sheets.
fn workbook(sheets: [&str; 2]) -> Vec<u8> {
    let mut original = zip::ZipArchive::new(Cursor::new(file("beside-a-wide-sheet.xlsx"))).unwrap();
    let mut copy = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (at, rows) in (1..).zip(sheets) {
        copy.start_file(format!("xl/worksheets/sheet{at}.xml"), zip::write::SimpleFileOptions::default())
            .unwrap();
        write!(copy, "<worksheet><sheetData>{rows}</sheetData></worksheet>").unwrap();
    }
    for at in 0..original.len() {
        // It refuses a second part of the same name.
        _ = copy.raw_copy_file(original.by_index(at).unwrap());
    }
    copy.finish().unwrap().into_inner()
}

#[test]
fn a_sheet_that_holds_no_cards_does_no_harm_to_one_that_does() {
    let cell = |column: &str, row: usize, text: &str| {
        format!(r#"<row r="{row}"><c r="{column}{row}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
    };
    let cards = cell("A", 1, "I hum.") + &cell("A", 2, "I knit.");
    let log =
        |rows| (1..rows).map(|row| cell("A", row, &format!("Receipt number {row}"))).collect::<String>();
    for other in [log(9000), log(50), cell("A", 1, "12") + &cell("XFD", 900_000, "x"), "<row><c r=".into()] {
        assert_gives(workbook([&other, &cards]), "W I hum. | W I knit.");
    }
    assert_gives(
        workbook([&(cards + &cell("XFD", 900_000, "x")), ""]),
        "W I hum. | W I knit. | skips 900000",
    );
    let left_out = reader::read(&file("beside-a-wide-sheet.xlsx"), None).unwrap().left_out;
    assert_eq!(left_out, [("Budget".into(), ImportError::TooWide)]);
}

#[test]
fn each_skipped_line_is_named_with_its_reason() {
    let sheet = format!(
        "\u{feff}Title\npile,text,tone,hidden\nmen,I knit.\ncats,I purr.\nmen,i knit.\nmen,\nmen,{}\nmen,I hum.,loud\n\
         men,\"I never end\nmen,I do.\nmen,I sing.,,perhaps\nmen,I nap.,,,Ana\nmen,I am ",
        "x".repeat(141)
    );
    let Preview { cards, skipped, .. } = preview([sheet.as_bytes(), b"\xe9"].concat()).unwrap();
    assert_eq!(cards.len(), 2);
    let expected = [
        (4, Skip::UnknownPile("cats".into())),
        (5, Skip::Card(CardError::Duplicate)),
        (6, Skip::Card(CardError::Empty)),
        (7, Skip::Card(CardError::TooLong { chars: 141 })),
        (8, Skip::UnknownTone("loud".into())),
        (9, Skip::Flawed(Flaw::UnclosedQuote)),
        (11, Skip::NotYesOrNo("perhaps".into())),
        (12, Skip::Flawed(Flaw::TooManyCells)),
        (13, Skip::Garbled),
    ];
    assert_eq!(skipped, expected);
}

#[test]
fn the_host_can_change_the_columns_the_header_and_the_split() {
    let tables = reader::read(&file("header-text-author.csv"), None).unwrap().tables;
    let gives = |at: usize, layout: &_| {
        summary(&Preview::of(&tables[at].rows, layout, Pile::Women, None, &Library::default()))
    };
    let mut layout = tables[0].layout.clone();
    assert_eq!((&layout.columns[..], layout.headings), (&[Column::Text, Column::Ignore][..], 1));
    layout.set(1, Column::MensText);
    layout.headings = 2;
    assert_eq!(gives(0, &layout), "W I fear geese. | M Bo");
    assert_eq!(gives(1, &tables[1].layout), "W I iron my socks.,Ana | W I fear geese.,Bo | doubts 1");
}

#[test]
fn each_sheet_of_a_workbook_is_offered_and_may_name_its_pile() {
    let tables = reader::read(&file("three-sheets.xlsx"), None).unwrap().tables;
    let found: Vec<_> = tables.iter().map(|table| (table.source.clone(), table.pile())).collect();
    let sheet = |name: &str| TableSource::Sheet(name.into());
    assert_eq!(found, [(sheet("Soirée"), None), (sheet("Men"), Some(Pile::Men)), (sheet("Notes"), None)]);
}

#[test]
fn utf_16_with_no_mark_is_refused_until_its_encoding_is_chosen() {
    let bytes = utf16(SHE, u16::to_le_bytes);
    assert_eq!(preview(&bytes), Err(ImportError::NotText));
    assert_eq!(reader::read(&bytes, Some("UTF-16LE")).unwrap().tables[0].rows[0].cells, [SHE]);
}

fn archive(bytes: usize) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("content.xml", zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(&vec![b' '; bytes]).unwrap();
    archive.finish().unwrap().into_inner()
}

#[test]
fn what_is_past_a_limit_or_not_cards_is_refused_whole() {
    let lines = |count| (0..count).map(|number| format!("I am {number}.\n")).collect::<String>();
    assert_eq!(preview(lines(2000)).unwrap().cards.len(), 2000);
    for (bytes, error) in [
        (lines(2001).into(), ImportError::TooManyCards),
        (vec![b'x'; MAX_IMPORT_BYTES + 1], ImportError::TooBig),
        (archive(MAX_UNPACKED_BYTES + 1), ImportError::TooBigUnpacked),
        (archive(MAX_UNPACKED_BYTES), ImportError::NotAWorkbook),
        (file("three-sheets.xlsx")[..3000].into(), ImportError::NotAWorkbook),
        (format!("pile,text{}", ",x".repeat(49)).into(), ImportError::TooWide),
        ("%PDF-1.7".into(), ImportError::NotText),
        ("\n \n".into(), ImportError::NoCards),
        (vec![b','; MAX_IMPORT_BYTES], ImportError::NoCards),
    ] {
        assert_eq!(preview(bytes), Err(error));
    }
}

fn awkward_library() -> Library {
    let mut library = Library::default();
    library.write(None, PackId::FIRST, Pile::Women, Tone::Cheeky, SHE).unwrap();
    for text in [HE, "=1+1", "I nap;=2+2;daily", "I nap, \"@home\",-1", "Men"] {
        library.write(None, PackId::FIRST, Pile::Men, Tone::Mild, text).unwrap();
    }
    library.set_hidden(library.own()[1].id, true);
    library.set_hidden(CardId::parse("m007").unwrap(), true);
    library
}

#[test]
fn an_export_imports_as_the_same_cards_with_their_hidden_marks() {
    let copy = preview(import::export(&awkward_library(), |_| "A built-in card.".into()))
        .unwrap()
        .added_to(&Library::default())
        .unwrap();
    assert_eq!(copy, awkward_library());
}

#[test]
fn an_export_begins_no_cell_with_a_formula_under_any_separator() {
    let export = import::export(&awkward_library(), |_| "A built-in card.".into());
    let (text, encoding, _) = encoding_rs::UTF_8.decode(&export);
    let formulas = |text: &str| {
        let cells = text.split(['\t', ';', ',', '\n']).map(|cell| cell.trim_start_matches([' ', '"']));
        cells.filter(|cell| cell.starts_with(['=', '+', '-', '@'])).count()
    };
    assert_eq!(
        (encoding.name(), formulas(&text), formulas(&text.replace('\u{200b}', ""))),
        ("UTF-16LE", 0, 4)
    );
}

#[test]
fn an_import_or_a_removal_is_taken_back_and_what_came_after_stays() {
    let (before, mut library) = (awkward_library(), awkward_library());
    library.delete(&[before.own()[0].id, before.own()[1].id]);
    let removed = library.clone();
    library.take_back(&before, &removed);
    assert!(library.own() == before.own() && library.is_hidden(before.own()[1].id));

    library = preview("I hum.\nI knit.").unwrap().added_to(&library).unwrap();
    let imported = library.clone();
    library.write(None, PackId::FIRST, Pile::Men, Tone::Mild, "I came later.").unwrap();
    library.take_back(&before, &imported);
    assert_eq!((&library.own()[..6], library.own().len(), library.is_sound()), (before.own(), 7, true));
}
