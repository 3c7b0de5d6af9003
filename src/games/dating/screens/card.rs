//! How a card is drawn.

use crate::games::dating::{Card, Pile, Regions, text};
use crate::party::ems;
use crate::text::{use_i18n, use_long_texts};
use leptos::prelude::*;

/// Short cards are set as if they were this long, so that a hand looks even.
const USUAL_EMS: f32 = 42.0;
/// The area that small print takes, against the same words in full size.
const SMALL_PRINT: f32 = 0.62;

#[derive(Clone, Copy)]
struct ShownRegions(Signal<Regions>);

/// Call once, above every card.
pub fn provide_regions(regions: Signal<Regions>) {
    provide_context(ShownRegions(regions));
}

pub fn use_regions() -> Signal<Regions> {
    expect_context::<ShownRegions>().0
}

/// The piles differ in shape and mark as well as colour.
pub fn pile_class(pile: Pile) -> &'static str {
    match pile {
        Pile::Women => "women",
        Pile::Men => "men",
    }
}

/// In the largest type that its box can take.
#[component]
pub fn TraitWords(card: Card, #[prop(optional)] small: bool) -> impl IntoView {
    let (i18n, texts, regions, places) = (use_i18n(), use_long_texts(), use_regions(), card.elsewhere);
    let words = Memo::new(move |_| text::cards::words(texts, &card));
    let has_room = move || !small || regions.get() != Regions::All;
    let elsewhere =
        Memo::new(move |_| text::cards::elsewhere(i18n, places.filter(|_| has_room())?, regions.get()));
    let side = move || {
        let small_print = elsewhere.read().as_deref().map_or(0.0, ems);
        (ems(&words.read()) + SMALL_PRINT * small_print).max(USUAL_EMS).sqrt()
    };
    view! {
        <span class="trait-box">
            <span class="trait-words" style=("--side-ems", move || side().to_string())>
                <span class="trait-text" dir="auto">{words}</span>
                {move || elsewhere.get().map(|places| view! { <span class="elsewhere">{places}</span> })}
            </span>
        </span>
    }
}

#[component]
pub fn TraitCard(
    card: Card,
    /// A reminder of a card that the room has seen in full. Three regions would not be legible on it.
    #[prop(optional)]
    small: bool,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let class = format!("trait {class} {}", pile_class(card.pile));
    view! {
        <div class=class>
            <TraitWords card small />
        </div>
    }
}
