use leptos::prelude::*;

pub fn art_address(name: &str) -> String {
    format!("art/{name}.svg")
}

/// A drawing from `public/art`. The words beside it always say the same.
#[component]
pub fn Art(name: &'static str, #[prop(optional)] class: &'static str) -> impl IntoView {
    view! { <img class=class src=art_address(name) alt="" draggable="false" /> }
}

/// A drawing that takes whatever room the screen has left.
#[component]
pub fn LargeArt(art: &'static str) -> impl IntoView {
    view! {
        <div class="scene">
            <Art name=art />
        </div>
    }
}
