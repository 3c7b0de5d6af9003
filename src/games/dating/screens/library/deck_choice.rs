use crate::games::dating::{Deck, DeckFilter, text};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::Select;
use crate::ui::state::use_library;
use leptos::prelude::*;

/// One for each pack follows.
const FIXED_FILTERS: [DeckFilter; 4] =
    [DeckFilter::All, DeckFilter::One(Deck::Dating), DeckFilter::One(Deck::Family), DeckFilter::Own];

#[component]
pub fn DeckChoice(filter: RwSignal<DeckFilter>) -> impl IntoView {
    let (i18n, library) = (use_i18n(), use_library());
    let filters = Memo::new(move |_| {
        let mut filters = FIXED_FILTERS.to_vec();
        library.with(|library| {
            filters.extend(library.packs().iter().map(|pack| DeckFilter::One(Deck::Pack(pack.id))))
        });
        filters
    });
    let name = move |filter| {
        Signal::derive(move || match filter {
            DeckFilter::All => t_string!(i18n, cards.every_deck).into(),
            DeckFilter::Own => t_string!(i18n, cards.own_decks).into(),
            DeckFilter::One(deck) => library.with(|library| text::cards::deck(i18n, library, deck)),
        })
    };
    move || {
        view! {
            <Select
                label=phrase!(i18n, cards.show_deck)
                options=filters.get().into_iter().map(name).collect()
                chosen=move || filters.read().iter().position(|&other| other == filter.get()).unwrap_or(0)
                on_change=move |at| filter.set(filters.read().get(at).copied().unwrap_or(DeckFilter::All))
            />
        }
    }
}
