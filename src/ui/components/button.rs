use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    /// A short sign for the eye. Only a screen reader then gets the label.
    #[prop(optional, into)]
    sign: Option<Signal<String>>,
    /// The one obvious next action.
    #[prop(optional)]
    primary: bool,
    #[prop(optional)] quiet: bool,
    #[prop(optional)] class: &'static str,
    /// A disabled button keeps the focus.
    #[prop(optional, into)]
    disabled: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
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
            node_ref=node_ref
            on:click=press
        >
            {match sign {
                Some(sign) => {
                    Either::Left(
                        view! {
                            <span aria-hidden="true">{sign}</span>
                            <span class="unseen">{label}</span>
                        },
                    )
                }
                None => Either::Right(label),
            }}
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
