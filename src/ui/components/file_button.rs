use super::button::Button;
use crate::platform::files::{self, ChosenFile, FileError};
use gloo_file::File;
use leptos::{html::Input, prelude::*, task::spawn_local};

/// Gives the bytes of a file.
#[component]
pub fn FileButton(
    max_bytes: usize,
    #[prop(into)] on_file: Callback<Result<ChosenFile, FileError>>,
    #[prop(into)] label: Signal<String>,
) -> impl IntoView {
    // Use `try_run`, since the screen may have gone while the file was read.
    let read =
        move |file| spawn_local(async move { _ = on_file.try_run(files::read(file, max_bytes).await) });
    view! { <FileChooser label on_choose=read /> }
}

/// Gives a file unread.
#[component]
pub fn FileChooser(
    #[prop(into)] label: Signal<String>,
    /// The media types to offer.
    #[prop(optional)]
    accept: Option<&'static str>,
    /// The camera to open in place of the list of files.
    #[prop(optional)]
    capture: Option<&'static str>,
    #[prop(into)] on_choose: Callback<File>,
) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    let take = move |event| {
        files::take_chosen(&event_target(&event)).into_iter().for_each(|file| on_choose.run(file))
    };
    let choose = move || input.get_untracked().iter().for_each(|input| input.click());
    view! {
        <div class="file">
            <Button label on_press=choose />
            <input type="file" hidden accept=accept capture=capture node_ref=input on:change=take />
        </div>
    }
}
