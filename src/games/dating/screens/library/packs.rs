//! The group's packs: switching, naming, exporting and removing them.

use crate::games::dating::{Deck, Library, PackError, PackId, import, text};
use crate::platform::files;
use crate::text::{I18n, phrase, t_string, use_i18n};
use crate::ui::components::{Button, Dialog, ErrorMessage, Field, Hint, Toggle, When};
use crate::ui::parts::{LastChange, UndoLine};
use crate::ui::state::use_library;
use leptos::prelude::*;

#[component]
pub fn PacksDialog(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, library, typed) = (use_i18n(), use_library(), RwSignal::new(String::new()));
    let (fault, last) = (RwSignal::<ErrorMessage>::new(None), LastChange::default());
    let ids = Memo::new(move |_| {
        library.with(|library| library.packs().iter().map(|pack| pack.id).collect::<Vec<_>>())
    });
    let add = move || match library.change(|library| library.add_pack(&typed.get())) {
        Ok(id) => {
            let name = library.with(|library| text::cards::deck(i18n, library, Deck::Pack(id)));
            typed.set(String::new());
            last.tell(move || t_string!(i18n, cards.pack_added, name = &name));
        }
        Err(error) => fault.set(message(i18n, error)),
    };
    view! {
        <Dialog title=phrase!(i18n, cards.packs) on_close>
            <Hint text=phrase!(i18n, cards.packs_guide) />
            <ul class="packs">
                {move || ids.get().into_iter().map(|id| view! { <PackRow id last /> }).collect_view()}
            </ul>
            <div class="entry">
                <Field
                    id="new-pack"
                    label=phrase!(i18n, cards.new_pack_name)
                    value=typed
                    on_input=move |text| typed.set(text)
                    fault
                    on_enter=add
                />
                <Button label=phrase!(i18n, cards.add_pack) on_press=add />
            </div>
            <div class="actions">
                <UndoLine last />
            </div>
        </Dialog>
    }
}

fn message(i18n: I18n, error: PackError) -> ErrorMessage {
    Some((move || text::cards::pack_error(i18n, &error)).into())
}

#[component]
fn PackRow(id: PackId, last: LastChange) -> impl IntoView {
    let (i18n, library, is_renaming) = (use_i18n(), use_library(), RwSignal::new(false));
    let pack = Memo::new(move |_| library.with(|library| library.pack(id).cloned()));
    let name = move || library.with(|library| text::cards::deck(i18n, library, Deck::Pack(id)));
    let count = Memo::new(move |_| library.with(|library| library.cards_in(id).len()));
    let export = move || {
        let sheet = library.with(|library| import::export_pack(library, id));
        files::save(&format!("{}.csv", name()), "text/csv", &sheet);
    };
    let remove = move || {
        let (name, count) = (name(), count.get());
        last.make(library, Library::take_back, |library| {
            library.delete_pack(id);
            Some((move || t_string!(i18n, cards.pack_removed, count, name = &name)).into())
        });
    };
    view! {
        <li>
            <div class="pack" role="group" aria-label=name>
                <p>
                    <span class="label lead">{name}</span>
                    " · "
                    {move || t_string!(i18n, cards.card_count, count = count.get())}
                </p>
                <Toggle
                    label=phrase!(i18n, cards.pack_is_on)
                    value=move || pack.read().as_ref().is_some_and(|pack| pack.is_on)
                    on_change=move |on| library.change(|library| library.switch_pack(id, on))
                />
                <Toggle
                    label=phrase!(i18n, cards.for_family)
                    value=move || pack.read().as_ref().is_some_and(|pack| pack.is_for_family)
                    on_change=move |on| library.change(|library| library.set_pack_for_family(id, on))
                />
                <div class="setting">
                    <Button label=phrase!(i18n, cards.rename_pack) on_press=move || is_renaming.set(true) />
                    <Button
                        label=phrase!(i18n, cards.export_pack)
                        disabled=move || count.get() == 0
                        on_press=export
                    />
                    <When holds=move || id != PackId::FIRST>
                        <Button label=phrase!(i18n, common.remove) quiet=true on_press=remove />
                    </When>
                </div>
            </div>
            <When holds=move || is_renaming.get()>
                <RenameDialog id on_close=move || is_renaming.set(false) />
            </When>
        </li>
    }
}

#[component]
fn RenameDialog(id: PackId, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, library, fault) = (use_i18n(), use_library(), RwSignal::<ErrorMessage>::new(None));
    let name = untrack(|| library.with(|library| library.pack(id)?.name.clone()));
    let typed = RwSignal::new(name.map(|name| name.as_str().to_owned()).unwrap_or_default());
    let save = move || match library.change(|library| library.rename_pack(id, &typed.get())) {
        Ok(()) => on_close.run(()),
        Err(error) => fault.set(message(i18n, error)),
    };
    view! {
        <Dialog title=phrase!(i18n, cards.rename_pack) on_close>
            <Field
                id="pack-name"
                label=phrase!(i18n, cards.pack_name)
                value=typed
                on_input=move |text| typed.set(text)
                fault
                on_enter=save
            />
            <div class="actions">
                <Button label=phrase!(i18n, common.save) primary=true on_press=save />
            </div>
        </Dialog>
    }
}
