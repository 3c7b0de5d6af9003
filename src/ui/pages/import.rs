//! Importing cards: a paste or a file, then a preview.

use super::cards::{pile, pile_choice};
use crate::dating::import::{self, ImportError, MAX_IMPORT_BYTES, Preview};
use crate::platform::files::FileError;
use crate::ui::prelude::*;
use std::rc::Rc;

pub fn open(app: App, starts_on_men: bool) {
    let t = app.lang();
    app.open(t.import(), move || {
        let (is_men, preview, typed, fault) = (
            Local::new(starts_on_men),
            Local::<Option<Preview>>::default(),
            Local::default(),
            Local::default(),
        );
        let draw = move |_| match preview.peek() {
            Some(found) => review(app, found, preview, fault),
            None => source(
                app,
                Field { value: typed, fault, tall: true, ..Field::new("paste", t.paste_here(), "") },
                is_men,
                preview,
            ),
        };
        keyed(move || preview.get().is_some().into(), draw)
    });
}

fn source(app: App, field: Field, is_men: Local<bool>, preview: Local<Option<Preview>>) -> Html {
    let (t, typed, fault) = (app.lang(), field.value, field.fault);
    let read =
        move |bytes: &[u8]| match app.with_library(|library| import::preview(bytes, pile(is_men), library)) {
            Ok(found) => {
                fault.set(String::new());
                preview.set(Some(found));
                crate::platform::page::ignore_taps_briefly();
            }
            Err(error) => fault.set(t.import_error(error)),
        };
    let on_file = move |file: Result<Vec<u8>, FileError>| match file {
        Ok(bytes) => read(&bytes),
        Err(FileError::TooBig) => fault.set(t.import_error(ImportError::TooBig)),
        Err(FileError::Unreadable) => fault.set(t.file_unreadable().into()),
    };
    each([
        text("hint", t.import_guide()),
        pile_choice(t, t.pile_for_plain_lines(), is_men),
        field.draw(|| ()),
        actions(vec![
            file_button("cards-file", t.choose_file(), MAX_IMPORT_BYTES, Rc::new(on_file)),
            primary(t.preview(), move || read(typed.peek().as_bytes())),
        ]),
    ])
}

fn review(app: App, found: Preview, preview: Local<Option<Preview>>, fault: Local<String>) -> Html {
    let (t, count) = (app.lang(), found.cards.len());
    let skipped = found.skipped.iter().map(|(line, reason)| span("", t.skipped_line(*line, reason)));
    let skipped =
        (!found.skipped.is_empty()).then(|| each([heading(t.skipped().into()), list("points", skipped)]));
    let cards = list(
        "rows",
        found.cards.iter().map(|(pile, tone, words)| {
            each([span("words", words), span("hint", format!("{} · {}", t.pile(*pile), t.tone_name(*tone)))])
        }),
    );
    let accept = move || match app.change_library(|library| found.clone().accept(library)) {
        Ok(()) => app.close(),
        Err(error) => fault.set(t.card_error(error)),
    };
    each([
        status("lead", t.ready_to_import(&t.card_count(count)).html()),
        maybe(skipped),
        cards,
        actions(vec![
            alert(fault),
            button(t.previous(), move || preview.set(None)),
            primary_if(t.add_these_cards(), move || count > 0, accept),
        ]),
    ])
}
