use super::button::Button;
use leptos::prelude::*;

/// A number from `min` to `max`, with a button on each side.
#[component]
pub fn Stepper(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] less: Signal<String>,
    #[prop(into)] more: Signal<String>,
    #[prop(optional)] min: usize,
    max: usize,
    #[prop(into)] value: Signal<usize>,
    #[prop(into)] on_change: Callback<usize>,
) -> impl IntoView {
    view! {
        <div class="stepper" role="group" aria-label=label>
            <Button
                class="round"
                disabled=move || value.get().le(&min)
                on_press=move || on_change.run((value.get_untracked() - 1).min(max))
                sign="−"
                label=less
            />
            <div class="amount" role="status">
                {value}
            </div>
            <Button
                class="round"
                disabled=move || value.get().ge(&max)
                on_press=move || on_change.run(value.get_untracked() + 1)
                sign="+"
                label=more
            />
        </div>
    }
}
