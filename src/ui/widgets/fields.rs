//! Typing, and choosing a file.

use super::{Html, IntoHtml};
use super::{Local, group, live_text};
use crate::platform::{files, files::FileError, page, spawn};
use leptos::{ev::KeyboardEvent, prelude::*};
use std::rc::Rc;

/// A labelled text field with a place for its fault. Enter submits, unless the field is tall.
pub struct Field {
    pub id: &'static str,
    pub label: String,
    pub value: Local<String>,
    pub fault: Local<String>,
    pub tall: bool,
}

impl Field {
    pub fn new(id: &'static str, label: impl Into<String>, value: &str) -> Self {
        Self {
            id,
            label: label.into(),
            value: Local::new(value.into()),
            fault: Local::default(),
            tall: false,
        }
    }

    pub fn draw(self, on_enter: impl Fn() + 'static) -> Html {
        self.draw_boxed(Box::new(on_enter))
    }

    // Always a textarea: an input would turn a pasted list's line ends into spaces.
    fn draw_boxed(self, on_enter: Box<dyn Fn()>) -> Html {
        let Self { id, label, value, fault, tall } = self;
        let fault_id = format!("{id}-fault");
        let keydown = move |key: KeyboardEvent| {
            if key.key() == "Enter" && !tall && !key.shift_key() && !key.is_composing() {
                key.prevent_default();
                on_enter();
            }
        };
        let input = move |event| {
            value.set(event_target_value(&event));
            fault.set(String::new());
        };
        view! {
            <div class="field">
                <label class="label" for=id>{label}</label>
                <textarea
                    id=id
                    rows=if tall { "6" } else { "1" }
                    autocomplete="off"
                    spellcheck="false"
                    aria-describedby=fault_id.clone()
                    aria-invalid=move || (!fault.get().is_empty()).then_some("true")
                    prop:value=move || value.get()
                    on:input=input
                    on:keydown=keydown
                ></textarea>
                <div id=fault_id>{alert(fault)}</div>
            </div>
        }
        .html()
    }
}

/// Why something was refused. It takes no room while it is empty.
pub fn alert(message: Local<String>) -> Html {
    view! { <div class="fault" role="alert">{live_text(move || message.get())}</div> }.html()
}

pub fn file_button(
    id: &'static str,
    label: &'static str,
    max_bytes: usize,
    on_file: Rc<dyn Fn(Result<Vec<u8>, FileError>)>,
) -> Html {
    let change = move |event| {
        let on_file = on_file.clone();
        spawn(async move {
            if let Some(file) = files::read_chosen(event, max_bytes).await {
                on_file(file);
            }
        });
    };
    let input = view! { <input id=id type="file" hidden on:change=change /> }.html();
    group("file", vec![super::button(label, move || page::click(&format!("#{id}"))), input])
}
