use leptos::prelude::*;

/// A scene whose animations a tap brings to their end.
#[component]
pub fn SkippableAnimation(#[prop(optional)] class: &'static str, children: Children) -> impl IntoView {
    let is_skipped = RwSignal::new(false);
    view! {
        <div
            class=move || format!("animated {class} {}", if is_skipped.get() { "skipped" } else { "" })
            on:click=move |_| is_skipped.set(true)
        >
            {children()}
        </div>
    }
}
