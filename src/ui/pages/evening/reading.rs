use crate::platform::on_demand::{DownloadState, OnDemand};
use crate::text::{t_string, use_i18n};
use crate::ui::components::{Button, Lead, Notice};
use leptos::prelude::*;

/// Draws something from the bulk store once it has been read.
pub fn once_read<T: Clone + Send + Sync>(
    stored: OnDemand<T>,
    draw: impl Fn(T) -> AnyView + Send + 'static,
) -> impl IntoView {
    let i18n = use_i18n();
    stored.fetch();
    move || match stored.state() {
        DownloadState::Done => untrack(|| stored.with(T::clone).map(&draw)).into_any(),
        DownloadState::Failed => view! {
            <Notice text=move || t_string!(i18n, people.past_out_of_reach)>
                <Button label=move || t_string!(i18n, device.try_again) on_press=move || stored.fetch() />
            </Notice>
        }
        .into_any(),
        _ => view! { <Lead text=move || t_string!(i18n, home.loading) /> }.into_any(),
    }
}
