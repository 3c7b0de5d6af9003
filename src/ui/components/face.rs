//! People on the screen.

use super::portrait::PortraitImage;
use crate::party::{Name, Player, Shape};
use leptos::prelude::*;

/// A name in the largest type that its box can take, on one line or two, without breaking a word.
#[component]
pub fn FittedName(name: Name, #[prop(optional)] class: &'static str) -> impl IntoView {
    let Shape { ems, lines } = name.shape();
    view! {
        <span
            class=format!("name fitted {class}")
            style=("--ems", ems.to_string())
            style=("--lines", lines.to_string())
        >
            {name.as_str().to_owned()}
        </span>
    }
}

/// A portrait and a name, side by side or one above the other as the tile allows.
#[component]
pub fn Face(
    player: Player,
    #[prop(optional_no_strip)] note: Option<Signal<String>>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] portrait_class: &'static str,
) -> impl IntoView {
    let is_noted = move || note.is_some_and(|note| !note.read().is_empty());
    view! {
        <span class=format!("face {class}") class:noted=is_noted>
            <PortraitImage portrait=player.portrait() class=portrait_class />
            <span class="nameplate">
                <FittedName name=player.name />
                {note.map(|note| view! { <span class="note">{note}</span> })}
            </span>
        </span>
    }
}
