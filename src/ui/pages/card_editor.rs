use crate::dating::{CardId, Pile, Tone};
use crate::text::{self, t_string, use_i18n};
use crate::ui::components::{Button, Choice, Confirm, Dialog, Fault, Field};
use crate::ui::state::use_library;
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

/// Rewrites the group's card `id`, or writes a new one.
#[component]
pub fn CardEditor(
    #[prop(optional)] id: Option<CardId>,
    pile: Pile,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (i18n, library) = (use_i18n(), use_library());
    let card =
        untrack(|| library.with(|library| library.own().iter().find(|card| Some(card.id) == id).cloned()));
    let (tone, typed) = card.map_or((Tone::Mild, String::new()), |card| (card.tone, card.text));
    let (pile, tone, typed) = (RwSignal::new(pile), RwSignal::new(tone), RwSignal::new(typed));
    let (fault, removing) = (RwSignal::<Fault>::new(None), RwSignal::new(false));
    let title =
        move || if id.is_some() { t_string!(i18n, common.edit) } else { t_string!(i18n, cards.write_a_card) };
    let save = move || match library.change(|library| library.write(id, pile.get(), tone.get(), &typed.get()))
    {
        Ok(()) => on_close.run(()),
        Err(error) => fault.set(Some((move || text::cards::card_error(i18n, error)).into())),
    };
    let remove = move || {
        library.change(|library| id.into_iter().for_each(|id| library.delete(id)));
        on_close.run(());
    };
    view! {
        <Dialog title on_close>
            <div class="roomy">
                <Field
                    id="card-text"
                    label=move || t_string!(i18n, cards.card_text_label)
                    value=typed
                    on_input=move |text| typed.set(text)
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
                        on_press=move || removing.set(true)
                    />
                </Show>
                <Button label=move || t_string!(i18n, common.save) primary=true on_press=save />
            </div>
            <Confirm
                asking=removing
                question=move || t_string!(i18n, cards.remove_card)
                detail=typed
                yes=move || t_string!(i18n, common.remove)
                on_confirm=remove
            />
        </Dialog>
    }
}
