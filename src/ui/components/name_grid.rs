use super::button::Pressable;
use crate::draft::Answer;
use crate::party::{Player, PlayerId};
use crate::text::{t, use_i18n};
use leptos::prelude::*;

/// Past this, tiles shrink, so that 33 fit on a tablet.
const CROWD: usize = 12;

/// A tile for each name. With neither `picked` nor `badge`, one tap decides.
#[component]
pub fn NameGrid(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] players: Signal<Vec<Player>>,
    #[prop(into)] on_pick: Callback<PlayerId>,
    /// Whether a name is down, with a tick.
    #[prop(optional, into)]
    picked: Option<Callback<PlayerId, bool>>,
    /// What a name wears. It is down while it wears anything.
    #[prop(optional, into)]
    badge: Option<Callback<PlayerId, Option<String>>>,
    /// Tiles to put before the names.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let tile = move |Player { id, name }| {
        // Memos, so that a tap touches only the tiles that change.
        let worn = badge.map(|badge| Memo::new(move |_| badge.run(id)));
        let ticked = picked.map(|picked| Memo::new(move |_| picked.run(id)));
        let is_down = move || worn.map(|worn| worn.read().is_some()).or(ticked.map(|ticked| ticked.get()));
        view! {
            <button
                type="button"
                class=if worn.is_some() { "tile badged" } else { "tile" }
                aria-pressed=move || is_down().map(|is_down| is_down.to_string())
                on:click=move |_| on_pick.run(id)
            >
                <span class="name">{name.to_string()}</span>
                {worn
                    .map(|worn| {
                        view! { <span class="badge">{move || worn.get().unwrap_or_default()}</span> }
                    })}
            </button>
        }
    };
    let extra = usize::from(children.is_some());
    let is_crowd = move || players.read().len() + extra > CROWD;
    view! {
        <div class="names" class:crowd=is_crowd role="group" aria-label=label>
            {children.map(|children| children())}
            <For each=move || players.get() key=|player| player.id children=tile />
        </div>
    }
}

/// One name or "Nobody", at the same cost in taps.
#[component]
pub fn AnswerGrid(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] players: Signal<Vec<Player>>,
    #[prop(into)] answer: Signal<Option<Answer>>,
    #[prop(into)] on_answer: Callback<Answer>,
) -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <NameGrid
            label
            players
            picked=move |id| answer.get() == Some(Answer::Player(id))
            on_pick=move |id| on_answer.run(Answer::Player(id))
        >
            <Pressable
                class="tile nobody"
                pressed=move || answer.get() == Some(Answer::Nobody)
                on_press=move || on_answer.run(Answer::Nobody)
            >
                <span class="name">{t!(i18n, common.nobody)}</span>
            </Pressable>
        </NameGrid>
    }
}
