//! Importing cards: a paste or a file, then a preview.

use super::card_editor::PileChoice;
use crate::dating::Pile;
use crate::dating::import::{self, ImportError, MAX_IMPORT_BYTES, Preview};
use crate::platform::{files::FileError, page};
use crate::text::{self, t_string, use_i18n};
use crate::ui::components::{Alert, Button, Dialog, Fault, Field, FileButton, Heading, Hint};
use crate::ui::state::use_library;
use leptos::prelude::*;

#[component]
pub fn ImportDialog(pile: Pile, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, pile, typed) = (use_i18n(), RwSignal::new(pile), RwSignal::new(String::new()));
    let preview = RwSignal::new(None);
    let show = move |found| {
        preview.set(found);
        page::ignore_taps_briefly();
    };
    let source = move || view! { <Source pile typed on_read=move |found| show(Some(found)) /> };
    view! {
        <Dialog title=move || t_string!(i18n, cards.import) on_close>
            <ShowLet some=move || preview.get() fallback=source let:preview>
                <Review preview on_back=move || show(None) on_added=on_close />
            </ShowLet>
        </Dialog>
    }
}

#[component]
fn Source(
    pile: RwSignal<Pile>,
    typed: RwSignal<String>,
    #[prop(into)] on_read: Callback<Preview>,
) -> impl IntoView {
    let (i18n, library, fault) = (use_i18n(), use_library(), RwSignal::<Fault>::new(None));
    let refuse = move |error| fault.set(Some((move || text::cards::import_error(i18n, error)).into()));
    let read = move |bytes: &[u8]| match untrack(|| {
        library.with(|library| import::preview(bytes, pile.get(), library))
    }) {
        Ok(found) => on_read.run(found),
        Err(error) => refuse(error),
    };
    let read_file = move |file: Result<Vec<u8>, FileError>| match file {
        Ok(bytes) => read(&bytes),
        Err(FileError::TooBig) => refuse(ImportError::TooBig),
        Err(FileError::Unreadable) => {
            fault.set(Some((move || t_string!(i18n, device.file_unreadable)).into()))
        }
    };
    view! {
        <Hint text=move || t_string!(i18n, cards.import_guide) />
        <PileChoice label=move || t_string!(i18n, cards.pile_for_plain_lines) pile />
        <Field
            id="paste"
            label=move || t_string!(i18n, cards.paste_here)
            value=typed
            on_input=move |text| typed.set(text)
            fault
            rows=6
        />
        <div class="actions">
            <FileButton
                label=move || t_string!(i18n, cards.choose_file)
                max_bytes=MAX_IMPORT_BYTES
                on_file=read_file
            />
            <Button
                label=move || t_string!(i18n, cards.preview)
                primary=true
                on_press=move || read(typed.get().as_bytes())
            />
        </div>
    }
}

#[component]
fn Review(preview: Preview, #[prop(into)] on_back: Callback<()>, on_added: Callback<()>) -> impl IntoView {
    let (i18n, library, fault, count) =
        (use_i18n(), use_library(), RwSignal::<Fault>::new(None), preview.cards.len());
    let skip = move |(line, skip)| view! { <li>{move || text::cards::skipped_line(i18n, line, &skip)}</li> };
    let skipped = (!preview.skipped.is_empty()).then(|| {
        view! {
            <Heading text=move || t_string!(i18n, cards.skipped) />
            <ul class="points">{preview.skipped.iter().cloned().map(skip).collect_view()}</ul>
        }
    });
    let card = move |(pile, tone, words): (_, _, String)| {
        let kind = move || format!("{} · {}", text::cards::pile(i18n, pile), text::cards::tone(i18n, tone));
        view! {
            <li>
                <span class="words">{words}</span>
                <span class="hint">{kind}</span>
            </li>
        }
    };
    let cards = preview.cards.iter().cloned().map(card).collect_view();
    let accept = move || match library.change(|library| preview.clone().accept(library)) {
        Ok(()) => on_added.run(()),
        Err(error) => fault.set(Some((move || text::cards::card_error(i18n, error)).into())),
    };
    view! {
        <div class="lead" role="status">
            {move || t_string!(i18n, cards.ready_to_import, count)}
        </div>
        {skipped}
        <ul class="rows">{cards}</ul>
        <div class="actions">
            <Alert fault />
            <Button label=move || t_string!(i18n, common.previous) on_press=on_back />
            <Button
                label=move || t_string!(i18n, cards.add_these_cards)
                primary=true
                disabled=count == 0
                on_press=accept
            />
        </div>
    }
}
