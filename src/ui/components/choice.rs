use super::button::Pressable;
use leptos::prelude::*;

/// One of a few values, side by side.
#[component]
pub fn Choice<T: Copy + PartialEq + Send + Sync + 'static>(
    #[prop(into)] label: Signal<String>,
    /// For options that explain themselves: only a screen reader gets the label.
    #[prop(optional)]
    unlabelled: bool,
    #[prop(optional)] class: &'static str,
    options: &'static [T],
    name: impl Fn(T) -> String + Copy + Send + Sync + 'static,
    value: impl Fn() -> T + Copy + Send + Sync + 'static,
    on_change: impl Fn(T) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let option = move |&option: &T| {
        view! {
            <Pressable class="option" pressed=move || value() == option on_press=move || on_change(option)>
                {Signal::derive(move || name(option))}
            </Pressable>
        }
    };
    view! {
        <OptionGroup label unlabelled class>
            {options.iter().map(option).collect_view()}
        </OptionGroup>
    }
}

#[component]
fn OptionGroup(
    label: Signal<String>,
    unlabelled: bool,
    class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=format!("field {class}")>
            {(!unlabelled).then(|| view! { <p class="label">{label}</p> })}
            <div class="options" role="group" aria-label=label>
                {children()}
            </div>
        </div>
    }
}
