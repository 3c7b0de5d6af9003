//! People on the screen.

use crate::party::{Name, Player, Portrait};
use leptos::prelude::*;

/// The name beside it always says who it is.
#[component]
pub fn PortraitImage(#[prop(into)] portrait: Signal<Portrait>) -> impl IntoView {
    view! {
        <svg class="portrait" viewBox="0 0 100 100" aria-hidden="true">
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
pub fn FittedName(#[prop(into)] name: Signal<Name>) -> impl IntoView {
    view! {
        <span
            class="name"
            style=("--ems", move || name.read().shape().ems.to_string())
            style=("--lines", move || name.read().shape().lines.to_string())
        >
            {move || name.read().as_str().to_owned()}
        </span>
    }
}

/// A portrait and a name, side by side or one above the other as the tile allows.
#[component]
pub fn Face(player: Player, #[prop(optional_no_strip)] note: Option<Signal<String>>) -> impl IntoView {
    view! {
        <span class="face">
            <span class="frame">
                <PortraitImage portrait=player.portrait() />
            </span>
            <span class="nameplate" class:noted=move || note.is_some_and(|note| !note.read().is_empty())>
                <FittedName name=player.name />
                {note.map(|note| view! { <span class="note">{note}</span> })}
            </span>
        </span>
    }
}

/// Lays out `count` tiles so that they fill a tablet, either way up, without scrolling.
#[component]
pub fn Tiles(
    #[prop(into)] count: Signal<usize>,
    #[prop(into)] label: Signal<String>,
    role: &'static str,
    children: Children,
) -> impl IntoView {
    let crowd = move || match count.get() {
        ..=2 => "2",
        3..=6 => "6",
        7..=12 => "12",
        13..=20 => "20",
        21..=25 => "25",
        _ => "more",
    };
    view! {
        <div
            class="names"
            data-up-to=crowd
            style=("--count", move || count.get().to_string())
            role=role
            aria-label=label
        >
            {children()}
        </div>
    }
}
