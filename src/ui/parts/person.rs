//! One name on the roster, and its editor.

use crate::party::{Person, Player, PlayerId};
use crate::text::{self, t, t_string, use_i18n};
use crate::ui::components::{Button, Dialog, Fault, Field, FittedName, Likeness, Pressable};
use crate::ui::state::use_roster;
use leptos::prelude::*;

#[component]
pub fn PersonChip(person: Person, #[prop(into)] on_edit: Callback<()>) -> impl IntoView {
    let (i18n, roster, id) = (use_i18n(), use_roster(), person.player.id);
    let person = Memo::new(move |_| {
        let current =
            roster.with(|roster| roster.people().iter().find(|other| other.player.id == id).cloned());
        current.unwrap_or_else(|| person.clone())
    });
    let (name, is_here) = (move || person.read().player.name.to_string(), move || person.read().here);
    let toggle = move || {
        let here = !is_here();
        roster.change(|roster| roster.set_here(id, here));
    };
    view! {
        <li>
            <button
                type="button"
                class="chip-face"
                aria-label=move || t_string!(i18n, party.change_portrait, name = name())
                on:click=move |_| roster.change(|roster| roster.change_look(id))
            >
                <Likeness portrait=move || person.read().player.portrait() />
            </button>
            <Pressable class="chip" pressed=is_here on_press=toggle>
                <FittedName name=move || person.read().player.name.clone() />
                <Show when=move || !is_here()>
                    <span class="hint">" " {t!(i18n, party.away)}</span>
                </Show>
            </Pressable>
            <Button
                class="chip-edit"
                on_press=on_edit
                sign="…"
                label=move || t_string!(i18n, party.edit_person, name = name())
            />
        </li>
    }
}

#[component]
pub fn PersonEditor(id: PlayerId, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, roster) = (use_i18n(), use_roster());
    let people = move || roster.with(|roster| roster.people().to_vec());
    let known = untrack(people).into_iter().find(|person| person.player.id == id);
    let Player { name, .. } = known.clone()?.player;
    let (name, first) = (name.to_string(), known?.player.portrait());
    let portrait = move || {
        people().iter().find(|person| person.player.id == id).map_or(first, |person| person.player.portrait())
    };
    let (typed, fault) = (RwSignal::new(name.clone()), RwSignal::<Fault>::new(None));
    let rename = move || match roster.change(|roster| roster.rename(id, &typed.get())) {
        Ok(()) => on_close.run(()),
        Err(error) => fault.set(Some((move || text::party::name_error(i18n, &typed.get(), &error)).into())),
    };
    let remove = move || {
        roster.change(|roster| roster.remove(id));
        on_close.run(());
    };
    let place = move || people().iter().position(|person| person.player.id == id).unwrap_or(0) + 1;
    let shift = move |by| move || roster.change(|roster| roster.shift(id, by));
    Some(view! {
        <Dialog title=move || t_string!(i18n, party.edit_person, name = &name) on_close>
            <div class="row likeness">
                <Likeness portrait />
                <Button
                    label=move || t_string!(i18n, party.another_look)
                    on_press=move || roster.change(|roster| roster.change_look(id))
                />
                <Button
                    label=move || t_string!(i18n, party.another_skin)
                    on_press=move || roster.change(|roster| roster.change_skin(id))
                />
            </div>
            <Field
                id="rename"
                label=move || t_string!(i18n, party.name)
                value=typed
                on_input=move |text| typed.set(text)
                fault
                on_enter=rename
            />
            <div class="row">
                <Button
                    label=move || t_string!(i18n, party.move_earlier)
                    disabled=move || place() == 1
                    on_press=shift(-1)
                />
                <div role="status">
                    {move || t_string!(i18n, party.place_in_order, place = place(), count = people().len())}
                </div>
                <Button
                    label=move || t_string!(i18n, party.move_later)
                    disabled=move || place() == people().len()
                    on_press=shift(1)
                />
            </div>
            <div class="actions">
                <Button label=move || t_string!(i18n, common.remove) on_press=remove />
                <Button label=move || t_string!(i18n, common.save) primary=true on_press=rename />
            </div>
        </Dialog>
    })
}
