use crate::ui::components::{AwaitingDownload, Screen, Theme};
use crate::ui::parts::HomeBar;
use leptos::prelude::*;

#[component]
pub fn WaitingPage(
    #[prop(into)] has_failed: Signal<bool>,
    #[prop(into)] on_retry: Callback<()>,
) -> impl IntoView {
    view! {
        <HomeBar />
        <Screen theme=Theme::DEFAULT title="Rendez-Vous" class="waiting">
            <AwaitingDownload has_failed on_retry />
        </Screen>
    }
}
