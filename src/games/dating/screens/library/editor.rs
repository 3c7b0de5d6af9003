use crate::games::dating::{CardId, Library, Pile, Tone, text};
use crate::text::{I18n, t_string, use_i18n};
use crate::ui::components::{Button, Choice, Dialog, ErrorMessage, Field};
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
    /// The pile that the page shows. It follows the card.
    shown_pile: RwSignal<Pile>,
    last: LastChange,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (i18n, library) = (use_i18n(), use_library());
    let card =
        untrack(|| library.with(|library| library.own().iter().find(|card| Some(card.id) == id).cloned()));
    let new_card = TypedText::open("typed.card");
    let (tone, typed) =
        card.map_or((Tone::Mild, new_card.text.get_untracked()), |card| (card.tone, card.text));
    let keep_typed = move |text| _ = id.is_none().then(|| new_card.set(text));
    let (pile, tone, typed) =
        (RwSignal::new(shown_pile.get_untracked()), RwSignal::new(tone), RwSignal::new(typed));
    let fault = RwSignal::<ErrorMessage>::new(None);
    let title =
        move || if id.is_some() { t_string!(i18n, common.edit) } else { t_string!(i18n, cards.write_a_card) };
    let save = move || match library.change(|library| library.write(id, pile.get(), tone.get(), &typed.get()))
    {
        Ok(()) => {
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
                    label=move || t_string!(i18n, cards.card_text_label)
                    value=typed
                    on_input=move |text: String| {
                        keep_typed(text.clone());
                        typed.set(text);
                    }
                    fault
                    on_enter=save
                />
            </div>
            <PileChoice label=move || t_string!(i18n, cards.pile_label) pile />
            <Choice
                label=move || t_string!(i18n, cards.tone)
                options=&[Tone::Mild, Tone::Cheeky]
                name=move |tone| text::cards::tone(i18n, tone).into()
                value=move || tone.get()
                on_change=move |chosen| tone.set(chosen)
            />
            <div class="actions">
                <Show when=move || id.is_some()>
                    <Button
                        label=move || t_string!(i18n, common.remove)
                        on_press=remove
                    />
                </Show>
                <Button label=move || t_string!(i18n, common.save) primary=true on_press=save />
            </div>
        </Dialog>
    }
}
