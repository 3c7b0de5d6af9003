//! One name on the roster, and its editor.

use super::likeness::LikenessButton;
use super::name_entry::NameEntry;
use crate::party::{Person, PlayerId, Roster};
use crate::text::{self, phrase, t_string, use_i18n};
use crate::ui::components::{
    Button, Dialog, ErrorMessage, Field, FittedName, PortraitImage, Pressable, When,
};
use crate::ui::state::{use_archive, use_roster};
use leptos::prelude::*;

#[component]
pub fn PersonChip(person: Person, #[prop(into)] on_edit: Callback<()>) -> impl IntoView {
    let (i18n, roster, archive, id) = (use_i18n(), use_roster(), use_archive(), person.player.id);
    let person = Memo::new(move |_| roster.with(|roster| roster.person(id).unwrap_or(&person).clone()));
    let (name, is_here) = (move || person.read().player.name.to_string(), move || person.read().here);
    let toggle = move || {
        let here = !is_here();
        roster.change(|roster| roster.set_here(id, here));
    };
    view! {
        <li class="person">
            <button
                type="button"
                class="chip-face"
                aria-label=move || t_string!(i18n, party.change_portrait, name = name())
                on:click=move |_| archive.repaint(id, Roster::change_portrait)
            >
                <PortraitImage portrait=move || person.read().player.portrait() class="chip-portrait" />
            </button>
            <Pressable class="chip" pressed=is_here on_press=toggle>
                {move || view! { <FittedName name=person.read().player.name.clone() class="chip-name" /> }}
                <When holds=move || !is_here()>
                    <span class="hint chip-away">" " {phrase!(i18n, party.away)}</span>
                </When>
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
pub fn PersonEditor(id: PlayerId, names: NameEntry, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, roster, archive) = (use_i18n(), use_roster(), use_archive());
    let people = move || roster.with(|roster| roster.people().to_vec());
    let player = move || roster.with(|roster| Some(roster.person(id)?.player.clone()));
    let first = untrack(player)?;
    let (name, first_portrait) = (StoredValue::new(first.name.clone()), first.portrait());
    let portrait = move || player().map_or(first_portrait, |player| player.portrait());
    let (typed, fault) = (RwSignal::new(first.name.as_str().to_owned()), RwSignal::<ErrorMessage>::new(None));
    let rename = move || {
        if typed.get() == name.read_value().as_str() { Ok(()) } else { archive.rename(id, &typed.get()) }
    };
    let save = move || match rename() {
        Ok(()) => on_close.run(()),
        Err(error) => fault.set(Some((move || text::party::name_error(i18n, &typed.get(), &error)).into())),
    };
    // Closing saves the name too, since everything else in this dialog takes effect at once.
    let close = move || {
        names.report(rename().err().map(|error| (typed.get(), error)).into_iter().collect());
        on_close.run(());
    };
    let remove = move || {
        let name = name.get_value();
        names.last.make(roster, Roster::take_back, |roster| {
            roster.remove(id);
            Some((move || t_string!(i18n, party.person_removed, name = &name)).into())
        });
        on_close.run(());
    };
    let place = move || people().iter().position(|person| person.player.id == id).unwrap_or(0) + 1;
    let shift = move |by| move || roster.change(|roster| roster.shift(id, by));
    Some(view! {
        <Dialog title=move || t_string!(i18n, party.edit_person, name = name.get_value()) on_close=close>
            <div class="row">
                <PortraitImage portrait class="edited-portrait" />
                <Button
                    label=phrase!(i18n, party.another_look)
                    on_press=move || archive.repaint(id, Roster::change_portrait)
                />
                <Button
                    label=phrase!(i18n, party.another_skin)
                    on_press=move || archive.repaint(id, Roster::change_skin)
                />
                <LikenessButton player=Signal::derive(player) />
            </div>
            <Field
                id="rename"
                label=phrase!(i18n, party.name)
                value=typed
                on_input=move |text| typed.set(text)
                fault
                on_enter=save
            />
            <div class="row">
                <Button
                    label=phrase!(i18n, party.move_earlier)
                    disabled=move || place() == 1
                    on_press=shift(-1)
                />
                <div role="status">
                    {move || t_string!(i18n, party.place_in_order, place = place(), count = people().len())}
                </div>
                <Button
                    label=phrase!(i18n, party.move_later)
                    disabled=move || place() == people().len()
                    on_press=shift(1)
                />
            </div>
            <div class="actions">
                <Button label=phrase!(i18n, common.remove) on_press=remove />
                <Button label=phrase!(i18n, common.save) primary=true on_press=save />
            </div>
        </Dialog>
    })
}
