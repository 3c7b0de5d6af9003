use rendez_vous::dating::import::{self, ImportError, MAX_IMPORT_BYTES, Preview, Skip};
use rendez_vous::dating::{CardError, Library, Pile, Tone};

const SHE: &str = "I say “déjà vu”, twice; it’s a gift.";
const HE: &str = "I own a \"yacht\".";

fn preview(bytes: impl AsRef<[u8]>) -> Result<Preview, ImportError> {
    import::preview(bytes.as_ref(), Pile::Women, &Library::default())
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let windows = text.chars().map(|c| match c {
        '’' => 0x92,
        '“' => 0x93,
        '”' => 0x94,
        c => c as u8,
    });
    vec![
        text.into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        windows.collect(),
    ]
}

#[test]
fn a_sheet_gives_the_same_cards_however_it_was_saved() {
    let (she, he) = (format!("\"{SHE}\""), format!("\"{}\"", HE.replace('"', "\"\"")));
    let expected = [(Pile::Women, Tone::Mild, SHE.to_owned()), (Pile::Men, Tone::Mild, HE.to_owned())];
    let layouts = [
        format!("pile|text\nwomen|{she}\nmen|{he}"),
        format!("Our cards|\n\nTEXT|Pile\n{she}|Women\n|\n{he}|MEN\n\n"),
        format!("Pioche|Texte|Notes\nfemmes|{she}|\nhommes|{he}|à revoir\n"),
    ];
    for layout in layouts {
        for (delimiter, line_end) in
            [",", ";", "\t"].into_iter().flat_map(|d| ["\n", "\r\n", "\r"].map(|end| (d, end)))
        {
            let text = layout.replace('|', delimiter).replace('\n', line_end);
            for bytes in encodings(&text) {
                assert_eq!(preview(bytes).unwrap().cards, expected, "{text:?}");
            }
        }
    }
}

#[test]
fn commas_in_a_plain_line_are_text() {
    let cards = preview(format!("{SHE}\n\nI call, text, then vanish.\n")).unwrap().cards;
    assert_eq!(cards.iter().map(|card| &*card.2).collect::<Vec<_>>(), [SHE, "I call, text, then vanish."]);
}

#[test]
fn each_skipped_line_is_named_with_its_reason() {
    let sheet = format!(
        "Title\npile,text,tone\nmen,I knit.\ncats,I purr.\nmen,i knit.\nmen,\nmen,{}\nmen,I hum.,loud\nmen,\"I never end\nmen,I do.",
        "x".repeat(141)
    );
    let Preview { cards, skipped } = preview(sheet).unwrap();
    assert_eq!(cards.len(), 2);
    let expected = [
        (1, Skip::AboveHeader),
        (4, Skip::UnknownPile("cats".into())),
        (5, Skip::Card(CardError::Duplicate)),
        (6, Skip::Card(CardError::Empty)),
        (7, Skip::Card(CardError::TooLong { chars: 141 })),
        (8, Skip::UnknownTone("loud".into())),
        (9, Skip::UnclosedQuote),
    ];
    assert_eq!(skipped, expected);
}

#[test]
fn what_is_past_a_limit_or_not_cards_is_refused_whole() {
    let lines = |count| (0..count).map(|number| format!("I am {number}.\n")).collect::<String>();
    assert_eq!(preview(lines(2000)).unwrap().cards.len(), 2000);
    assert_eq!(preview(lines(2001)), Err(ImportError::TooManyCards));
    assert_eq!(preview(vec![b'x'; MAX_IMPORT_BYTES + 1]), Err(ImportError::TooBig));
    assert_eq!(preview(b"PK\x03\x04 a workbook"), Err(ImportError::NotText));
    assert_eq!(preview("\n \n"), Err(ImportError::NoCards));
    assert_eq!(preview("pile,sentence\nmen,I knit."), Err(ImportError::NoTextColumn { line: 1 }));
}

#[test]
fn an_export_imports_as_the_same_cards() {
    let (mut library, mut copy) = (Library::default(), Library::default());
    for (pile, tone, text) in
        [(Pile::Women, Tone::Cheeky, SHE), (Pile::Men, Tone::Mild, HE), (Pile::Men, Tone::Mild, "=1+1")]
    {
        library.write(None, pile, tone, text).unwrap();
    }
    preview(import::export(&library)).unwrap().accept(&mut copy).unwrap();
    assert_eq!(copy, library);
}
