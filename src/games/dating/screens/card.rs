//! How a card is drawn.

use crate::games::dating::{Card, Pile, Regions, text, type_size};
use crate::party::ems;
use crate::platform::canvas;
use crate::text::{use_i18n, use_long_texts};
use leptos::prelude::*;

/// The width of the regular face, against the bold one that `ems` is for.
const REGULAR_FACE: f32 = 0.94;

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

/// The estimate is quicker, and holds for the letters of our own font.
fn letter_ems(letter: char) -> f32 {
    let is_usual = letter.is_ascii_alphanumeric() || " .,'’-!?:éèàç".contains(letter);
    let measured = if is_usual { None } else { canvas::letter_ems(letter) };
    measured.unwrap_or_else(|| REGULAR_FACE * ems(letter.encode_utf8(&mut [0; 4])))
}

/// In the largest type that its box can take.
#[component]
pub fn TraitWords(card: Card, #[prop(optional)] small: bool) -> impl IntoView {
    let (i18n, texts, regions, places) = (use_i18n(), use_long_texts(), use_regions(), card.elsewhere);
    let words = Memo::new(move |_| text::cards::words(texts, &card));
    let has_room = move || !small || regions.get() != Regions::All;
    let elsewhere =
        Memo::new(move |_| text::cards::elsewhere(i18n, places.filter(|_| has_room())?, regions.get()));
    let fit = Memo::new(move |_| type_size::fit(&words.read(), elsewhere.read().as_deref(), letter_ems));
    let fitting_size = move || {
        let size = |room: &type_size::Room| format!("min(100cqw / {}, 100cqh / {})", room.width, room.height);
        format!("max({})", fit.read().rooms.iter().map(size).collect::<Vec<_>>().join(", "))
    };
    view! {
        <span class="trait-box">
            <span class="trait-words" style=("--fitting-size", fitting_size)>
                <span class="trait-text" class:unbroken=move || fit.read().breaks_anywhere dir="auto">
                    {words}
                </span>
                {move || elsewhere.get().map(|places| view! { <span class="elsewhere">{places}</span> })}
            </span>
        </span>
    }
}

#[component]
pub fn TraitCard(
    card: Card,
    /// Three regions would not be legible on it.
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
