//! Who was understood from a list, while it is still in the field.

use super::name_entry::NameEntry;
use crate::party::paste::{Listed, Split};
use crate::party::{Name, ems, unicode::isolated};
use crate::text::{self, phrase, t_string, use_i18n};
use crate::ui::components::{Button, Each, Notice, Pressable, When};
use leptos::prelude::*;

#[component]
pub fn PastePreview(names: NameEntry) -> impl IntoView {
    let (i18n, paste) = (use_i18n(), names.paste);
    let option = move |split: Split| {
        view! {
            <Pressable
                class="option"
                pressed=move || paste.read().split == Some(split)
                on_press=move || _ = names.read(Some(split))
            >
                {move || text::party::split(i18n, split)}
            </Pressable>
        }
    };
    // The columns are as wide as the longest name, since a field cannot wrap.
    let widest = move || {
        let names =
            paste.read().entries.iter().filter_map(|entry| Name::new(&entry.name).ok()).collect::<Vec<_>>();
        names.iter().map(|name| ems(name.as_str())).fold(0.0, f32::max).to_string()
    };
    let splits = Memo::new(move |_| paste.read().splits.clone());
    let has_choice = move || splits.read().len() > 1;
    view! {
        <When holds=has_choice>
            <div class="options" role="group" aria-label=phrase!(i18n, party.how_to_split)>
                {move || splits.get().into_iter().map(option).collect_view()}
            </div>
        </When>
        <When holds=move || paste.read().has_guesses()>
            <Notice text=phrase!(i18n, party.some_are_guesses)>
                <Button
                    label=phrase!(i18n, party.tick_the_guesses)
                    on_press=move || paste.write().accept_guesses()
                />
            </Notice>
        </When>
        <ul class="understood" style=("--widest", widest) aria-label=phrase!(i18n, party.understood_names)>
            <Each of=move || 0..paste.read().entries.len() key=|&at| at let:at>
                <ListedName names at />
            </Each>
        </ul>
    }
}

#[component]
fn ListedName(names: NameEntry, at: usize) -> impl IntoView {
    let (i18n, paste) = (use_i18n(), names.paste);
    let entry = Memo::new(move |_| paste.read().entries.get(at).cloned().unwrap_or_default());
    let change =
        move |change: &dyn Fn(&mut Listed)| paste.write().entries.get_mut(at).into_iter().for_each(change);
    let error = move || entry.with(|entry| Name::new(&entry.name).err().filter(|_| entry.is_wanted));
    let remark = move || match error() {
        Some(error) => text::party::name_error(i18n, &entry.read().name, &error),
        None => text::party::remark(i18n, &entry.read()),
    };
    let remark_id = format!("remark-{at}");
    view! {
        <li class="listed">
            <Pressable
                class="option listed-tick"
                pressed=move || entry.read().is_wanted
                on_press=move || change(&|entry| entry.is_wanted = !entry.is_wanted)
            >
                <span class="unseen">
                    {move || t_string!(i18n, party.include_name, name = isolated(&entry.read().name))}
                </span>
            </Pressable>
            <input
                type="text"
                class="listed-name"
                dir="auto"
                autocomplete="off"
                spellcheck="false"
                aria-label=move || t_string!(i18n, party.listed_name, number = at + 1)
                aria-describedby=remark_id.clone()
                aria-invalid=move || error().map(|_| "true")
                prop:value=move || entry.get().name
                on:input=move |event| change(&|entry| entry.correct(event_target_value(&event)))
                on:keydown=move |key| {
                    if key.key() == "Enter" && !key.is_composing() {
                        names.add();
                    }
                }
            />
            <span
                id=remark_id
                class=move || if error().is_some() { "fault listed-remark" } else { "hint listed-remark" }
            >
                {remark}
            </span>
        </li>
    }
}
