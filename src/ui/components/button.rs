use leptos::prelude::*;

#[component]
pub fn Button(
    /// The one obvious next action.
    #[prop(optional)]
    primary: bool,
    #[prop(optional)] quiet: bool,
    #[prop(optional)] class: &'static str,
    /// A disabled button keeps the focus.
    #[prop(optional, into)]
    disabled: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
    children: Children,
) -> impl IntoView {
    let look = match (primary, quiet) {
        (true, _) => "primary",
        (_, true) => "quiet",
        _ => "",
    };
    let press = move |_| {
        if !disabled.get_untracked() {
            on_press.run(());
        }
    };
    view! {
        <button
            type="button"
            class=format!("button {look} {class}")
            aria-disabled=move || disabled.get().then_some("true")
            on:click=press
        >
            {children()}
        </button>
    }
}

/// A button that stays down.
#[component]
pub fn Pressable(
    class: &'static str,
    #[prop(into)] pressed: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=class
            aria-pressed=move || pressed.get().to_string()
            on:click=move |_| on_press.run(())
        >
            {children()}
        </button>
    }
}

#[component]
pub fn Toggle(
    #[prop(into)] label: Signal<String>,
    #[prop(optional, into)] hint: Option<Signal<String>>,
    #[prop(into)] value: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <Pressable class="toggle" pressed=value on_press=move || on_change.run(!value.get_untracked())>
            <span class="words">
                <span class="label">{label}</span>
                {hint.map(|hint| view! { <span class="hint">{hint}</span> })}
            </span>
        </Pressable>
    }
}

/// A short sign for the eye, with whole words for a screen reader.
#[component]
pub fn Sign(#[prop(into)] sign: Signal<String>, #[prop(into)] meaning: Signal<String>) -> impl IntoView {
    view! {
        <span aria-hidden="true">{sign}</span>
        <span class="unseen">{meaning}</span>
    }
}
