use leptos::prelude::*;

#[component]
pub fn Timer(class: &'static str, #[prop(into)] seconds: Signal<u32>) -> impl IntoView {
    view! {
        <div class=class role="timer">
            {move || format!("{}:{:02}", seconds.get() / 60, seconds.get() % 60)}
        </div>
    }
}
