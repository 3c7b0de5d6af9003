use super::face::Face;
use super::keyed::Each;
use super::tiles::Tiles;
use crate::draft::Answer;
use crate::party::{Player, PlayerId};
use crate::text::{phrase, use_i18n};
use leptos::prelude::*;

/// A tile for each person. With neither `picked` nor `badge`, one tap decides.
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
    /// Small print under a name.
    #[prop(optional, into)]
    note: Option<Callback<PlayerId, String>>,
    /// Whether a tile keeps its place but takes no tap.
    #[prop(optional, into)]
    barred: Option<Callback<PlayerId, bool>>,
    /// Those whose notes must stand out.
    #[prop(optional)]
    highlighted: Vec<PlayerId>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let mark = move |answer: Answer| {
        let id = answer.player()?;
        picked.and_then(|picked| picked.run(id).then(String::new)).or_else(|| badge?.run(id))
    };
    view! {
        <AnswerGrid
            label
            players
            class
            offers_nobody=false
            stays_down=picked.is_some() || badge.is_some()
            mark
            note
            highlighted
            barred=move |answer: Answer| {
                barred.zip(answer.player()).is_some_and(|(barred, id)| barred.run(id))
            }
            on_answer=move |answer: Answer| answer.player().into_iter().for_each(|id| on_pick.run(id))
        />
    }
}

/// The same, with "Nobody" as one more tile, at the same cost in taps.
#[component]
pub fn AnswerGrid(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] players: Signal<Vec<Player>>,
    #[prop(default = true)] offers_nobody: bool,
    #[prop(default = true)] stays_down: bool,
    /// The badge of a tile that is down. An empty one is a tick.
    #[prop(into)]
    mark: Callback<Answer, Option<String>>,
    #[prop(optional_no_strip)] note: Option<Callback<PlayerId, String>>,
    #[prop(optional, into)] barred: Option<Callback<Answer, bool>>,
    #[prop(optional)] highlighted: Vec<PlayerId>,
    #[prop(into)] on_answer: Callback<Answer>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let (i18n, highlighted) = (use_i18n(), StoredValue::new(highlighted));
    let tile = move |answer: Answer, face: AnyView| {
        let state = move || TileState {
            stays_down,
            badge: mark.run(answer),
            is_barred: barred.is_some_and(|barred| barred.run(answer)),
        };
        let class = match answer {
            Answer::Nobody => "nobody",
            Answer::Player(id) if highlighted.read_value().contains(&id) => "highlighted",
            Answer::Player(_) => "",
        };
        view! {
            <TileButton class state on_press=move || on_answer.run(answer)>
                {face}
            </TileButton>
        }
    };
    let person = move |player: Player| {
        let id = player.id;
        let note = note.map(|note| Signal::derive(move || note.run(id)));
        tile(Answer::Player(id), view! { <Face player note /> }.into_any())
    };
    let nobody = move || {
        tile(Answer::Nobody, view! { <span class="name">{phrase!(i18n, common.nobody)}</span> }.into_any())
    };
    view! {
        <Tiles count=move || players.read().len() + usize::from(offers_nobody) label role="group" class>
            {offers_nobody.then(nobody)}
            <Each of=move || players.get() key=|player| player.id children=person />
        </Tiles>
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct TileState {
    /// Whether it is a choice to be confirmed. Otherwise one tap decides.
    pub stays_down: bool,
    /// It is down while it has one. An empty one is a tick.
    pub badge: Option<String>,
    /// It keeps its place but takes no tap.
    pub is_barred: bool,
}

#[component]
pub fn TileButton(
    #[prop(into)] state: Callback<(), TileState>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    // A memo, so that a tap touches only the tiles that change.
    let state = Memo::new(move |_| state.run(()));
    let press = move |_| {
        if !state.read_untracked().is_barred {
            on_press.run(());
        }
    };
    let badge = |badge: String| {
        let is_wordy = badge.contains(char::is_alphabetic);
        view! {
            <span class="badge" class:wordy=is_wordy>
                {badge}
            </span>
        }
    };
    view! {
        <button
            type="button"
            class=format!("tile {class}")
            aria-pressed=move || {
                state.with(|state| state.stays_down.then(|| state.badge.is_some().to_string()))
            }
            aria-disabled=move || state.read().is_barred.then_some("true")
            on:click=press
        >
            {children()}
            {move || state.read().badge.clone().map(badge)}
        </button>
    }
}
