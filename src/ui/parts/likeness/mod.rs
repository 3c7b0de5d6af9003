//! The dialog in which a player adds their photo and their name aloud.

mod camera;
mod framing;
mod photo;
mod voice;

use crate::party::Player;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{AwaitingDownload, Button, Dialog, When};
use leptos::prelude::*;
pub use photo::LikenessEditor;

/// Most evenings never open the editor, so it is downloaded when one does.
#[derive(Clone, Copy)]
pub struct LaterEditor {
    pub fetch: Callback<()>,
    pub has_failed: Signal<bool>,
    pub draw: Signal<Option<DrawEditor>>,
}

pub type DrawEditor = fn(Player, Callback<()>) -> AnyView;

#[component]
pub fn LikenessButton(
    #[prop(into)] player: Signal<Option<Player>>,
    #[prop(optional)] quiet: bool,
) -> impl IntoView {
    let (i18n, is_open) = (use_i18n(), RwSignal::new(false));
    view! {
        <Button label=phrase!(i18n, people.photo_and_voice) quiet on_press=move || is_open.set(true) />
        <When holds=move || {
            is_open.get()
        }>
            {player
                .get_untracked()
                .map(|player| view! { <LikenessDialog player on_close=move || is_open.set(false) /> })}
        </When>
    }
}

#[component]
fn LikenessDialog(player: Player, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, editor, name) = (use_i18n(), expect_context::<LaterEditor>(), player.name.clone());
    editor.fetch.run(());
    let content = move || match editor.draw.get() {
        Some(draw) => untrack(|| draw(player.clone(), on_close)),
        None => view! { <AwaitingDownload has_failed=editor.has_failed on_retry=editor.fetch /> }.into_any(),
    };
    view! {
        <Dialog title=move || t_string!(i18n, people.photo_and_voice_of, name = &name) on_close>
            {content}
        </Dialog>
    }
}
