use crate::platform::on_demand::DownloadState;
use crate::text::{Section, phrase, use_i18n, use_long_texts};
use crate::ui::components::{AwaitingDownload, Dialog, When};
use leptos::prelude::*;

/// In place of what needs the cards or the rules, until they are here.
#[component]
pub fn AwaitingTexts() -> impl IntoView {
    let texts = use_long_texts();
    let has_failed = move || texts.download() == DownloadState::Failed;
    view! { <AwaitingDownload has_failed on_retry=move || texts.fetch() /> }
}

#[component]
pub fn RulesDialog(file: &'static str, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, texts) = (use_i18n(), use_long_texts());
    let section = |Section { title, points }| {
        view! {
            <details>
                <summary>{title}</summary>
                <ul class="points">
                    {points.into_iter().map(|point| view! { <li>{point}</li> }).collect_view()}
                </ul>
            </details>
        }
    };
    view! {
        <Dialog title=phrase!(i18n, common.rules) on_close>
            <When holds=move || texts.download() == DownloadState::Done fallback=AwaitingTexts>
                {texts.sections(file).into_iter().map(section).collect_view()}
            </When>
        </Dialog>
    }
}
