use super::effect::effect;
use crate::platform::page;
use leptos::{ev::KeyboardEvent, html::Textarea, prelude::*};

/// Why something was refused, in words that follow the language.
pub type ErrorMessage = Option<TextProp>;

/// A labelled text field with a place for its fault.
#[component]
pub fn Field(
    id: &'static str,
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_input: Callback<String>,
    /// Typing clears it, and setting it brings the field into view.
    #[prop(optional)]
    fault: RwSignal<ErrorMessage>,
    /// Without this, Enter begins a new line.
    #[prop(optional, into)]
    on_enter: Option<Callback<()>>,
    #[prop(default = 1)] rows: u32,
    #[prop(optional)] node_ref: NodeRef<Textarea>,
) -> impl IntoView {
    let is_faulty = move || fault.read().is_some();
    effect(move || {
        if let Some(field) = node_ref.get().filter(|_| is_faulty()) {
            let _ = field.focus();
            page::bring_into_view(field.parent_element());
        }
    });
    let key_down = move |key: KeyboardEvent| {
        if let Some(on_enter) =
            on_enter.filter(|_| key.key() == "Enter" && !key.shift_key() && !key.is_composing())
        {
            key.prevent_default();
            on_enter.run(());
        }
    };
    let input = move |event| {
        fault.set(None);
        on_input.run(event_target_value(&event));
    };
    // Always a textarea: an input would turn a pasted list's line ends into spaces.
    view! {
        <div class="field">
            <label class="label" for=id>
                {label}
            </label>
            <textarea
                id=id
                node_ref=node_ref
                rows=rows
                autocomplete="off"
                spellcheck="false"
                aria-describedby=format!("{id}-fault")
                aria-invalid=move || is_faulty().then_some("true")
                prop:value=value
                on:input=input
                on:keydown=key_down
            ></textarea>
            <div id=format!("{id}-fault")>
                <Alert fault />
            </div>
        </div>
    }
}

/// It takes no room while there is no fault.
#[component]
pub fn Alert(#[prop(into)] fault: Signal<ErrorMessage>) -> impl IntoView {
    view! {
        <div class="fault" role="alert">
            {move || fault.get().map(|words| words.get())}
        </div>
    }
}
