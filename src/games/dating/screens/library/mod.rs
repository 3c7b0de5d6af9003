//! Browsing and hiding Speed Dating cards.

mod deck_choice;
mod editor;
mod import;
mod packs;
mod removal;

use super::card::TraitCard;
use super::edition::BISTRO;
use crate::games::dating::{self, Card, CardId, Deck, DeckFilter, Library, Pile, text};
use crate::platform::files;
use crate::text::{phrase, t_string, use_i18n, use_long_texts};
use crate::ui::components::{Button, Each, Field, OpenDialog, Screen, Toggle, When};
use crate::ui::parts::{HomeBar, LastChange, UndoLine};
use crate::ui::state::{use_library, use_settings};
use deck_choice::DeckChoice;
use editor::{CardEditor, PileChoice};
use import::ImportDialog;
use leptos::prelude::*;
use packs::PacksDialog;
use removal::CardRemoval;

const PAGE: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum DialogId {
    Import,
    Packs,
    Write,
    Remove,
}

#[component]
pub fn CardsPage() -> impl IntoView {
    let texts = use_long_texts();
    let (i18n, library, dialogs) = (use_i18n(), use_library(), OpenDialog::closed());
    let (pile, query, shown) =
        (RwSignal::new(Pile::Women), RwSignal::new(String::new()), RwSignal::new(PAGE));
    let (edited, last) = (RwSignal::new(None::<CardId>), LastChange::default());
    let filter = RwSignal::new(DeckFilter::for_edition(untrack(|| {
        use_settings().with(|settings| settings.dating.edition())
    })));
    let found = Memo::new(move |_| {
        let mut cards = library.with(|library| {
            library.search(&query.read(), pile.get(), |card| text::cards::words(texts, card))
        });
        cards.retain(|card| filter.get().has(card.deck));
        cards
    });
    let pack_for_a_card = move || match filter.get() {
        DeckFilter::One(Deck::Pack(pack)) => pack,
        _ => library.with(Library::pack_to_fill),
    };
    // These dialogs can add cards to any pack, or remove the one in view.
    let open = move |dialog| {
        move || {
            if filter.get() != DeckFilter::All {
                filter.set(DeckFilter::Own);
            }
            dialogs.opener(dialog)();
        }
    };
    let write = move || {
        if !matches!(filter.get(), DeckFilter::All | DeckFilter::One(Deck::Pack(_))) {
            filter.set(DeckFilter::Own);
        }
        dialogs.opener(DialogId::Write)();
    };
    let entry = move |card: Card| {
        let id = card.id;
        view! { <LibraryCard card on_edit=move || edited.set(Some(id)) /> }
    };
    let export = move || {
        let sheet =
            library.with(|library| dating::import::export(library, |card| text::cards::words(texts, card)));
        files::save("rendez-vous-cards.csv", "text/csv", &sheet);
    };
    let has_none = move || library.with(|library| library.own().is_empty());
    let count = move || t_string!(i18n, cards.card_count, count = found.read().len());
    let has_more = move || found.read().len() > shown.get();
    view! {
        <HomeBar />
        <Screen theme=BISTRO title=phrase!(i18n, cards.cards) holder=phrase!(i18n, cards.cards_guide)>
            <div class="columns tight">
                <PileChoice label=phrase!(i18n, cards.pile_label) pile />
                <DeckChoice filter />
                <Field
                    id="search"
                    label=phrase!(i18n, cards.search)
                    value=query
                    on_input=move |typed| query.set(typed)
                    on_enter=|| ()
                />
            </div>
            <div class="row">
                <div class="hint" role="status">
                    {count}
                </div>
                <When holds=move || !has_none()>
                    <Button
                        label=phrase!(i18n, cards.remove_several)
                        quiet=true
                        on_press=dialogs.opener(DialogId::Remove)
                    />
                </When>
            </div>
            <ul class="library">
                <Each of=move || found.get().into_iter().take(shown.get()) key=Card::clone children=entry />
            </ul>
            <When holds=has_more>
                <Button label=phrase!(i18n, cards.show_more) on_press=move || *shown.write() += 2 * PAGE />
            </When>
            <div class="actions">
                <UndoLine last />
                <Button label=phrase!(i18n, cards.packs) on_press=open(DialogId::Packs) />
                <Button label=phrase!(i18n, cards.import) on_press=open(DialogId::Import) />
                <Button
                    label=phrase!(i18n, cards.export)
                    disabled=move || {
                        has_none() && library.with(|library| library.hidden_built_in().is_empty())
                    }
                    on_press=export
                />
                <Button label=phrase!(i18n, cards.write_a_card) primary=true on_press=write />
            </div>
        </Screen>
        <When holds=dialogs.shows(DialogId::Import)>
            <ImportDialog pile last on_close=dialogs.closer() />
        </When>
        <When holds=dialogs.shows(DialogId::Packs)>
            <PacksDialog on_close=dialogs.closer() />
        </When>
        <When holds=dialogs.shows(DialogId::Write)>
            <CardEditor pack=untrack(pack_for_a_card) shown_pile=pile last on_close=dialogs.closer() />
        </When>
        <When holds=dialogs.shows(DialogId::Remove)>
            <CardRemoval last on_close=dialogs.closer() />
        </When>
        <ShowLet some=move || edited.get() let:id>
            <CardEditor id shown_pile=pile last on_close=move || edited.set(None) />
        </ShowLet>
    }
}

#[component]
fn LibraryCard(card: Card, #[prop(into)] on_edit: Callback<()>) -> impl IntoView {
    let texts = use_long_texts();
    let (i18n, library, id, tone) = (use_i18n(), use_library(), card.id, card.tone);
    let (labelled, deck) = (card.clone(), card.deck);
    let kind = move || {
        let name = library.with(|library| text::cards::deck(i18n, library, deck));
        let is_off = library
            .with(|library| library.packs().iter().any(|pack| Deck::Pack(pack.id) == deck && !pack.is_on));
        let state = if is_off { t_string!(i18n, cards.pack_is_off) } else { text::cards::tone(i18n, tone) };
        format!("{name} · {state}")
    };
    let edit = move |_| view! { <Button label=phrase!(i18n, common.edit) quiet=true on_press=on_edit /> };
    view! {
        <li class="library-card">
            <TraitCard card />
            <div
                class="setting card-controls"
                role="group"
                aria-label=move || text::cards::words(texts, &labelled)
            >
                <span class="hint card-kind">{kind}</span>
                {id.own_number().map(edit)}
                <Toggle
                    label=phrase!(i18n, cards.hidden)
                    value=move || library.with(|library| library.is_hidden(id))
                    on_change=move |hidden| library.change(|library| library.set_hidden(id, hidden))
                />
            </div>
        </li>
    }
}
