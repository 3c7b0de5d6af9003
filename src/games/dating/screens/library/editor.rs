use crate::games::dating::{CardId, Library, PackId, Pile, Tone, text};
use crate::text::{I18n, phrase, t_string, use_i18n};
use crate::ui::components::{Button, Choice, Dialog, ErrorMessage, Field, Select, When};
use crate::ui::parts::LastChange;
use crate::ui::state::{Saved, TypedText, use_library};
use leptos::prelude::*;

#[component]
pub fn PileChoice(#[prop(into)] label: Signal<String>, pile: RwSignal<Pile>) -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <Choice
            label
            options=&Pile::BOTH
            name=move |pile| text::cards::pile(i18n, pile).into()
            value=move || pile.get()
            on_change=move |chosen| pile.set(chosen)
        />
    }
}

/// Nothing, while there is only one.
#[component]
fn PackChoice(pack: RwSignal<PackId>) -> impl IntoView {
    let (i18n, packs) = (use_i18n(), untrack(|| use_library().with(|library| library.packs().to_vec())));
    let ids = StoredValue::new(packs.iter().map(|pack| pack.id).collect::<Vec<_>>());
    (packs.len() > 1).then(|| {
        view! {
            <Select
                label=phrase!(i18n, cards.pack)
                options=packs
                    .into_iter()
                    .map(|pack| Signal::derive(move || text::cards::pack_name(i18n, &pack)))
                    .collect()
                chosen=move || ids.read_value().iter().position(|&id| id == pack.get()).unwrap_or(0)
                on_change=move |at| pack.set(ids.read_value().get(at).copied().unwrap_or_default())
            />
        }
    })
}

pub fn remove_cards(i18n: I18n, library: Saved<Library>, last: LastChange, ids: &[CardId]) {
    let count = ids.len();
    last.make(library, Library::take_back, |library| {
        library.delete(ids);
        Some((move || t_string!(i18n, cards.cards_removed, count)).into())
    });
}

/// Rewrites the group's card `id`, or writes a new one.
#[component]
pub fn CardEditor(
    #[prop(optional)] id: Option<CardId>,
    /// That of a new card.
    #[prop(optional)]
    pack: PackId,
    /// The pile that the page shows. It follows the card.
    shown_pile: RwSignal<Pile>,
    last: LastChange,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (i18n, library) = (use_i18n(), use_library());
    let card =
        untrack(|| library.with(|library| library.own().iter().find(|card| Some(card.id) == id).cloned()));
    let new_card = TypedText::open("typed.card");
    let (pack, tone, typed) = card
        .map_or((pack, Tone::Mild, new_card.text.get_untracked()), |card| (card.pack, card.tone, card.text));
    let pack = RwSignal::new(pack);
    let keep_typed = move |text| _ = id.is_none().then(|| new_card.set(text));
    let (pile, tone, typed) =
        (RwSignal::new(shown_pile.get_untracked()), RwSignal::new(tone), RwSignal::new(typed));
    let fault = RwSignal::<ErrorMessage>::new(None);
    let title =
        move || if id.is_some() { t_string!(i18n, common.edit) } else { t_string!(i18n, cards.write_a_card) };
    let save = move || match library
        .change(|library| library.write(id, pack.get(), pile.get(), tone.get(), &typed.get()))
    {
        Ok(_) => {
            let pile = pile.get();
            keep_typed(String::new());
            shown_pile.set(pile);
            last.tell(move || t_string!(i18n, cards.card_saved, pile = text::cards::pile(i18n, pile)));
            on_close.run(());
        }
        Err(error) => fault.set(Some((move || text::cards::card_error(i18n, error)).into())),
    };
    let remove = move || {
        remove_cards(i18n, library, last, id.as_slice());
        on_close.run(());
    };
    view! {
        <Dialog title on_close>
            <div class="roomy">
                <Field
                    id="card-text"
                    label=phrase!(i18n, cards.card_text_label)
                    value=typed
                    on_input=move |text: String| {
                        keep_typed(text.clone());
                        typed.set(text);
                    }
                    fault
                    on_enter=save
                />
            </div>
            <PileChoice label=phrase!(i18n, cards.pile_label) pile />
            <PackChoice pack />
            <Choice
                label=phrase!(i18n, cards.tone)
                options=&[Tone::Mild, Tone::Cheeky]
                name=move |tone| text::cards::tone(i18n, tone).into()
                value=move || tone.get()
                on_change=move |chosen| tone.set(chosen)
            />
            <div class="actions">
                <When holds=move || id.is_some()>
                    <Button label=phrase!(i18n, common.remove) on_press=remove />
                </When>
                <Button label=phrase!(i18n, common.save) primary=true on_press=save />
            </div>
        </Dialog>
    }
}
