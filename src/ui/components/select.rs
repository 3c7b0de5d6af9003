use leptos::prelude::*;

/// One of several options, from the system's own list.
#[component]
pub fn Select(
    #[prop(into)] label: Signal<String>,
    /// Only a screen reader gets the label.
    #[prop(optional)]
    unlabelled: bool,
    /// For the head of a column.
    #[prop(optional)]
    narrow: bool,
    options: Vec<Signal<String>>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_change: Callback<usize>,
) -> impl IntoView {
    let option = move |(at, name): (usize, Signal<String>)| {
        view! {
            <option value=at.to_string() prop:selected=move || chosen.get() == at>
                {name}
            </option>
        }
    };
    let change = move |event| event_target_value(&event).parse().into_iter().for_each(|at| on_change.run(at));
    view! {
        <div class="field">
            {(!unlabelled).then(|| view! { <p class="label">{label}</p> })}
            <select class:narrow-select=narrow aria-label=label on:change=change>
                {options.into_iter().enumerate().map(option).collect_view()}
            </select>
        </div>
    }
}
