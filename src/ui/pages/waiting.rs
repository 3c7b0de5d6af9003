use crate::ui::components::{Screen, Theme};
use crate::ui::parts::{AwaitingTexts, HomeBar};
use leptos::prelude::*;

#[component]
pub fn WaitingPage() -> impl IntoView {
    view! {
        <HomeBar />
        <Screen theme=Theme::DEFAULT title="Rendez-Vous">
            <AwaitingTexts />
        </Screen>
    }
}
