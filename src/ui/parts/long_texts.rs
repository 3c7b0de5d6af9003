use crate::text::{DownloadState, Section, t_string, use_i18n, use_long_texts};
use crate::ui::components::{Button, Dialog, Lead};
use leptos::prelude::*;

/// In place of what needs the cards, the personas or the rules, until they are here.
#[component]
pub fn AwaitingTexts() -> impl IntoView {
    let (i18n, texts) = (use_i18n(), use_long_texts());
    let has_failed = move || texts.download() == DownloadState::Failed;
    let news = move || match has_failed() {
        true => t_string!(i18n, device.texts_missing),
        false => t_string!(i18n, home.loading),
    };
    view! {
        <div role="status">
            <Lead text=news />
        </div>
        <Show when=has_failed>
            <Button label=move || t_string!(i18n, device.try_again) on_press=move || texts.fetch() />
        </Show>
    }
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
        <Dialog title=move || t_string!(i18n, common.rules) on_close>
            <Show when=move || texts.download() == DownloadState::Done fallback=AwaitingTexts>
                {texts.sections(file).into_iter().map(section).collect_view()}
            </Show>
        </Dialog>
    }
}
