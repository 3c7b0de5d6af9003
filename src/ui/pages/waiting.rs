use crate::ui::components::{Mood, Screen};
use crate::ui::parts::{AwaitingTexts, HomeBar};
use leptos::prelude::*;

#[component]
pub fn WaitingPage() -> impl IntoView {
    view! {
        <HomeBar />
        <Screen mood=Mood::Mansion title="Rendez-Vous">
            <AwaitingTexts />
        </Screen>
    }
}
