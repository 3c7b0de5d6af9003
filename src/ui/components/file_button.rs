use super::button::Button;
use crate::platform::files::{self, ChosenFile, FileError};
use leptos::{html::Input, prelude::*, task::spawn_local};

#[component]
pub fn FileButton(
    max_bytes: usize,
    #[prop(into)] on_file: Callback<Result<ChosenFile, FileError>>,
    #[prop(into)] label: Signal<String>,
) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    let read = move |event| {
        let chosen = files::read_chosen(event_target(&event), max_bytes);
        spawn_local(async move {
            if let Some(file) = chosen.await {
                // Use `try_run`, since the screen may have gone while the file was read.
                on_file.try_run(file);
            }
        });
    };
    let choose = move || input.get_untracked().iter().for_each(|input| input.click());
    view! {
        <div class="file">
            <Button label on_press=choose />
            <input type="file" hidden node_ref=input on:change=read />
        </div>
    }
}
