//! People on the screen.

use crate::party::{Name, Player, Portrait};
use leptos::prelude::*;

/// The name beside it always says who it is.
#[component]
pub fn PortraitImage(
    #[prop(into)] portrait: Signal<Portrait>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <svg class=format!("portrait {class}") viewBox="0 0 100 100" aria-hidden="true">
            <use
                href=move || format!("art/portraits.svg#look-{}", portrait.get().look())
                fill=move || portrait.get().skin()
                color=move || portrait.get().backdrop()
            />
        </svg>
    }
}

/// A name in the largest type that its box can take, on one line or two, without breaking a word.
#[component]
pub fn FittedName(#[prop(into)] name: Signal<Name>, #[prop(optional)] class: &'static str) -> impl IntoView {
    view! {
        <span
            class=format!("name fitted {class}")
            style=("--ems", move || name.read().shape().ems.to_string())
            style=("--lines", move || name.read().shape().lines.to_string())
        >
            {move || name.read().as_str().to_owned()}
        </span>
    }
}

/// A portrait and a name, side by side or one above the other as the tile allows.
#[component]
pub fn Face(
    player: Player,
    #[prop(optional_no_strip)] note: Option<Signal<String>>,
    /// Keeps a line free under the name even when the note is empty.
    #[prop(optional)]
    reserves_note: bool,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] frame_class: &'static str,
    #[prop(optional)] portrait_class: &'static str,
) -> impl IntoView {
    let is_noted = move || reserves_note || note.is_some_and(|note| !note.read().is_empty());
    view! {
        <span class=move || format!("face {class} {}", if is_noted() { "noted" } else { "" })>
            <span class=format!("frame {frame_class}")>
                <PortraitImage portrait=player.portrait() class=portrait_class />
            </span>
            <span class="nameplate" >
                <FittedName name=player.name />
                {note.map(|note| view! { <span class="note" class:keeps-room=reserves_note>{note}</span> })}
            </span>
        </span>
    }
}
