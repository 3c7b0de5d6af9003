//! Importing cards: a paste or a file, then a preview.

mod preview_table;
mod review;

use crate::games::dating::import::worker::{self, ReadFailure};
use crate::games::dating::import::{ImportError, MAX_IMPORT_BYTES, ParsedFile};
use crate::games::dating::{Pile, text};
use crate::platform::files::{ChosenFile, FileError};
use crate::platform::taps;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, Dialog, ErrorMessage, Field, FileButton, Hint, Select, When, effect};
use crate::ui::parts::LastChange;
use crate::ui::state::TypedText;
use futures::future::{AbortHandle, abortable};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use review::ImportReview;

/// What the host can choose in place of the detector's guess.
const ENCODINGS: [&str; 5] = ["UTF-8", "windows-1252", "macintosh", "UTF-16LE", "UTF-16BE"];

#[derive(Clone, Copy)]
struct Import {
    /// The file last chosen. A paste has no encoding to change.
    file: RwSignal<Option<Vec<u8>>>,
    /// That file's, which a new pack takes.
    file_name: RwSignal<String>,
    chosen_encoding: RwSignal<Option<&'static str>>,
    outcome: RwSignal<Option<Result<ParsedFile, ReadFailure>>>,
    under_way: RwSignal<Option<AbortHandle>>,
    heading: NodeRef<html::H2>,
}

impl Import {
    fn new() -> Self {
        let under_way = RwSignal::new(None);
        on_cleanup(move || {
            _ = under_way
                .try_with_untracked(|read: &Option<AbortHandle>| read.as_ref().map(AbortHandle::abort))
        });
        Self {
            file: RwSignal::new(None),
            file_name: RwSignal::default(),
            chosen_encoding: RwSignal::new(None),
            outcome: RwSignal::new(None),
            under_way,
            heading: NodeRef::new(),
        }
    }

    fn read_paste(self, text: String) {
        self.file.set(None);
        self.file_name.set(String::new());
        self.read(text.into_bytes(), Some("UTF-8"));
    }

    fn read_file(self, bytes: Vec<u8>, encoding: Option<&'static str>) {
        self.file.set(Some(bytes.clone()));
        self.chosen_encoding.set(encoding);
        self.read(bytes, encoding);
    }

    fn read(self, bytes: Vec<u8>, encoding: Option<&'static str>) {
        let (read, handle) = abortable(async move {
            let outcome = worker::read(&bytes, encoding).await;
            self.under_way.set(None);
            self.show(Some(outcome));
        });
        self.under_way.write().replace(handle).inspect(AbortHandle::abort);
        spawn_local(async { _ = read.await });
    }

    fn show(self, outcome: Option<Result<ParsedFile, ReadFailure>>) {
        self.outcome.set(outcome);
        taps::ignore_briefly();
        // Move the focus to the heading, since the control that has it is about to be removed.
        self.heading.get_untracked().iter().for_each(|heading| _ = heading.focus());
    }
}

#[component]
pub fn ImportDialog(
    pile: RwSignal<Pile>,
    last: LastChange,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (i18n, import, typed) = (use_i18n(), Import::new(), TypedText::open("typed.import"));
    let finish = move || {
        // Clear pasted text only now that its cards are added, so that going back does not lose it.
        if import.file.read_untracked().is_none() {
            typed.set(String::new());
        }
        on_close.run(());
    };
    let reading = Memo::new(move |_| import.outcome.get()?.ok());
    let step = move || match reading.get() {
        None => view! { <PasteOrFile import typed /> }.into_any(),
        Some(reading) => {
            let found = reading.encoding.clone();
            view! {
                <ImportReview
                    tables=reading.tables
                    left_out=reading.left_out
                    file_name=import.file_name.get_untracked()
                    pile
                    last
                    on_back=move || import.show(None)
                    on_added=finish
                >
                    {found
                        .filter(|_| import.file.read_untracked().is_some())
                        .map(|found| view! { <EncodingChoice import found /> })}
                </ImportReview>
            }
            .into_any()
        }
    };
    view! {
        <Dialog title=phrase!(i18n, cards.import) heading=import.heading on_close>
            {step}
        </Dialog>
    }
}

#[component]
fn PasteOrFile(import: Import, typed: TypedText) -> impl IntoView {
    let (i18n, fault) = (use_i18n(), RwSignal::<ErrorMessage>::new(None));
    let failure = move || import.outcome.read().as_ref()?.as_ref().err().copied();
    effect(move || {
        fault.set(failure().map(|failure| (move || text::cards::read_failure(i18n, failure)).into()))
    });
    let read_file = move |file: Result<ChosenFile, FileError>| match file {
        Ok(ChosenFile { name, bytes }) => {
            import.file_name.set(name);
            import.read_file(bytes, None)
        }
        Err(FileError::TooBig) => import.show(Some(Err(ReadFailure::Refused(ImportError::TooBig)))),
        Err(FileError::Unreadable) => {
            fault.set(Some((move || t_string!(i18n, device.file_unreadable)).into()))
        }
    };
    let may_be_text =
        move || failure() == Some(ReadFailure::Refused(ImportError::NotText)) && import.file.read().is_some();
    view! {
        <Hint text=phrase!(i18n, cards.import_guide) />
        <Field
            id="paste"
            label=phrase!(i18n, cards.paste_here)
            value=typed.text
            on_input=move |text| typed.set(text)
            fault
            rows=6
        />
        <When holds=may_be_text>
            <EncodingChoice import />
        </When>
        <div class="hint" role="status">
            {move || import.under_way.read().is_some().then(|| t_string!(i18n, cards.reading))}
        </div>
        <div class="actions">
            <FileButton label=phrase!(i18n, cards.choose_file) max_bytes=MAX_IMPORT_BYTES on_file=read_file />
            <Button
                label=phrase!(i18n, cards.preview)
                primary=true
                on_press=move || import.read_paste(typed.text.get())
            />
        </div>
    }
}

#[component]
fn EncodingChoice(import: Import, #[prop(optional)] found: Option<String>) -> impl IntoView {
    let i18n = use_i18n();
    let detected =
        Signal::derive(move || match found.as_ref().filter(|_| import.chosen_encoding.get().is_none()) {
            Some(name) => t_string!(i18n, cards.detected_as, name),
            None => t_string!(i18n, cards.detect).into(),
        });
    let choices = || [None].into_iter().chain(ENCODINGS.map(Some));
    let choose = move |at| {
        if let Some(bytes) = import.file.get_untracked() {
            import.read_file(bytes, choices().nth(at).flatten());
        }
    };
    view! {
        <Select
            label=phrase!(i18n, cards.encoding)
            options=choices()
                .map(|name| {
                    name.map_or(detected, |name| Signal::derive(move || text::cards::encoding(i18n, name)))
                })
                .collect()
            chosen=move || choices().position(|name| name == import.chosen_encoding.get()).unwrap_or(0)
            on_change=choose
            attr:aria-busy=move || import.under_way.read().is_some().to_string()
        />
    }
}
