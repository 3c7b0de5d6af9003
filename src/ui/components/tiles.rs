use leptos::prelude::*;

/// Lays out `count` tiles so that they fill a tablet, either way up, without scrolling.
#[component]
pub fn Tiles(
    #[prop(into)] count: Signal<usize>,
    #[prop(into)] label: Signal<String>,
    role: &'static str,
    #[prop(optional)] class: &'static str,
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
            class=format!("names fills {class}")
            data-up-to=crowd
            style=("--count", move || count.get().to_string())
            role=role
            aria-label=label
        >
            {children()}
        </div>
    }
}
