use leptos::prelude::*;

/// What the screen is asking or telling.
#[component]
pub fn Lead(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <p class="lead">{text}</p> }
}

/// Small print.
#[component]
pub fn Hint(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <p class="hint">{text}</p> }
}

#[component]
pub fn Label(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <p class="label">{text}</p> }
}

#[component]
pub fn Heading(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <h2>{text}</h2> }
}

/// Something amiss, with any buttons that deal with it.
#[component]
pub fn Notice(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="notice">
            <p>{text}</p>
            {children.map(|buttons| buttons())}
        </div>
    }
}
