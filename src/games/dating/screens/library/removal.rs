//! Removing many of the group's cards at once.

use super::editor::remove_cards;
use crate::games::dating::{CardId, OwnCard, text};
use crate::party::unicode::searchable;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, Dialog, Each, Field, Pressable, When};
use crate::ui::parts::LastChange;
use crate::ui::state::use_library;
use leptos::prelude::*;

const PAGE: usize = 60;

#[component]
pub fn CardRemoval(last: LastChange, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, library) = (use_i18n(), use_library());
    let (query, shown, ticked) =
        (RwSignal::new(String::new()), RwSignal::new(PAGE), RwSignal::<Vec<CardId>>::new(Vec::new()));
    let found = Memo::new(move |_| {
        let wanted = searchable(query.read().trim());
        let matches = |card: &&OwnCard| wanted.is_empty() || searchable(&card.text).contains(&wanted);
        library.with(|library| library.own().iter().rev().filter(matches).cloned().collect::<Vec<_>>())
    });
    let tick = move |id: CardId, is_ticked: bool| {
        ticked.update(|ticked| {
            ticked.retain(|&other| other != id);
            ticked.extend(is_ticked.then_some(id));
        });
    };
    let entry = move |OwnCard { id, pile, text, .. }| {
        let is_ticked = move || ticked.read().contains(&id);
        view! {
            <li>
                <Pressable class="option tick" pressed=is_ticked on_press=move || tick(id, !is_ticked())>
                    <span class="words">{text}</span>
                    <span class="hint tick-note">{move || text::cards::pile(i18n, pile)}</span>
                </Pressable>
            </li>
        }
    };
    let remove = move || {
        remove_cards(i18n, library, last, &ticked.get());
        on_close.run(());
    };
    let has_more = move || found.read().len() > shown.get();
    view! {
        <Dialog title=phrase!(i18n, cards.your_own_cards) on_close>
            <div class="entry">
                <Field
                    id="search-own"
                    label=phrase!(i18n, cards.search_yours)
                    value=query
                    on_input=move |typed| query.set(typed)
                    on_enter=|| ()
                />
                <Button
                    label=move || t_string!(i18n, cards.tick_all, number = found.read().len())
                    on_press=move || found.read().iter().for_each(|card| tick(card.id, true))
                />
                <Button
                    label=phrase!(i18n, cards.tick_none)
                    quiet=true
                    on_press=move || ticked.set(Vec::new())
                />
            </div>
            <ul class="ticks">
                <Each
                    of=move || found.get().into_iter().take(shown.get())
                    key=|card| card.id
                    children=entry
                />
            </ul>
            <When holds=has_more>
                <Button label=phrase!(i18n, cards.show_more) on_press=move || *shown.write() += 2 * PAGE />
            </When>
            <div class="actions">
                <Button
                    label=move || t_string!(i18n, cards.remove_ticked, count = ticked.read().len())
                    primary=true
                    disabled=move || ticked.read().is_empty()
                    on_press=remove
                />
            </div>
        </Dialog>
    }
}
