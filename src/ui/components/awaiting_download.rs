use super::button::Button;
use super::text::Lead;
use super::when::When;
use crate::text::{phrase, t_string, use_i18n};
use leptos::prelude::*;

/// In place of what has not arrived yet.
#[component]
pub fn AwaitingDownload(
    #[prop(into)] has_failed: Signal<bool>,
    #[prop(into)] on_retry: Callback<()>,
) -> impl IntoView {
    let i18n = use_i18n();
    let news = move || match has_failed.get() {
        true => t_string!(i18n, device.part_missing),
        false => t_string!(i18n, home.loading),
    };
    view! {
        <div role="status">
            <Lead text=news />
        </div>
        <When holds=move || has_failed.get()>
            <Button label=phrase!(i18n, device.try_again) on_press=on_retry />
        </When>
    }
}
