use leptos::context::Provider;
use leptos::prelude::*;

/// Up to this many tiles can be large, and each is laid out from its own box.
pub(super) const FEW_TILES: usize = 15;

#[derive(Clone, Copy)]
struct IsCrowd(Signal<bool>);

/// Whether this is inside a grid of more than a few tiles.
pub(super) fn is_in_a_crowd() -> Signal<bool> {
    use_context().map_or_else(Signal::default, |IsCrowd(is_crowd)| is_crowd)
}

/// Lays out `count` tiles so that they fill a tablet, either way up, without scrolling.
#[component]
pub fn Tiles(
    #[prop(into)] count: Signal<usize>,
    #[prop(into)] label: Signal<String>,
    role: &'static str,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    let is_crowd = Memo::new(move |_| count.get() > FEW_TILES);
    let up_to = move || match count.get() {
        ..=2 => "2",
        3..=6 => "6",
        7..=12 => "12",
        13..=20 => "20",
        21..=25 => "25",
        _ => "more",
    };
    view! {
        <div
            class=format!("names fills {class}")
            class:crowd=is_crowd
            data-up-to=up_to
            style=("--count", move || count.get().to_string())
        >
            <div class="tiles" role=role aria-label=label>
                <Provider value=IsCrowd(is_crowd.into())>{children()}</Provider>
            </div>
        </div>
    }
}
