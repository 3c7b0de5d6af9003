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
    let names = options.iter().map(|&option| Signal::derive(move || name(option))).collect();
    let chosen = Signal::derive(move || options.iter().position(|&option| option == value()));
    view! {
        <OptionGroup label unlabelled class names chosen on_choose=move |at: usize| on_change(options[at]) />
    }
}

#[component]
fn OptionGroup(
    label: Signal<String>,
    unlabelled: bool,
    class: &'static str,
    names: Vec<Signal<String>>,
    chosen: Signal<Option<usize>>,
    #[prop(into)] on_choose: Callback<usize>,
) -> impl IntoView {
    let option = move |(at, name)| {
        view! {
            <Pressable
                class="option"
                pressed=move || chosen.get() == Some(at)
                on_press=move || on_choose.run(at)
            >
                {name}
            </Pressable>
        }
    };
    view! {
        <div class=format!(
            "field {class}",
        )>
            {(!unlabelled).then(|| view! { <p class="label">{label}</p> })}
            <div class="options" role="group" aria-label=label>
                {names.into_iter().enumerate().map(option).collect_view()}
            </div>
        </div>
    }
}
