use crate::platform::on_demand::{DownloadState, OnDemand};
use crate::text::{phrase, use_i18n};
use crate::ui::components::{Button, Lead, Notice};
use leptos::prelude::*;

/// Draws something from the bulk store once it has been read.
pub fn once_read<T: Clone + Send + Sync>(
    stored: OnDemand<T>,
    draw: impl Fn(T) -> AnyView + Send + 'static,
) -> impl IntoView {
    stored.fetch();
    move || match stored.state() {
        DownloadState::Done => untrack(|| stored.with(T::clone).map(&draw)).into_any(),
        state => view! { <NotRead state on_retry=move || stored.fetch() /> }.into_any(),
    }
}

#[component]
fn NotRead(state: DownloadState, #[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    let i18n = use_i18n();
    match state {
        DownloadState::Failed => view! {
            <Notice text=phrase!(i18n, people.past_out_of_reach)>
                <Button label=phrase!(i18n, device.try_again) on_press=on_retry />
            </Notice>
        }
        .into_any(),
        _ => view! { <Lead text=phrase!(i18n, home.loading) /> }.into_any(),
    }
}
